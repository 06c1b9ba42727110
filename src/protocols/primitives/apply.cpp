#include "protocols/primitives/apply.hpp"

#include <cstring>

#include "codegen/prelude/cpp.h"
#include "hash/sha256.h"
#include "protocols.modules.hpp"
#include "protocols/primitives/apply.kernels.hpp"
#include "protocols/primitives/codes.h"
#include "runtime/arguments.hpp"
#include "runtime/hex.hpp"

namespace secant::primitives {
namespace {

using runtime::from_hex;
using runtime::require;

static_assert(int{primitive_multiply} == SECANT_MULTIPLY && int{primitive_double} == SECANT_DOUBLE);

constexpr size_t element_bytes = 32;

// A point and 3 times it, and the hash of every field operation on its coordinates, computed apart from this library.
constexpr std::string_view once_hex =
    "5cef5278f5b8be36e5883e3da2e61aeb7ac24d4d75df66fa89f189253a76cb1e40f3bb245806092eeba60626fd3c649effc6409278d60fbb"
    "1660369dcd48c70f";
constexpr std::string_view thrice_hex =
    "e5919f965db2444b68bf650e88216c55059dd4b5a16706897c0f5967d4c9a7f4088f56346d735b1b98fd3cfe34225ece70af73ea817e1a77"
    "fb19d85cffa62286";
constexpr std::string_view field_digest_hex = "e69441e4afb907ee38763e7799d96d679ca46e835dd61bfd8868f65a165b7e9b";

bool gives_known_answers(runtime::Runtime& runtime) {
    using Item = std::vector<uint8_t>;
    const Item once = from_hex(once_hex), thrice = from_hex(thrice_hex);
    const auto apply = [&](int primitive, secant_operands operands, secant_form form, runtime::Bytes a,
                           runtime::Bytes b) {
        Item result(a.size());
        runtime::Execution execution(runtime);
        run(execution, {static_cast<secant_primitive>(primitive),
                        operands,
                        form,
                        1,
                        {a.data(), a.size(), 0, nullptr},
                        {b.data(), b.size(), 0, nullptr},
                        {result.data(), result.size(), 0}});
        return result;
    };
    const auto part = [](runtime::Bytes bytes, size_t i) { return bytes.subspan(i * element_bytes, element_bytes); };

    Sha256 hash = sha256_begin();
    for (const secant_operands field : {SECANT_FIELD_ELEMENTS, SECANT_SCALARS})
        for (const secant_form form : {SECANT_PLAIN, SECANT_MONTGOMERY})
            for (int primitive = SECANT_ADD; primitive <= int{SECANT_DOUBLE}; ++primitive)
                sha256_absorb(&hash, apply(primitive, field, form, part(once, 0), part(once, 1)).data(), element_bytes);
    Item digest(32);
    sha256_store(digest.data(), sha256_finish(hash));

    Item point(3 * element_bytes);
    *std::ranges::copy(once, point.begin()).out = 1;
    const Item twice = apply(SECANT_DOUBLE, SECANT_JACOBIAN_POINTS, SECANT_PLAIN, point, {});
    const Item sum = apply(SECANT_ADD, SECANT_JACOBIAN_POINTS, SECANT_PLAIN, twice, point);
    const auto times = [&](runtime::Bytes a, runtime::Bytes b) {
        return apply(SECANT_MULTIPLY, SECANT_FIELD_ELEMENTS, SECANT_PLAIN, a, b);
    };
    const Item zz = times(part(sum, 2), part(sum, 2));
    return digest == from_hex(field_digest_hex) && zz != Item(element_bytes) &&
           std::ranges::equal(times(part(thrice, 0), zz), part(sum, 0)) &&
           std::ranges::equal(times(part(thrice, 1), times(zz, part(sum, 2))), part(sum, 1));
}

}  // namespace

void run(runtime::Execution& execution, const Request& request) {
    require(request.form == SECANT_PLAIN || request.form == SECANT_MONTGOMERY, "`form` is unknown");
    require(static_cast<unsigned>(request.operands) <= SECANT_JACOBIAN_POINTS, "`operands` is unknown");
    require(static_cast<unsigned>(request.primitive) <= SECANT_DOUBLE, "`primitive` is unknown");
    require(request.operands != SECANT_JACOBIAN_POINTS || request.primitive == SECANT_ADD ||
                request.primitive == SECANT_DOUBLE,
            "points can only be added and doubled");
    const size_t size = request.operands == SECANT_JACOBIAN_POINTS ? 3 * element_bytes : element_bytes;
    runtime::Arguments arguments(request.count);
    std::vector inputs{arguments.input(request.a, "a", {size})};
    if (request.primitive <= SECANT_MULTIPLY) inputs.push_back(arguments.input(request.b, "b", {size}));
    arguments.allow_in_place();
    const runtime::Output results = arguments.output(request.results, "results", {size});

    runtime::Runtime& runtime = execution.runtime;
    const device::Module& module = runtime.kernels.module(modules::primitives_apply);
    runtime.kernels.self_test(&module, "single operations", [&] { return gives_known_answers(runtime); });
    const auto kernel =
        std::array{kernels::apply_to_elements, kernels::apply_to_scalars, kernels::apply_to_points}[request.operands];
    const auto launch = [&](const runtime::Chunk& chunk) {
        chunk.launch(module, kernel, chunk.scratch, static_cast<uint32_t>(request.primitive),
                     static_cast<uint32_t>(request.form));
    };
    const auto pack = [&](size_t first, size_t count, uint8_t* records) {
        for (size_t i = first; i < first + count; ++i)
            for (const runtime::Column& input : inputs) {
                require(input[i].size() == size, "a listed operand has the wrong size");
                records = std::ranges::copy(input[i], records).out;
            }
    };
    const auto unpack = [&](size_t first, size_t count, const uint8_t* records) {
        for (size_t i = 0; i < count; ++i) std::memcpy(results[first + i].data(), records + i * size, size);
    };
    const size_t scratch = request.primitive == SECANT_BATCH_INVERT ? 2 * size : 0;
    runtime::Pipeline& pipeline = runtime.is_cpu() ? runtime.host_bound_pipeline : runtime.pipeline;
    pipeline.run({{inputs.size() * size, size, scratch, launch}, request.count, pack, unpack}, execution.progress);
}

}  // namespace secant::primitives
