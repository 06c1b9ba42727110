#include "pairing/pairing.hpp"

#include "pairing.modules.hpp"
#include "pairing/ate.kernels.hpp"
#include "runtime/runs.hpp"

namespace secant::pairing {
namespace {

using runtime::Array, runtime::Pointer, runtime::Runs, runtime::Runtime;

/// With this many pairs in a run, the squarings that they share are a thirtieth of its work.
constexpr size_t longest_run = 16;
/// On a CPU, shorter runs than this would spend more on waking a thread and on squarings than they save.
constexpr size_t shortest_cpu_run = 4;
/// Values that one lane multiplies: a tenth of the work of a final exponentiation.
constexpr size_t most_factors = 16;

/// Of Miller loops: a multiprocessor has registers for eight warps.
size_t resident_lanes(const Runtime& runtime) {
    return size_t{runtime.properties().compute_units} * (runtime.properties().is_gpu ? 256 : 1);
}

/// So many lanes take a CPU a twentieth of a second.
size_t longest_chunk(const Runtime& runtime) { return 16 * runtime.busy_lanes(); }

/// The ends of the lists that have items from `first` to `end`, counted from `first`.
std::vector<size_t> ends_within(const std::vector<size_t>& ends, size_t first, size_t end) {
    std::vector<size_t> within;
    for (auto at = std::ranges::upper_bound(ends, first); within.empty() || within.back() < end - first; ++at)
        within.push_back(std::min(*at, end) - first);
    return within;
}

/// Enqueues products of neighbours in each list, until none has more than `most_factors` values.
Pointer shorten(Execution& execution, const device::Module& module, Pointer values, size_t value_bytes,
                std::vector<size_t>& ends) {
    // On a GPU a product takes as long as two launches, however few there are.
    const size_t length = execution.runtime.properties().is_gpu ? 3 : most_factors;
    while (Runs(ends, most_factors).count() > ends.size()) {
        const Runs runs(ends, length);
        const Pointer products = execution.cleared_scratch(runs.count() * value_bytes);
        execution.launch(module, kernels::multiply_values, runs.count(), products, values,
                         execution.upload(runs.starts), narrow(runs.count()));
        values = products;
        ends = runs.ends;
    }
    return values;
}

}  // namespace

Pairing::Pairing(Runtime& runtime, const std::shared_ptr<const codegen::NamedCurve>& curve, Bytes prepared)
    : g1(curve),
      g2(curve, codegen::Group::g2),
      host_(runtime.host()),
      point_lines_bytes_(size_t{curve->required_pairing().lines()} * line_coordinates * g2.coordinate_bytes) {
    const size_t count = prepared.size() / g2.affine_bytes();
    Execution execution(host_);
    prepared_ = execution.allocate(count * point_lines_bytes_);
    execution.launch(g2.module(host_, modules::pairing_ate), kernels::prepare_points, count, prepared_.at(),
                     execution.upload(prepared), narrow(count));
    execution.wait();
    tested_module(host_);
}

/// e(2P, Q)·e(P, −2Q) is 1, and e(P, Q) is not.
const device::Module& Pairing::tested_module(Runtime& runtime) const {
    const device::Module& module = g2.module(runtime, modules::pairing_ate);
    runtime.kernels.self_test(&module, "the pairing", [&] {
        std::vector<uint8_t> p, q;
        for (const unsigned times : {2, 1, 1}) std::ranges::copy(g1.generator(true, times), std::back_inserter(p));
        for (const unsigned times : {1, 2}) std::ranges::copy(g2.generator(true, times), std::back_inserter(q));
        Execution execution(runtime);
        Placement placement(execution, Placement::Rule::on_device);
        const std::vector<secant_verdict> verdicts = are_one(
            placement, {p, {with_unprepared(0), with_unprepared(1) | partner_negated, with_unprepared(0)}, {2, 3}, q});
        return verdicts[0].code == SECANT_VALID && verdicts[1].code == SECANT_INVALID;
    });
    return module;
}

Pairing::Factors Pairing::miller_loops(Execution& execution, const Products& products) const {
    Runtime& runtime = execution.runtime;
    const device::Module& module = tested_module(runtime);
    const size_t length = std::clamp(ceil_div(products.partners.size(), resident_lanes(runtime)),
                                     runtime.properties().is_gpu ? 1 : shortest_cpu_run, longest_run);
    const Runs runs(products.ends, length);
    const size_t most_own = products.unprepared.empty() ? 0 : length, lane_bytes = most_own * point_lines_bytes_;
    Factors factors;
    const auto loops = [&](size_t first, size_t count) {
        const size_t first_pair = runs.starts[first], pairs = runs.starts[first + count] - first_pair;
        const auto own_partners = std::span(products.partners).subspan(first_pair, pairs);
        std::vector<uint32_t> partners(own_partners.begin(), own_partners.end()), unprepared, starts(count + 1);
        for (uint32_t& partner : partners) {
            if ((partner & partner_unprepared) == 0) continue;
            unprepared.push_back(partner >> partner_shift);
            partner = with_unprepared(unprepared.size() - 1) | (partner & partner_negated);
        }
        for (size_t i = 0; i <= count; ++i) starts[i] = narrow(runs.starts[first + i] - first_pair);
        const Pointer results = execution.cleared_scratch(count * value_bytes());
        execution.launch(
            module, kernels::miller_loops, count, results,
            execution.upload(products.g1.subspan(first_pair * g1.affine_bytes(), pairs * g1.affine_bytes())),
            execution.upload(partners), execution.upload(starts),
            runtime.is_cpu() ? prepared_.at()
                             : execution.input(Array::on_host(prepared_.native(), 1, prepared_.size())).device,
            execution.gather(unprepared.size(), g2.affine_bytes(),
                             [&](size_t i) {
                                 return products.unprepared.subspan(unprepared[i] * g2.affine_bytes(),
                                                                    g2.affine_bytes());
                             }),
            execution.scratch(count * lane_bytes), narrow(most_own), narrow(count));

        std::vector<size_t> ends = ends_within(runs.ends, first, first + count);
        const Pointer values = shorten(execution, module, results, value_bytes(), ends);
        const size_t before = factors.ends.empty() ? 0 : factors.ends.back();
        factors.values.resize((before + ends.back()) * value_bytes());
        execution.deliver(Array::of(factors.values, value_bytes()).part(before, ends.back()), values);
        // The chunk's first product may have begun in the one before.
        factors.ends.resize(static_cast<size_t>(std::ranges::upper_bound(runs.ends, first) - runs.ends.begin()));
        for (const size_t end : ends) factors.ends.push_back(before + end);
    };
    execution.in_chunks(runs.count(), lane_bytes + length * 3 * g1.affine_bytes() + 2 * value_bytes(), loops,
                        longest_chunk(runtime));
    return factors;
}

std::vector<secant_verdict> Pairing::finish(Execution& execution, const Factors& factors, uint8_t* values) const {
    const device::Module& module = tested_module(execution.runtime);
    std::vector<secant_verdict> verdicts(factors.ends.size());
    const auto work = [&](size_t first, size_t count) {
        const size_t first_value = first == 0 ? 0 : factors.ends[first - 1];
        std::vector<uint32_t> starts(count + 1);
        for (size_t i = 0; i < count; ++i) starts[i + 1] = narrow(factors.ends[first + i] - first_value);
        const Pointer codes = execution.cleared_scratch(count), results = execution.scratch(count * value_bytes());
        execution.launch(
            module, kernels::finish_products, count, codes, results,
            execution.input(Array::of(factors.values, value_bytes()).part(first_value, starts.back())).device,
            execution.upload(starts), narrow(count));
        if (values != nullptr)
            execution.deliver(Array::on_host(values + first * value_bytes(), count, value_bytes()), results);
        execution.download_then(codes, count, [count, found = &verdicts[first]](const uint8_t* code) {
            std::transform(code, code + count, found, runtime::verdict_of);
        });
    };
    execution.in_chunks(verdicts.size(), 3 * value_bytes(), work, longest_chunk(execution.runtime));
    return verdicts;
}

std::vector<secant_verdict> Pairing::are_one(Placement& placement, const Products& products) const {
    Factors factors;
    std::vector<secant_verdict> verdicts;
    placement.run(products.partners.size(), [&](Execution& on) { factors = miller_loops(on, products); });
    placement.run(products.ends.size(), [&](Execution& on) { verdicts = finish(on, factors, nullptr); });
    return verdicts;
}

std::vector<secant_verdict> Pairing::are_one(Bytes points, const std::vector<uint32_t>& partners) const {
    Products products{points, {}, {}};
    while (products.partners.size() < points.size() / g1.affine_bytes()) {
        products.partners.insert(products.partners.end(), partners.begin(), partners.end());
        products.ends.push_back(products.partners.size());
    }
    Execution execution(host_);
    return finish(execution, miller_loops(execution, products), nullptr);
}

std::vector<uint8_t> Pairing::values(const Products& products) const {
    std::vector<uint8_t> all(products.ends.size() * value_bytes());
    Execution execution(host_);
    finish(execution, miller_loops(execution, products), all.data());
    return all;
}

}  // namespace secant::pairing
