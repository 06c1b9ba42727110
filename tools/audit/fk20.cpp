// FK20 on a small shape. The setup's secret is known, so the proofs are computed on scalars.
#include "secant/fk20.hpp"

#include "audit/known_point.hpp"

namespace secant::cli::audit {
namespace {

constexpr size_t n = 16, l = 4, proofs = 2 * n / l;

/// scalars[i]·G, none of them 0.
Blob compressed_multiples(const Trial& trial, const Blob& scalars) {
    const Field& fp = trial.fp;
    const Blob affine = fp.multiply(multiples(trial.cpu, trial.group, scalars), fp.radix());
    Blob jacobian;
    for (size_t i = 0; i < trial.fr.count(scalars); ++i)
        jacobian = join({jacobian, items(affine, 2 * fp.bytes, i), fp.radix()});
    return g1_compress(trial.cpu, trial.group.curve, jacobian.data(), trial.fr.count(scalars));
}

/// generator^((r − 1)/proofs): the exponent is r without its lowest bits.
Blob root_of_unity(const Field& fr, int64_t generator) {
    Blob root = fr.number(1);
    for (size_t bit = 8 * fr.bytes; bit-- > size_t{std::countr_zero(proofs)};) {
        root = fr.multiply(root, root);
        if ((fr.modulus[bit / 8] >> bit % 8 & 1) != 0) root = fr.multiply(root, fr.number(generator));
    }
    return root;
}

Blob powers(const Field& fr, const Blob& base, size_t count) {
    Blob all = fr.number(1);
    for (size_t i = 1; i < count; ++i) all = join({all, fr.multiply(fr.at(all, i - 1), base)});
    return all;
}

void prove(Trial& trial) {
    const Field& fr = trial.fr;
    const Blob secret = fr.uniform(trial.random), setup = compressed_multiples(trial, powers(fr, secret, n));
    const auto through = [&](Fk20Stage to, size_t block_size) -> Work {
        return [&, to, block_size](const Context& context, const Operands& in) {
            // The constant terms reach no proof, so the operand is in reverse, where the planted fault counts.
            const Blob rows = reversed(in[0], n * fr.bytes);
            const Fk20 fk20(context, trial.group.curve, setup, {n, l, 5, 1 << 16});
            Blob out;
            const Blob verdicts =
                codes(fk20.run(column(rows, n * fr.bytes), output(out, fr.count(rows) / n, fk20.bytes(to)),
                               {.to = to, .block_size = block_size}));
            return join({verdicts, out});
        };
    };

    const Blob backwards = fr.uniform(trial.random, n), f = reversed(reversed(backwards, backwards.size()), fr.bytes);
    const Blob roots = powers(fr, root_of_unity(fr, 5), proofs);
    Blob h, quotients;
    for (size_t first = l; first < n; first += l)
        h = join({h, fr.evaluate(items(f, fr.bytes, first, n - first), secret)});
    for (size_t j = 0; j < proofs; ++j) quotients = join({quotients, fr.evaluate(h, fr.at(roots, j))});
    for (const size_t block_size : {size_t{2}, proofs})
        trial.known(through(Fk20Stage::h_fft, block_size), {backwards},
                    join({{SECANT_VALID}, compressed_multiples(trial, quotients)}));
    trial.negative(through(Fk20Stage::h_fft, 0), {join({fr.modulus, items(backwards, fr.bytes, 1, n - 1)})},
                   join({{SECANT_MALFORMED}, Blob(proofs * trial.fp.bytes)}));
    for (const Fk20Stage to : {Fk20Stage::h, Fk20Stage::h_fft})
        trial.compare(through(to, 0), {fr.mixed(trial.random, n * (trial.size / 8))});
}

}  // namespace

std::vector<Operation> fk20_operations() { return {{"fk20", Secrecy::public_only, Scope::pairing_curves, prove}}; }

}  // namespace secant::cli::audit
