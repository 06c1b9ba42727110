// What follows from a description, for each description that there is.
#include <gmock/gmock.h>

#include "all_operations.hpp"
#include "runtime/devices.hpp"
#include "runtime/hex.hpp"
#include "runtime/proxy_device.hpp"
#include "support/rig.hpp"

namespace secant::test {
namespace {

using runtime::Operation;

/// The arguments of a call, all in one array of structs. Each item is the first known answer.
class Call {
public:
    /// An input, an output or the verdicts.
    struct Argument {
        std::string name;
        Blob known;
        bool is_written, is_common;
        uint8_t* data = nullptr;
        size_t size = known.size(), stride = 0;
        const secant_bytes* items = nullptr;
    };

    Call(const Operation& operation, size_t items) : operation_(operation), count_(items), verdicts_(items) {
        const runtime::KnownAnswer& answer = operation.known_answers[0];
        for (size_t k = 0; k < operation.inputs.size(); ++k)
            arguments.push_back(
                {operation.inputs[k].name, runtime::from_hex(answer.inputs[k]), false, operation.inputs[k].is_common});
        for (size_t k = 0; k < operation.outputs.size(); ++k)
            arguments.push_back({operation.outputs[k].name, runtime::from_hex(answer.outputs[k]), true, false});
        Blob row;
        for (const Argument& argument : arguments)
            row = row + (argument.is_written ? Blob(argument.size, 0xee) : argument.known);
        for (size_t i = 0; i < items; ++i) rows_ = std::move(rows_) + row;
        size_t offset = 0;
        for (Argument& argument : arguments) {
            argument.data = items != 0 ? rows_.data() + std::exchange(offset, offset + argument.size) : nullptr;
            argument.stride = row.size();
        }
        if (operation.gives_verdicts)
            arguments.push_back({"verdicts", {answer.verdict}, true, false, verdicts_.data(), 1, 1});
    }

    void run(runtime::Devices& devices) const {
        std::vector<secant_column> inputs;
        std::vector<secant_output> outputs;
        for (const Argument& argument : arguments) {
            if (argument.is_written)
                outputs.push_back({argument.data, argument.size, argument.stride});
            else
                inputs.push_back({argument.data, argument.size, argument.stride, argument.items});
        }
        auto* verdicts = operation_.gives_verdicts ? static_cast<secant_verdict*>(outputs.back().data) : nullptr;
        runtime::call(devices, operation_, count_, inputs, std::span(outputs).first(operation_.outputs.size()),
                      operation_.known_flags, verdicts, {});
    }

    /// Only the first item is looked at, since samples differ with their index.
    void expect_known_answer() const {
        for (const Argument& argument : arguments)
            EXPECT_EQ(hex({argument.data, argument.size}), hex(argument.known)) << argument.name;
    }

    /// Moves an argument to `place`, without gaps. An input that may be empty is not. Returns its bytes.
    size_t move(size_t k, uint8_t* place) {
        Argument& argument = arguments[k];
        if (argument.size == 0) argument.size = largest_size(k);
        argument.data = place;
        argument.stride = argument.size;
        return argument.size * (argument.is_common ? 1 : count_);
    }

    std::vector<Argument> arguments;

private:
    [[nodiscard]] size_t largest_size(size_t input) const {
        const runtime::Sizes& sizes = operation_.inputs[input].sizes;
        return sizes.empty() ? 32 : std::ranges::max(sizes);
    }

    const Operation& operation_;
    size_t count_;
    Blob rows_, verdicts_;
};

/// The CPU, taken for a CUDA device of one multiprocessor. It counts the modules that it loads.
class CountingDevice final : public ProxyDevice {
public:
    CountingDevice(device::Device& cpu, const Operation& operation)
        : ProxyDevice(cpu, with_one_unit(cpu.properties())), operation_(operation) {}

    device::Dialect dialect() const override { return device::Dialect::cuda; }
    std::unique_ptr<device::Module> load(const device::ModuleImage& image) override {
        ++loaded;
        const auto* twin = std::ranges::find(operation_.launches, &image, &runtime::Launch::for_few);
        return target.load(twin != operation_.launches.end() ? *twin->module : image);
    }

