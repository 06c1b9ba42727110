#include "protocols/keys/sum.hpp"

#include "protocols/keys/operations.hpp"
#include "protocols/secp256k1/msm.hpp"
#include "runtime/hex.hpp"

namespace secant::secp256k1 {
namespace {

using runtime::Array;
using runtime::Execution;

constexpr size_t longest_chunk = 1 << 22;

bool gives_known_answers(runtime::Runtime& runtime) {
    const std::vector<uint8_t> scalar = runtime::from_hex(known::number),
                               points = runtime::from_hex(
                                   fmt::format("{}{}{}", known::point_a, known::off_curve, known::point_b));
    std::array<secant_verdict, 3> verdicts{};
    Execution execution(runtime);
    return std::ranges::equal(
               sum_keys(execution, {3, {scalar.data(), 32, 0}, {points.data(), 33, 33}, verdicts.data()}),
               runtime::from_hex("0247848ad6e0c36b8bdeaa60679e6efe63c83db5e0a78f4d30b5c558a621d6551e")) &&
           std::ranges::equal(verdicts, std::array{SECANT_VALID, SECANT_MALFORMED, SECANT_VALID}, {},
                              &secant_verdict::code);
}

}  // namespace

std::array<uint8_t, 33> sum_keys(Execution& execution, const KeySum& terms) {
    runtime::Runtime& runtime = execution.runtime;
    execution.progress.begin(terms.count);
    const device::Module& module = runtime.kernels.module(modules::keys_public);
    runtime.kernels.self_test(&module, "sums of keys", [&] { return gives_known_answers(runtime); });

    struct PartialSum {
        PlainPoint point;
        std::array<uint8_t, 32> scalar{1};
    };
    static_assert(sizeof(PartialSum) == msm_term_bytes);
    std::vector<PartialSum> partial;
    const auto add_chunk = [&](size_t first, size_t count) {
        const runtime::Pointer kept = execution.input_scratch(count * msm_term_bytes);
        const runtime::ItemKernel decode{sizeof(KeyTermRecord), 1, 0, [&](const runtime::Chunk& chunk) {
                                             chunk.launch(module, kernels::keep_key_terms,
                                                          kept + chunk.first * msm_term_bytes);
                                         }};
        const auto pack = [&](size_t i, KeyTermRecord& record) {
            return copy_exactly(record.scalar, terms.scalars[first + i]) &&
                   copy_key(record.point, terms.points[first + i]);
        };
        const auto unpack = [&](size_t i, uint8_t code) { terms.verdicts[first + i] = runtime::verdict_of(code); };
        runtime.pipeline.run(
            {decode, count, runtime::pack_each<KeyTermRecord>(pack), runtime::unpack_each<uint8_t>(unpack)},
            execution.progress);
        partial.push_back({add_terms(execution, Array::on_device(kept, count, msm_term_bytes))});
    };
    // The MSM needs several times the memory of its terms.
    execution.in_chunks(terms.count, size_t{3} * msm_term_bytes, add_chunk, longest_chunk);

    Execution unwatched(runtime);
    const PlainPoint sum =
        partial.size() == 1 ? partial[0].point : add_terms(unwatched, Array::of(partial, msm_term_bytes));
    std::array<uint8_t, 33> compressed{};
    if (sum == PlainPoint{}) return compressed;
    compressed[0] = 2 + sum[32] % 2;
    std::reverse_copy(sum.begin(), sum.begin() + 32, &compressed[1]);
    return compressed;
}

}  // namespace secant::secp256k1
