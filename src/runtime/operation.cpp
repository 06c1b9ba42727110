#include "runtime/operation.hpp"

#include "runtime/arguments.hpp"
#include "runtime/devices.hpp"
#include "runtime/hex.hpp"

namespace secant::runtime {
namespace {

/// A GPU takes about as long for this many signatures as for one, so fewer are not worth another device.
constexpr size_t item_grain = 1024;
/// Columns are packed one after another, for so few items that their records stay in the first-level cache.
constexpr size_t block = 64;

void unpack(Runtime& runtime, const Operation& operation, const Items& items, size_t first, size_t count,
            const uint8_t* results) {
    const Layout& layout = operation.layout;
    for (const size_t end = first + count; first < end; first += block, results += block * layout.result_bytes) {
        const size_t now = std::min(block, end - first);
        std::array<uint8_t, block> codes{};
        std::array<bool, block> given{};
        for (size_t i = 0; i < now; ++i) codes[i] = results[i * layout.result_bytes + layout.verdict_at];
        device::declassify(codes.data(), now);
        for (size_t i = 0; i < now; ++i) {
            if (operation.verifies_results && codes[i] == verdict_valid)
                runtime.device.refuse(fmt::format("a result of {} failed its check, and was withheld", operation.name));
            if (operation.verifies_results && codes[i] == verdict_verified) codes[i] = verdict_valid;
            const secant_verdict verdict = public_verdict_of(codes[i]);
            given[i] = verdict.code <= operation.gives_outputs_up_to;
            if (items.verdicts != nullptr) items.verdicts[first + i] = verdict;
        }
        for (size_t k = 0; k < items.outputs.size(); ++k)
            if (items.outputs[k].wanted())
                operation.outputs[k].unpack(items.outputs[k], first, now, results, given.data());
    }
}

void pack_texts(const Layout& layout, const Column& column, size_t count, uint8_t* records, Texts& texts) {
    const auto text_of = [&](size_t i) { return column[i].size() <= layout.text_bytes ? column[i] : Bytes(); };
    size_t total = 0;
    for (size_t i = 0; i < count; ++i) total += text_of(i).size();
    uint8_t* to = texts.take(total);
    for (size_t i = 0; i < count; ++i, records += layout.record_bytes) {
        const auto distance = static_cast<uint32_t>(to - records);
        std::memcpy(records, &distance, sizeof distance);
        to = std::ranges::copy(text_of(i), to).out;
    }
}

void send(Execution& execution, const Operation& operation, const ItemKernel& kernel, const Items& items) {
    Runtime& runtime = execution.runtime;
    runtime.pipeline.run({kernel, items.count,
                          [&](size_t first, size_t count, uint8_t* to) { pack(operation, items, first, count, to); },
                          [&](size_t first, size_t count, const uint8_t* from) {
                              unpack(runtime, operation, items, first, count, from);
                          },
                          [&](size_t first, size_t count, uint8_t* records, Texts& texts) {
                              pack_texts(operation.layout, items.inputs[0].from(first), count, records, texts);
                          }},
                         execution.progress);
}

ItemKernel bind(Runtime& runtime, const Operation& operation, bool few) {
    struct Bound {
        const Launch& launch;
        const device::Module& module;
        const Table* table;
    };
    std::vector<Bound> launches;
    for (const Launch& launch : operation.launches)
        launches.push_back({launch,
                            runtime.kernels.module(few && launch.for_few != nullptr ? *launch.for_few : *launch.module),
                            launch.table != nullptr ? &launch.table(runtime) : nullptr});
    const Layout layout = operation.layout;
    const auto enqueue = [layout, launches](const Chunk& chunk) {
        for (const auto& [launch, module, table] : launches) {
            SmallList<device::Argument, 7> arguments{chunk.results, chunk.records, chunk.count};
            if (launch.option) arguments.push_back(*launch.option);
            if (layout.scratch_bytes != 0) arguments.push_back(chunk.scratch);
            if (table != nullptr) arguments.push_back(table->memory.at());
            if (table != nullptr && table->width != 0) arguments.push_back(table->width);
            if (launch.takes_public_data) {
                chunk.stream.declassify(chunk.results, chunk.count * layout.result_bytes);
                chunk.stream.declassify(chunk.scratch, chunk.count * layout.scratch_bytes);
            }
            chunk.stream.launch(module, launch.kernel, module.cover(device::Kernel<>{launch.kernel}, chunk.count),
                                std::span(arguments.begin(), arguments.size()));
        }
    };
    return {layout.record_bytes, layout.result_bytes, layout.scratch_bytes, enqueue,
            operation.secret,    layout.text_bytes,   launches.size() > 1};
}

const ItemKernel& tested_kernel(Runtime& runtime, const Operation& operation, bool few) {
    const ItemKernel& kernel = runtime.kernels.once(
        &operation, [&] { return bind(runtime, operation, few); }, few ? "few" : "");
    runtime.kernels.self_test(&kernel, operation.name, [&] {
        // Through the very kernels, tables and pipeline that callers will get.
        const KnownItems known(operation);
        Execution execution(runtime);
        send(execution, operation, kernel, known.items());
        return known.are_answered();
    });
    return kernel;
}

}  // namespace

KnownItems::KnownItems(const Operation& operation)
    : operation_(operation),
      verdicts_(operation.known_answers.size()),
      items_{.count = verdicts_.size(), .flags = operation.known_flags, .verdicts = verdicts_.data()} {
    for (size_t k = 0; k < operation.inputs.size(); ++k) {
        columns_.emplace_back();
        for (const KnownAnswer& answer : operation.known_answers) {
            bytes_.push_back(from_hex(answer.inputs[k]));
            columns_.back().push_back({bytes_.back().data(), bytes_.back().size()});
        }
        items_.inputs.push_back(Column(columns_.back().data()));
    }
    for (const std::string_view hex : operation.known_answers[0].outputs)
        items_.outputs.push_back(
            {bytes_.emplace_back(items_.count * hex.size() / 2).data(), hex.size() / 2, hex.size() / 2});
}

bool KnownItems::are_answered() const {
    for (size_t i = 0; i < items_.count; ++i) {
        const KnownAnswer& answer = operation_.known_answers[i];
        if (verdicts_[i].code != answer.verdict) return false;
        for (size_t k = 0; k < answer.outputs.size(); ++k)
            if (!std::ranges::equal(items_.outputs[k][i], from_hex(answer.outputs[k]))) return false;
    }
    return true;
}

Items Items::part(size_t from, size_t length) const {
    Items part{.count = length,
               .flags = flags,
               .verdicts = verdicts != nullptr ? verdicts + from : nullptr,
               .first = first + from};
    for (const Column& column : inputs) part.inputs.push_back(column.from(from));
    for (const Output& output : outputs) part.outputs.push_back(output.from(from));
    return part;
}

void pack(const Operation& operation, const Items& items, size_t first, size_t count, uint8_t* records) {
    const size_t size = operation.layout.record_bytes;
    for (const size_t end = first + count; first < end; first += block, records += block * size) {
        const size_t now = std::min(block, end - first);
        std::array<bool, block> malformed{};
        for (size_t k = 0; k < operation.inputs.size(); ++k)
            operation.inputs[k].pack(items, k, first, now, records, malformed.data());
        for (size_t i = 0; i < now; ++i)
            if (malformed[i]) std::memset(records + i * size, 0, size);
    }
}

void run(Execution& execution, const Operation& operation, const Items& items) {
    Runtime& runtime = execution.runtime;
    const bool few = std::ranges::any_of(operation.launches, &Launch::for_few) &&
                     runtime.device.dialect() == device::Dialect::cuda && items.count <= runtime.threads_at_once();
    if (items.count == 0) tested_kernel(runtime, operation, false);
    send(execution, operation, tested_kernel(runtime, operation, few), items);
}

void call(Devices& devices, const Operation& operation, size_t count, std::span<const secant_column> inputs,
          std::span<const secant_output> outputs, unsigned flags, secant_verdict* verdicts,
          const secant_monitor& monitor) {
    require_flags(flags, operation.flags);
    Arguments arguments(count);
    Items items{.count = count, .flags = flags};
    for (size_t k = 0; k < operation.inputs.size(); ++k) {
        const InputColumn& wanted = operation.inputs[k];
        const Column column = arguments.input(inputs[k], wanted.is_common ? std::min<size_t>(count, 1) : count,
                                              wanted.name, wanted.sizes);
        items.inputs.push_back(wanted.is_common && count != 0 ? Column(column[0].data(), column[0].size(), 0) : column);
    }
    for (size_t k = 0; k < operation.outputs.size(); ++k)
        items.outputs.push_back(
            arguments.optional_output(outputs[k], operation.outputs[k].name, operation.outputs[k].sizes));
    if (operation.gives_verdicts) items.verdicts = arguments.output(verdicts, "verdicts");

    devices.share({operation.name, item_grain}, count, monitor, [&](Execution& execution, const Part& part) {
        if (operation.strategy != nullptr) return operation.strategy(execution, items.part(part.first, part.count));
        run(execution, operation, items.part(part.first, part.count));
    });
}

}  // namespace secant::runtime