    std::atomic<size_t> loaded = 0;

private:
    static device::Properties with_one_unit(device::Properties properties) {
        properties.compute_units = 1;
        return properties;
    }

    const Operation& operation_;
};

auto refused(const std::string& words, const std::string& more = "") {
    return testing::Throws<device::Failure>(
        testing::AllOf(testing::Field(&device::Failure::status, SECANT_BAD_ARGUMENT),
                       testing::Property(&device::Failure::what,
                                         testing::AllOf(testing::HasSubstr(words), testing::HasSubstr(more)))));
}

class EveryOperation : public testing::TestWithParam<size_t> {
protected:
    static constexpr size_t count = 3;

    std::vector<std::unique_ptr<runtime::Runtime>> runtimes() {
        std::vector<std::unique_ptr<runtime::Runtime>> one;
        one.push_back(std::make_unique<runtime::Runtime>(std::make_unique<CountingDevice>(*cpu, operation), 0));
        return one;
    }

    const Operation& operation = *all_operations[GetParam()].second;
    const std::unique_ptr<device::Device> cpu = open_device("cpu");
    runtime::Devices devices{runtimes()};
    const size_t argument_count = Call(operation, count).arguments.size();
};

TEST_P(EveryOperation, RefusesNullAndOverlapByNameButTakesNeighbours) {
    Call interleaved(operation, count);
    interleaved.run(devices);
    interleaved.expect_known_answer();

    Blob memory(16 << 10, 0x5a);
    for (size_t k = 0; k < argument_count; ++k) {
        Call call(operation, count);
        Call::Argument& argument = call.arguments[k];
        const std::string name = "`" + argument.name + "`";
        call.move(k, nullptr);
        EXPECT_THAT([&] { call.run(devices); }, refused(name + " is NULL"));
        if (argument.is_written) continue;
        const std::vector<secant_bytes> items(count, {nullptr, argument.size});
        argument.items = items.data();
        EXPECT_THAT([&] { call.run(devices); }, refused(name + ": item 0 is NULL"));
    }

    // The second begins at the last byte of the first, or just after it.
    for (size_t pair = 0; pair < argument_count * argument_count; ++pair) {
        const size_t first = pair / argument_count, second = pair % argument_count;
        Call call(operation, count);
        Call::Argument &a = call.arguments[first], &b = call.arguments[second];
        if (first == second || (!a.is_written && !b.is_written)) continue;
        SCOPED_TRACE(a.name + ", then " + b.name);
        const auto overlap = testing::AllOf(refused("`" + a.name + "`", "overlaps"), refused("`" + b.name + "`"));
        const Blob before = memory;
        const size_t bytes = call.move(first, memory.data());
        call.move(second, &memory[bytes - 1]);
        EXPECT_THAT([&] { call.run(devices); }, overlap);
        const std::vector<secant_bytes> items(count, {b.data, b.size});
        if (!b.is_written) {
            b.items = items.data();
            EXPECT_THAT([&] { call.run(devices); }, overlap);
            b.items = nullptr;
        }
        EXPECT_TRUE(memory == before);

        call.move(second, &memory[bytes]);
        for (const Call::Argument& moved : {a, b}) std::ranges::copy(moved.known, moved.data);
        EXPECT_NO_THROW(call.run(devices));
    }
}

TEST_P(EveryOperation, LoadsAllThatItCanUseInACallWithoutItems) {
    const std::atomic<size_t>& loaded = static_cast<CountingDevice&>(devices[0].device).loaded;
    Call(operation, 0).run(devices);
    const size_t at_first = loaded;
    EXPECT_GT(at_first, 0);
    // Few items, more than a multiprocessor takes at once, and enough for a strategy.
    for (const size_t items : {1, 129, operation.strategy != nullptr ? 1100 : 2}) {
        const Call call(operation, items);
        call.run(devices);
        call.expect_known_answer();
        EXPECT_EQ(loaded, at_first) << items;
    }
}

INSTANTIATE_TEST_SUITE_P(Of, EveryOperation, testing::Range<size_t>(0, std::size(all_operations)),
                         [](const auto& test) { return all_operations[test.param].first; });

}  // namespace
}  // namespace secant::test
