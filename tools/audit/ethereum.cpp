// BLS signatures, hashing to their groups, and the senders of transactions. The known answers are of KnownSigner's
// secret and message, and were computed apart from this library.
#include <numeric>

#include "audit/known_signer.hpp"
#include "common/bls_signers.hpp"
#include "common/signed_transactions.hpp"
#include "secant/pairing.hpp"
#include "secant/transactions.hpp"

namespace secant::cli::audit {
namespace {

struct KnownValidator {
    Blob message = KnownSigner().message;
    Blob key = hex("8a7873e3e192a4fda657833cabbca4820ca6d4f1a1c0129f7582e3f48ecb9063b0629ea9dc56b7ffdc9b8c7f2679cdb5");
    Blob signature =
        hex("b119216b51df1077120cf7898fd0e97fa78b592ab5ce803784e6fe1be42e1359ee8da5418e362f8565d0e622e1ad1cb6"
            "0240bf2ea31349243dd503249a8e27c8309a56b5b00b7f6d03c0e7cb67eab57ef26206d118a7c6669c140295f091c63e");
    /// Each added to itself.
    Blob double_key =
        hex("916b789dcba4f87479012c339bbe4b6d66c417808f5de003e0b9aca41b397bf03d0a8feaffd2c80309ef5452c6fdba29");
    Blob double_signature =
        hex("83de3fc7727942cf4dc3a21ff8b861cbe5fb8786bf4b2b3c0ac09acb5b011699bbdd3f25d8a698a25283f8d330298eab"
            "09ab4dbe1820334e3baa6ae03454822cd9d6d4c8f23966526cd31bac77aa06e463a22eca1de9f46baa047d067acfa1a1");
};

template <size_t Size>
Blob joined(const std::vector<Bytes<Size>>& items) {
    return {items.front().data(), items.front().data() + items.size() * Size};
}

/// Pairings take the CPU a hundred times as long as the other operations' items.
size_t sets_in(const Trial& trial) { return trial.size / 3; }

void hash_to_curve(Trial& trial) {
    for (const auto& [which, known] :
         {std::pair(Group::g1, "889ef8740014dbf4bc6033d6d82f0a19"), {Group::g2, "b972113df928c67b534abf38d078dbd3"}}) {
        const CurveGroup group(trial.group.curve, which);
        const Work work = [&](const Context& context, const Operands& in) {
            const size_t count = in[0].size() / 32;
            Blob points(count * group.point_bytes());
            bls_hash_to_curve(context, group.group, "audit", column(in[0], 32), {points.data(), count});
            return count == 1 ? items(compress_points(trial.cpu, group, {points.data(), 1}), 16, 0) : points;
        };
        trial.known(work, {KnownSigner().message}, hex(known));
        trial.compare(work, {random_bytes(trial.random, 32 * sets_in(trial))});
    }
}

void aggregate(Trial& trial) {
    const KnownValidator k;
    for (const auto& [size, one, twice] :
         {std::tuple(size_t{48}, k.key, k.double_key), {96, k.signature, k.double_signature}}) {
        const Work work = [size = size](const Context& context, const Operands& in) {
            Blob sum;
            const auto add = size == 48 ? bls_aggregate_keys : bls_aggregate_signatures;
            const Blob verdict = codes(add(context, column(in[0], in[0].size()), output(sum, 1, size), {}));
            return join({verdict, sum});
        };
        trial.known(work, {repeat(one, 2)}, join({{SECANT_VALID}, twice}));
        trial.compare(work, {repeat(join({one, twice, one}), sets_in(trial))});
    }
}

void verify(Trial& trial) {
    const Work work = [](const Context& context, const Operands& in) {
        return codes(bls_verify(context, column(in[0], 32), column(in[1], 48), column(in[2], 96)));
    };
    const KnownValidator k;
    trial.known(work, {repeat(k.message, 2), join({k.key, k.double_key}), join({k.signature, k.double_signature})},
                {SECANT_VALID, SECANT_VALID});
    // The last two would pass if they were only added.
    trial.negative(work,
                   {join({flipped(k.message), repeat(k.message, 4)}),
                    join({repeat(k.key, 2), {0xc0}, Blob(47), k.key, k.double_key}),
                    join({k.signature, Blob(96), k.signature, k.double_signature, k.signature})},
                   {SECANT_INVALID, SECANT_MALFORMED, SECANT_INVALID, SECANT_INVALID, SECANT_INVALID});

    const size_t n = sets_in(trial);
    const BlsSigners signers(trial.cpu, n, trial.random());
    const Blob messages = join({random_bytes(trial.random, 32 * (n / 2)), repeat(k.message, n - n / 2)}),
               keys = joined(signers.keys), signatures = joined(signers.sign(column(messages, 32)));
    trial.known(work, {messages, keys, signatures}, Blob(n, SECANT_VALID));
    trial.compare(work, {damaged(messages, 32, trial.random), damaged(keys, 48, trial.random),
                         damaged(signatures, 96, trial.random)});
}

void verify_committee(Trial& trial) {
    const size_t n = sets_in(trial) / 8 * 8 + 16;
    const BlsSigners signers(trial.cpu, n, trial.random());
    const Blob message = KnownSigner().message, bits = random_bytes(trial.random, n / 8);
    std::vector<uint32_t> members(n), present;
    std::iota(members.begin(), members.end(), 0);
    std::ranges::copy_if(members, std::back_inserter(present),
                         [&](uint32_t i) { return (bits[i / 8] >> i % 8 & 1) != 0; });
    const Blob signature = joined(signers.sign(column(message, 32), std::array{std::span<const uint32_t>(present)}));
    const Work work = [&](const Context& context, const Operands& in) {
        const BlsKeys table(context);
        return join({codes(table.append(signers.keys)),
                     codes(table.verify_committees(column(message, 32), std::array{std::span<const uint32_t>(members)},
                                                   column(in[0], n / 8), column(signature, 96)))});
    };
    trial.known(work, {bits}, Blob(n + 1, SECANT_VALID));
    trial.negative(work, {flipped(bits)}, join({Blob(n, SECANT_VALID), {SECANT_INVALID}}));
}

void senders(Trial& trial) {
    // The operands are the transactions joined, and backwards, so that a planted fault is in an s.
    const auto recovering = [](const std::vector<Blob>& like) -> Work {
        return [like](const Context& context, const Operands& in) {
            const Blob all = reversed(in[0], in[0].size());
            std::vector<std::span<const uint8_t>> raw;
            for (size_t i = 0, at = 0; i < like.size(); at += like[i++].size())
                raw.push_back(std::span(all).subspan(at, like[i].size()));
            Blob hashes, addresses;
            const Blob verdicts = codes(
                transaction_senders(context, raw, output(hashes, raw.size(), 32), output(addresses, raw.size(), 20)));
            return join({verdicts, hashes, addresses});
        };
    };
    const auto operands = [](const std::vector<Blob>& raw) {
        Blob all;
        for (const Blob& one : raw) all.insert(all.end(), one.begin(), one.end());
        return Operands{reversed(all, all.size())};
    };
    const Blob known = hex(
                   "02f862010101028252089411111111111111111111111111111111111111110380c001a0027728aa96cdca46766820bc"
                   "71086a0bb3a122a28f051604a98192a34ab8421ea03ace95702460b3c8bb19ad13eed21741acab06df5c33da9fd6b427"
                   "f3b281d5ec"),
               hash = hex("6057fe041eb1dc0c5f142b2de4355ca919bd3c2965a46d29edaa7c362e88294f");
    const std::vector<Blob> with_bad{join({known, {0}}), known};
    trial.known(recovering({known}), operands({known}), join({{SECANT_VALID}, hash, KnownSigner().address}));
    trial.negative(recovering(with_bad), operands(with_bad),
                   join({{SECANT_MALFORMED, SECANT_VALID}, Blob(32), hash, Blob(20), KnownSigner().address}));
    const SignedTransactions made(trial.cpu, 2 * trial.size, trial.random(), [](size_t i) { return i * 37 % 601; });
    trial.known(recovering(made.raw), operands(made.raw),
                join({Blob(made.raw.size(), SECANT_VALID), joined(made.hashes), joined(made.senders)}));
}

}  // namespace

std::vector<Operation> ethereum_operations() {
    return {{"bls-hash-to-curve", Secrecy::public_only, Scope::bls12_381, hash_to_curve},
            {"bls-aggregate", Secrecy::public_only, Scope::bls12_381, aggregate},
            {"bls-verify", Secrecy::public_only, Scope::bls12_381, verify},
            {"bls-committees", Secrecy::public_only, Scope::bls12_381, verify_committee},
            {"senders", Secrecy::public_only, Scope::secp256k1, senders}};
}

}  // namespace secant::cli::audit
