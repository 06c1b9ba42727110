#include "pairing/pairing.hpp"

#include "pairing.modules.hpp"
#include "pairing/ate.kernels.hpp"

namespace secant::pairing {
namespace {

using runtime::Array, runtime::Pointer;

/// With this many pairs in a run, the squarings that they share are a twentieth of its work.
constexpr size_t longest_run = 8;
/// Shorter runs than this would spend more on waking a thread and on squarings than they save.
constexpr size_t shortest_run = 4;

/// The pairs that one lane takes together. No run crosses the end of a product.
struct Runs {
    Runs(const std::vector<size_t>& ends, size_t length) {
        for (const size_t end : ends) {
            while (pair_starts.back() < end) pair_starts.push_back(narrow(std::min(pair_starts.back() + length, end)));
            run_starts.push_back(narrow(count()));
        }
    }

    size_t count() const { return pair_starts.size() - 1; }

    std::vector<uint32_t> pair_starts{0};  ///< of each run, and the end of the last
    std::vector<uint32_t> run_starts{0};   ///< of each product, likewise
};

/// `count` + 1 starts from `first` on, counted from that one.
std::vector<uint32_t> rebased(const std::vector<uint32_t>& starts, size_t first, size_t count) {
    std::vector<uint32_t> part(count + 1);
    for (size_t i = 0; i <= count; ++i) part[i] = starts[first + i] - starts[first];
    return part;
}

}  // namespace

Pairing::Pairing(runtime::Runtime& runtime, const std::shared_ptr<const codegen::NamedCurve>& curve, Bytes prepared)
    : g1(curve),
      g2(curve, codegen::Group::g2),
      runtime_(runtime),
      point_lines_bytes_(size_t{curve->required_pairing().lines()} * line_coordinates * g2.coordinate_bytes),
      module_(g2.module(runtime, modules::pairing_ate)) {
    const size_t count = prepared.size() / g2.affine_bytes();
    Execution execution(runtime);
    prepared_ = execution.allocate(count * point_lines_bytes_);
    execution.launch(module_, kernels::prepare_points, count, prepared_.at(), execution.upload(prepared),
                     narrow(count));
    execution.wait();
    runtime.kernels.self_test(&module_, "the pairing", [&] { return gives_known_answers(); });
}

/// e(2P, Q)·e(P, −2Q) is 1, and e(P, Q) is not.
bool Pairing::gives_known_answers() const {
    std::vector<uint8_t> p, q;
    for (const unsigned times : {2, 1, 1}) std::ranges::copy(g1.generator(true, times), std::back_inserter(p));
    for (const unsigned times : {1, 2}) std::ranges::copy(g2.generator(true, times), std::back_inserter(q));
    Execution execution(runtime_);
    const std::vector<secant_verdict> verdicts = are_one(
        execution, {p, {with_unprepared(0), with_unprepared(1) | partner_negated, with_unprepared(0)}, {2, 3}, q});
    return verdicts[0].code == SECANT_VALID && verdicts[1].code == SECANT_INVALID;
}

void Pairing::run(Execution& execution, const Products& products, secant_verdict* verdicts, uint8_t* values) const {
    const size_t busy = runtime_.busy_lanes(), value_bytes = 6 * g2.coordinate_bytes;
    const size_t length = std::clamp(ceil_div(products.partners.size(), busy), shortest_run, longest_run);
    const Runs runs(products.ends, length);
    const size_t most_own = products.unprepared.empty() ? 0 : length, lane_bytes = most_own * point_lines_bytes_;
    std::vector<uint8_t> loops(runs.count() * value_bytes);
    const Array all_loops = Array::of(loops, value_bytes);

    const auto miller_loops = [&](size_t first, size_t count) {
        const size_t first_pair = runs.pair_starts[first], pairs = runs.pair_starts[first + count] - first_pair;
        std::vector<uint32_t> partners(&products.partners[first_pair], &products.partners[first_pair] + pairs);
        std::vector<uint8_t> unprepared;
        for (uint32_t& partner : partners) {
            if ((partner & partner_unprepared) == 0) continue;
            const Bytes point =
                products.unprepared.subspan((partner >> partner_shift) * g2.affine_bytes(), g2.affine_bytes());
            partner = with_unprepared(unprepared.size() / point.size()) | (partner & partner_negated);
            unprepared.insert(unprepared.end(), point.begin(), point.end());
        }
        const Array out = all_loops.part(first, count);
        const Pointer results = execution.output(out).device;
        execution.launch(
            module_, kernels::miller_loops, count, results,
            execution.upload(products.g1.subspan(first_pair * g1.affine_bytes(), pairs * g1.affine_bytes())),
            execution.upload(partners), execution.upload(rebased(runs.pair_starts, first, count)), prepared_.at(),
            execution.upload(unprepared), execution.scratch(count * lane_bytes), narrow(most_own), narrow(count));
        execution.deliver(out, results);
    };
    const auto finish = [&](size_t first, size_t count) {
        const size_t first_run = runs.run_starts[first], used = runs.run_starts[first + count] - first_run;
        const Pointer codes = execution.cleared_scratch(count), results = execution.scratch(count * value_bytes);
        execution.launch(module_, kernels::finish_products, count, codes, results,
                         execution.input(all_loops.part(first_run, used)).device,
                         execution.upload(rebased(runs.run_starts, first, count)), narrow(count));
        if (values != nullptr)
            execution.deliver(Array::on_host(values + first * value_bytes, count, value_bytes), results);
        execution.download_then(codes, count, [=](const uint8_t* found) {
            std::transform(found, found + count, verdicts + first, runtime::verdict_of);
        });
    };
    const size_t most = 16 * busy;  // which takes a CPU a twentieth of a second
    {
        const runtime::Progress::Uncounted uncounted(execution.progress);
        execution.in_chunks(runs.count(), lane_bytes + length * 3 * g1.affine_bytes() + value_bytes, miller_loops,
                            most);
    }
    execution.in_chunks(products.ends.size(), 3 * value_bytes, finish, most);
}

std::vector<secant_verdict> Pairing::are_one(Execution& execution, const Products& products) const {
    std::vector<secant_verdict> verdicts(products.ends.size());
    run(execution, products, verdicts.data(), nullptr);
    return verdicts;
}

std::vector<secant_verdict> Pairing::are_one(Bytes points, const std::vector<uint32_t>& partners) const {
    Products products{points, {}, {}};
    while (products.partners.size() < points.size() / g1.affine_bytes()) {
        products.partners.insert(products.partners.end(), partners.begin(), partners.end());
        products.ends.push_back(products.partners.size());
    }
    Execution execution(runtime_);
    return are_one(execution, products);
}

std::vector<uint8_t> Pairing::values(Execution& execution, const Products& products) const {
    std::vector<secant_verdict> verdicts(products.ends.size());
    std::vector<uint8_t> all(verdicts.size() * 6 * g2.coordinate_bytes);
    run(execution, products, verdicts.data(), all.data());
    return all;
}

}  // namespace secant::pairing
