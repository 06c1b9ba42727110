// Groth16, and the pairings and compressed points that go with it.
#include "secant/groth16.hpp"

#include <bit>

#include "audit/known_point.hpp"
#include "common/known_circuit.hpp"
#include "secant/pairing.hpp"

namespace secant::cli::audit {
namespace {

/// Proofs are random, so what is compared is the public value, and that the CPU's pairing accepts the proof.
void prove(Trial& trial) {
    const size_t size = std::bit_floor(trial.size), bytes = trial.fr.bytes;
    const KnownCircuit circuit(trial.cpu, trial.group.curve, size, Distribution::mostly_bits, trial.random());
    const Groth16Verifier verifier(trial.cpu, circuit.zkey);
    // The operands are the witness from its public value on, and then its constant.
    const auto proving = [&](Groth16Options options) -> Work {
        return [&, options](const Context& context, const Operands& in) {
            const Blob witness = join({in[1], in[0]});
            try {
                const Groth16Proof proof = Groth16Prover(context, circuit.zkey, options).prove({witness.data(), size});
                return join({codes({verifier.verify(proof)}), proof.public_values});
            } catch (const Error& error) {
                if (error.status() != SECANT_UNSATISFIED) throw;
                return Blob{SECANT_INVALID};
            }
        };
    };
    const auto values = [&](size_t i) {
        return Blob(circuit.witnesses[i].end() - static_cast<ptrdiff_t>((size - 1) * bytes),
                    circuit.witnesses[i].end());
    };
    const Blob one = trial.fr.number(1);
    trial.known(proving({.device_bytes = 4 * circuit.zkey.size()}), {values(0), one},
                join({{SECANT_VALID}, items(values(0), bytes, 0)}));
    trial.negative(proving({}), {flipped(values(1)), one}, {SECANT_INVALID});
    trial.compare(proving({.one_proof = true}), {values(2), one});

    // Enough proofs that the device verifies, and not the CPU.
    const size_t count = trial.size / 4;
    const Blob witness = join({one, values(0)});
    const Groth16Proof proof = Groth16Prover(trial.cpu, circuit.zkey).prove({witness.data(), size});
    const Work verifying = [&](const Context& context, const Operands& in) {
        return codes(
            Groth16Verifier(context, circuit.zkey).verify(column(in[1], proof.points.size()), column(in[0], bytes)));
    };
    const Blob publics = repeat(proof.public_values, count), proofs = repeat(proof.points, count);
    trial.known(verifying, {publics, proofs}, Blob(count, SECANT_VALID));
    trial.negative(verifying, {flipped(publics), proofs}, join({{SECANT_INVALID}, Blob(count - 1, SECANT_VALID)}));
}

/// Each product is e(k·G, H)·e(−G, k·H), and there are also long ones, of all of those.
void pair(Trial& trial) {
    const CurveGroup g2(trial.group.curve, Group::g2);
    const Field& f = trial.fr;
    const size_t n = trial.size / 4;
    const Blob factors = f.mixed(trial.random, n), minus_one = f.subtract(f.number(0), f.number(1));
    Blob first, second;
    for (size_t i = 0; i < n; ++i) {
        const Blob k = i == 0 || i + 1 == n ? f.number(7) : f.at(factors, i);
        std::ranges::copy(join({k, minus_one}), std::back_inserter(first));
        std::ranges::copy(join({f.number(1), k}), std::back_inserter(second));
    }
    const Blob p = multiples(trial.cpu, trial.group, first), q = multiples(trial.cpu, g2, second);
    const auto products = [&](const std::vector<size_t>& sizes) -> Work {
        return [&, sizes](const Context& context, const Operands& in) {
            return codes(pairing_products(context, g2.curve, {in[0].data(), 2 * n}, {in[1].data(), 2 * n}, sizes));
        };
    };
    trial.known(products(std::vector<size_t>(n, 2)), {p, q}, Blob(n, SECANT_VALID));
    trial.negative(products({2 * n - 2, 1, 1}), {p, flipped(q, q.size() - g2.point_bytes())},
                   {SECANT_VALID, SECANT_INVALID, SECANT_MALFORMED});
}

void compress(Trial& trial) {
    for (const Group which : {Group::g1, Group::g2}) {
        const CurveGroup group(trial.group.curve, which);
        const size_t bytes = group.point_bytes();
        const Work there = [&](const Context& context, const Operands& in) {
            return compress_points(context, group, {in[0].data(), in[0].size() / bytes});
        };
        const Work back = [&](const Context& context, const Operands& in) {
            Blob points(2 * in[0].size(), 0xa5);
            const Blob verdicts = codes(
                decompress_points(context, group, column(in[0], bytes / 2), {points.data(), points.size() / bytes}));
            return join({verdicts, points});
        };
        const Blob points = multiples(trial.cpu, group, trial.fr.mixed(trial.random, trial.size)),
                   compressed = there(trial.cpu, {points});
        trial.compare(there, {points});
        trial.known(back, {compressed}, join({Blob(trial.size, SECANT_VALID), points}));
        trial.compare(back, {damaged(compressed, bytes / 2, trial.random)});
        const Blob infinity = there(trial.cpu, {Blob(bytes)});
        trial.negative(back, {flipped(infinity)}, join({{SECANT_MALFORMED}, Blob(bytes)}));
    }
}

}  // namespace

std::vector<Operation> groth16_operations() {
    return {{"points-compress", Secrecy::public_only, Scope::pairing_curves, compress},
            {"pairing", Secrecy::public_only, Scope::pairing_curves, pair},
            {"groth16", Secrecy::public_only, Scope::pairing_curves, prove}};
}

}  // namespace secant::cli::audit
