// Keys and proofs on secp256k1. The constants were computed apart from this library. Samples come from a prover on the
// CPU, which is other code than the verifiers.
#include <numeric>

#include "audit/known_signer.hpp"
#include "secant/ufsecp_formats.hpp"

namespace secant::cli::audit {
namespace {

/// The columns of rows that have parts of the given sizes.
using Parts = std::vector<Column>;
using Verifier = std::vector<Verdict> (*)(const Context&, const Parts&);

/// The planted fault goes into the last byte of the part `weak`, where it leaves an item well formed.
void check_samples(Trial& trial, secant_proof_sample kind, const std::vector<size_t>& sizes, size_t weak, size_t count,
                   Verifier verify) {
    const ProofSamples samples(trial.cpu, kind, count, trial.random());
    std::vector<size_t> ends(sizes.size());
    std::partial_sum(sizes.begin(), sizes.end(), ends.begin());
    const Work work = [&](const Context& context, const Operands& in) {
        ProofSamples rows = samples;
        rows.bytes = in[1];
        rows.count = rows.bytes.size() / rows.row_size;
        rows.bytes[ends[weak] - 1] ^= in[0][0];
        Parts parts;
        for (size_t i = 0; i < sizes.size(); ++i) parts.push_back(rows.column(ends[i] - sizes[i], sizes[i]));
        return codes(verify(context, parts));
    };
    const Blob two = items(samples.bytes, samples.row_size, 0, 2);
    trial.known(work, {{0}, two}, {SECANT_VALID, SECANT_VALID});
    trial.negative(work, {{1}, two}, {SECANT_INVALID, SECANT_VALID});
    trial.compare(work, {{0}, damaged(samples.bytes, samples.row_size, trial.random)});
}

void taproot(Trial& trial) {
    check_samples(trial, SECANT_SAMPLE_TAPROOT, {32, 32, 32, 1}, 1, trial.size,
                  [](const Context& on, const Parts& p) { return taproot_verify(on, p[0], p[1], p[2], p[3]); });
}

void dleq(Trial& trial) {
    check_samples(
        trial, SECANT_SAMPLE_DLEQ, {33, 33, 33, 33, 64, 32}, 4, trial.size,
        [](const Context& on, const Parts& p) { return dleq_verify(on, p[0], p[2], p[1], p[3], p[4], p[5]); });
}

void ufsecp_proofs(Trial& trial) {
    check_samples(trial, SECANT_SAMPLE_KNOWLEDGE, {32, 65, 64}, 2, trial.size,
                  [](const Context& on, const Parts& p) { return ufsecp::knowledge_verify(on, p[0], p[1], p[2]); });
    check_samples(
        trial, SECANT_SAMPLE_UFSECP_DLEQ, {65, 65, 65, 65, 64}, 4, trial.size,
        [](const Context& on, const Parts& p) { return ufsecp::dleq_verify(on, p[0], p[2], p[1], p[3], p[4]); });
    check_samples(trial, SECANT_SAMPLE_FROST, {33, 33, 33, 32, 32, 32, 1, 1}, 3, trial.size,
                  [](const Context& on, const Parts& p) {
                      return ufsecp::frost_verify(on, {p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7]});
                  });
}

void keys(Trial& trial) {
    const Work work = [](const Context& context, const Operands& in) {
        Bytes<33> sum{};
        const Blob summed = codes(sum_keys(context, column(in[1], 32), column(in[0], 33), sum));
        return join({codes(validate_keys(context, column(in[0], 33))), summed, {sum.begin(), sum.end()}});
    };
    const KnownSigner k;
    const Blob scalars = join({k.message, k.secret, k.secret});
    const Blob sum = hex("034bdd4b81044382f0a5afbc4c628a84137b75936d13bb5a1087e895dc5a925510");
    trial.known(work, {repeat(k.key, 2), items(scalars, 32, 0, 2)}, join({Blob(4, SECANT_VALID), sum}));
    trial.negative(work, {join({k.key, k.key, {2}, k.off_curve}), scalars},
                   join({repeat({SECANT_VALID, SECANT_VALID, SECANT_MALFORMED}, 2), sum}));
    trial.compare(work, {mixed_keys(trial, 4 * trial.size), mixed_scalars(trial, 4 * trial.size)});
}

/// Signings of two, in which every commitment and signer's key is the known key.
void frost(Trial& trial) {
    const KnownSigner k;
    const Work work = [&](const Context& context, const Operands& in) {
        const std::vector<size_t> signers(in[0].size() / 64, 2);
        const Blob points = repeat(k.key, 2 * signers.size()), messages = repeat(k.message, signers.size());
        const Column each = column(points, 33);
        return codes(frost_verify_shares(context, {signers, {points.data(), signers.size(), 33}, column(messages, 32)},
                                         {column(in[1], 32), each, each, each, column(in[0], 32)}));
    };
    const Blob identifiers = join({k.message, k.secret});
    const Blob shares = join({hex("d0d0acf9bff396e992f93533f4159e3852ed240214cddde240bd54f81ad58072"),
                              hex("72c0209d3869bbd4b1d2d4127d4e3b823d97e2c4b69a54bb28ec3d4107a3b9af")});
    trial.known(work, {shares, identifiers}, {SECANT_VALID, SECANT_VALID});
    trial.negative(work, {flipped(shares), identifiers}, {SECANT_INVALID, SECANT_VALID});
    trial.compare(work, {damaged(repeat(shares, trial.size / 2), 64, trial.random),
                         damaged(repeat(identifiers, trial.size / 2), 64, trial.random)});
}

void traces(Trial& trial) {
    const KnownSigner k;
    const auto check = [&](decltype(ecdsa_trace)* trace, size_t bytes, const Blob& key, const Blob& signature,
                           const char* digest) {
        const Work work = [&](const Context& context, const Operands& in) {
            const size_t count = in[0].size() / 32;
            const Blob same_key = repeat(key, count);
            Blob out;
            const Blob verdicts = codes(trace(context, column(in[0], 32), column(same_key, key.size()),
                                              column(in[1], 64), output(out, count, bytes), {}));
            return join({verdicts, out});
        };
        trial.known(digested(trial, work), {k.message, signature}, hex(digest));
        trial.compare(work,
                      {mixed_scalars(trial, trial.size), damaged(repeat(signature, trial.size), 64, trial.random)});
    };
    check(ecdsa_trace, SECANT_ECDSA_TRACE_BYTES, k.key, k.ecdsa,
          "0c932c8f06a424647a38bc501b33e9538ff21319c5bc10177e3196aef2f76aa6");
    check(schnorr_trace, SECANT_SCHNORR_TRACE_BYTES, k.x, k.schnorr,
          "04b6530bd06382fcb8d36f28e74d50f91019957ed7e67d03e47cee054065f64b");
}

}  // namespace

std::vector<Operation> proof_operations() {
    constexpr Secrecy secrecy = Secrecy::public_only;
    constexpr Scope scope = Scope::secp256k1;
    return {{"keys-sum", secrecy, scope, keys}, {"taproot", secrecy, scope, taproot},
            {"dleq", secrecy, scope, dleq},     {"frost", secrecy, scope, frost},
            {"traces", secrecy, scope, traces}, {"ufsecp-proofs", secrecy, scope, ufsecp_proofs}};
}

}  // namespace secant::cli::audit
