// Buffers, and a kernel that is compiled at run time over each curve's base field.
#include "audit/trial.hpp"
#include "common/integer.hpp"
#include "secant/check.h"
#include "secant/generator.hpp"

namespace secant::cli::audit {
namespace {

void buffers(Trial& trial) {
    // More than one chunk of a staged transfer, at odd offsets.
    const size_t size = (5 << 20) + 3;
    const Work work = [&](const Context& context, const Operands& in) {
        check(secant_context_check(context.handle()));
        Buffer first(context, size + 1), second(context, size + 7);
        first.write(in[0], 1);
        second.wipe();
        second.copy(first, in[0].size(), 1, 5);
        Blob out(second.size(), 0xa5);
        second.read(out);
        return out;
    };
    const Blob bytes = items(repeat(random_bytes(trial.random, 4099), size / 4099 + 1), size, 0);
    trial.known(work, {bytes}, join({Blob(5), bytes, Blob(2)}));
    trial.negative(
        [](const Context& context, const Operands& in) { return Buffer(context, 8).write(in[0], in[0][0]), Blob(); },
        {{1, 0, 0, 0, 0, 0, 0, 0}}, refused());
}

constexpr const char* kernel = R"(
KERNEL void laws(Lane lane, GLOBAL FeInt* out, GLOBAL const FeInt* in, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    const Fe a = fe_from_int(in[i]), b = fe_from_int(in[count + i]);
    out[i] = fe_to_int(fe_add(a, b));
    out[count + i] = fe_to_int(fe_sub(a, b));
    out[2 * count + i] = fe_to_int(fe_mul(a, b));
    out[3 * count + i] = fe_to_int(fe_sqr(a));
    out[4 * count + i] = fe_to_int(fe_mul_add(a, a, b, b));
    out[5 * count + i] = fe_to_int(fe_mul(fe_invert(a), fe_sqr(a)));
})";

/// Big integers give every answer here, so the CPU needs no compiler.
void program(Trial& trial) {
    const Field& f = trial.fp;
    const auto count = static_cast<uint32_t>(4 * trial.size);
    std::unique_ptr<Program> compiled;
    const Work work = [&](const Context& context, const Operands& in) {
        if (!compiled)
            compiled = std::make_unique<Program>(
                context, KernelSource().add_field("", format_integer(f.modulus)).append(kernel));
        Buffer operands(context, 2 * in[0].size()), results(context, 6 * in[0].size());
        operands.write(join({in[0], in[1]}));
        compiled->run("laws", count, {results, operands, count});
        Blob out(results.size());
        results.read(out);
        return out;
    };
    // The second time it is the Montgomery forms that are edges.
    for (const Blob& scale : {f.number(1), f.invert(f.radix())}) {
        const Blob a = f.multiply(f.mixed(trial.random, count), scale),
                   b = f.multiply(f.mixed(trial.random, count), scale);
        const Blob square = f.multiply(a, a);
        trial.known(
            work, {a, b},
            join({f.add(a, b), f.subtract(a, b), f.multiply(a, b), square, f.add(square, f.multiply(b, b)), a}));
    }
}

}  // namespace

std::vector<Operation> program_operations() {
    return {{"buffers", Secrecy::constant_time, Scope::secp256k1, buffers},
            {"program", Secrecy::public_only, Scope::curves, program}};
}

}  // namespace secant::cli::audit
