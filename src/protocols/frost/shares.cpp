#include "protocols/frost/shares.hpp"

#include "device/threads.hpp"
#include "hash/host.hpp"
#include "protocols/frost/shares.kernels.hpp"
#include "protocols/secp256k1/columns.hpp"
#include "protocols/secp256k1/known_answers.hpp"
#include "runtime/hex.hpp"
// It needs the types of the kernel dialect.
#include "protocols/frost/records.h"

namespace secant::secp256k1 {
namespace {

using runtime::Execution, runtime::Pointer, runtime::verdict_of;

/// Each signer's Lagrange coefficient takes two products for every other signer.
constexpr size_t most_signers = 4096;
constexpr std::string_view suite = "FROST-secp256k1-SHA256-v1";

using Wide = std::array<uint8_t, 64>;

/// Of the parts joined.
std::array<uint8_t, 32> sha256(std::initializer_list<Bytes> parts) {
    Sha256 hash = sha256_begin();
    for (const Bytes part : parts) sha256_absorb(&hash, part.data(), part.size());
    std::array<uint8_t, 32> digest{};
    sha256_store(digest.data(), sha256_finish(hash));
    return digest;
}

/// hash_to_field of RFC 9380, before its reduction: 48 bytes of expand_message_xmd.
Wide hash_to_scalar(std::string_view purpose, Bytes first, Bytes second, Bytes third) {
    std::string text = std::string(suite).append(purpose);
    text += static_cast<char>(text.size());
    const Bytes domain = runtime::text_bytes(text);
    const auto start = sha256({Wide{}, first, second, third, std::array<uint8_t, 3>{0, 48, 0}, domain});
    Wide number{};
    std::array<uint8_t, 32> block{};
    for (uint8_t i = 0; i < 2; ++i) {
        std::ranges::transform(block, start, block.begin(), std::bit_xor<>());
        block = sha256({block, std::array{static_cast<uint8_t>(i + 1)}, domain});
        std::copy_n(block.begin(), i == 0 ? 32 : 16, &number[16 + 32 * i]);
    }
    return number;
}

struct Signing {
    size_t number;          ///< in the batch
    size_t first, signers;  ///< in the chunk
    bool well_formed = false;
    std::array<uint8_t, 64> digests{};  ///< of the message and of the commitments
    Wide challenge{};
};

/// Whole signings, whose signers are on the device together.
class Signings {
public:
    Signings(Execution& execution, const FrostShares& batch, size_t first_share)
        : execution_(execution),
          module_(execution.runtime.kernels.module(modules::frost_shares)),
          generator_(generator_table(execution.runtime)),
          batch_(batch),
          base_(first_share) {}

    size_t shares() const { return owners_.size(); }

    void add(size_t number) {
        signings_.push_back({number, shares(), batch_.signers[number]});
        owners_.resize(shares() + batch_.signers[number], signings_.size() - 1);
    }

    void verify() {
        if (shares() == 0) return;
        const runtime::Progress::Uncounted uncounted(execution_.progress);
        device::parallel_for(signings_.size(), [&](size_t i) {
            const runtime::Progress::Current current(execution_.progress);
            signings_[i].well_formed = hash_lists(signings_[i]);
        });
        execution_.fit(1, [&](size_t) {
            const Pointer signers = execution_.input_scratch(shares() * frost_signer_bytes);
            commit(signers);
            challenge(signers);
            check_shares(signers);
        });
    }

private:
    bool hash_lists(Signing& signing) const {
        struct Entry {
            uint8_t identifier[32], hiding[33], binding[33];
        };
        std::vector<Entry> list(signing.signers);
        for (size_t i = 0, at = base_ + signing.first; i < list.size(); ++i, ++at)
            if (!copy_exactly(list[i].identifier, batch_.identifiers[at]) ||
                !copy_compressed(list[i].hiding, batch_.hiding[at]) ||
                !copy_compressed(list[i].binding, batch_.binding[at]))
                return false;
        std::ranges::sort(list, [](const Entry& a, const Entry& b) { return std::memcmp(&a, &b, 32) < 0; });
        const auto same_signer = [](const auto& a, const auto& b) { return std::memcmp(&a, &b, 32) == 0; };
        const Bytes encoded(reinterpret_cast<const uint8_t*>(list.data()), list.size() * sizeof list[0]);
        std::ranges::copy(
            sha256({runtime::text_bytes(suite), runtime::text_bytes("msg"), batch_.messages[signing.number]}),
            &signing.digests[0]);
        std::ranges::copy(sha256({runtime::text_bytes(suite), runtime::text_bytes("com"), encoded}),
                          &signing.digests[32]);
        return std::ranges::adjacent_find(list, same_signer) == list.end();
    }

    void commit(Pointer signers) {
        const auto pack = [&](size_t i, FrostCommitmentRecord& record) {
            const Signing& signing = signings_[owners_[i]];
            const Bytes identifier = batch_.identifiers[base_ + i];
            return signing.well_formed && copy_exactly(record.identifier, identifier) &&
                   copy_exactly(record.hiding, batch_.hiding[base_ + i]) &&
                   copy_exactly(record.binding, batch_.binding[base_ + i]) &&
                   copy_exactly(record.binding_factor,
                                hash_to_scalar("rho", batch_.group_keys[signing.number], signing.digests, identifier));
        };
        for_each_share<FrostCommitmentRecord>(kernels::keep_frost_commitments, signers, pack);
        for (size_t i = 0; i < shares(); ++i)
            if (batch_.verdicts[base_ + i].code != SECANT_VALID) signings_[owners_[i]].well_formed = false;
    }

    void challenge(Pointer signers) {
        const auto pack = [&](size_t i, FrostGroupRecord& record) {
            const Signing& signing = signings_[i];
            record.first = narrow(signing.first);
            record.signers = narrow(signing.signers);
            return signing.well_formed && copy_compressed(record.group_key, batch_.group_keys[signing.number]);
        };
        const auto unpack = [&](size_t i, const FrostGroupCommitment& commitment) {
            Signing& signing = signings_[i];
            signing.well_formed = verdict_of(commitment.verdict).code == SECANT_VALID;
            signing.challenge = hash_to_scalar("chal", commitment.point, batch_.group_keys[signing.number],
                                               batch_.messages[signing.number]);
        };
        const runtime::ItemKernel kernel{
            sizeof(FrostGroupRecord), sizeof(FrostGroupCommitment), 0,
            [&](const runtime::Chunk& chunk) { chunk.launch(module_, kernels::sum_frost_groups, signers); }};
        execution_.runtime.pipeline.run({kernel, signings_.size(), runtime::pack_each<FrostGroupRecord>(pack),
                                         runtime::unpack_each<FrostGroupCommitment>(unpack)},
                                        execution_.progress);
    }

    void check_shares(Pointer signers) const {
        const auto pack = [&](size_t i, FrostShareRecord& record) {
            const Signing& signing = signings_[owners_[i]];
            record.first = narrow(signing.first);
            record.signers = narrow(signing.signers);
            return signing.well_formed && copy_exactly(record.challenge, signing.challenge) &&
                   copy_exactly(record.share, batch_.shares[base_ + i]) &&
                   copy_compressed(record.key, batch_.keys[base_ + i]);
        };
        for_each_share<FrostShareRecord>(kernels::verify_frost_shares, signers, pack);
    }

    template <class Record, class Kernel, class Pack>
    void for_each_share(Kernel kernel, Pointer signers, Pack pack) const {
        const runtime::ItemKernel launches{sizeof(Record), 1, term_bytes, [&](const runtime::Chunk& chunk) {
                                               chunk.launch(module_, kernel, chunk.scratch, generator_.memory.at(),
                                                            generator_.width, signers, narrow(chunk.first));
                                           }};
        const auto unpack = [&](size_t i, uint8_t code) { batch_.verdicts[base_ + i] = verdict_of(code); };
        execution_.runtime.pipeline.run(
            {launches, shares(), runtime::pack_each<Record>(pack), runtime::unpack_each<uint8_t>(unpack)},
            execution_.progress);
    }

    Execution& execution_;
    const device::Module& module_;
    const runtime::Table& generator_;
    const FrostShares& batch_;
    size_t base_;
    std::vector<Signing> signings_;
    std::vector<size_t> owners_;  ///< each share's signing
};

/// One signing with two signers, whose share is right for the first.
bool gives_known_answers(runtime::Runtime& runtime) {
    const auto two = [](std::string_view first, std::string_view second) {
        return runtime::from_hex(fmt::format("{}{}", first, second));
    };
    const auto column = [](const std::vector<uint8_t>& both) {
        return runtime::Column(both.data(), both.size() / 2, both.size() / 2);
    };
    constexpr std::string_view share = "aaac2002545022ae20e87c6a733e92d4912c70098623fdab14ce14d0d1b985ca";
    const auto identifiers = two(known::number, known::point_a.substr(2)), hiding = two(known::point_a, known::point_b),
               binding = two(known::point_b, known::point_c), keys = two(known::point_c, known::point_a),
               shares = two(share, share);
    const std::array<size_t, 1> signers{2};
    std::array<secant_verdict, 2> verdicts{};
    Execution execution(runtime);
    verify_frost_shares(execution, {signers, column(binding), column(identifiers), 2, column(identifiers),
                                    column(hiding), column(binding), column(keys), column(shares), verdicts.data()});
    return verdicts[0].code == SECANT_VALID && verdicts[1].code == SECANT_INVALID;
}

}  // namespace

void verify_frost_shares(Execution& execution, const FrostShares& batch) {
    size_t left = batch.count;
    for (const size_t signers : batch.signers) {
        runtime::require(signers <= left, "the signings have more signers than there are shares");
        left -= signers;
    }
    runtime::require(left == 0, "the signings have fewer signers than there are shares");

    runtime::Runtime& runtime = execution.runtime;
    execution.progress.begin(batch.count);
    runtime.kernels.self_test(&modules::frost_shares, "FROST", [&] { return gives_known_answers(runtime); });
    const size_t enough = std::clamp<size_t>(runtime.memory.allowance(runtime::Use::chunk) / frost_signer_bytes, 1,
                                             runtime.properties().is_gpu ? 1 << 18 : 1 << 13);
    size_t next = 0, done = 0;
    do {
        Signings chunk(execution, batch, done);
        size_t passed_over = 0;
        for (; next < batch.signers.size() && chunk.shares() < enough && passed_over == 0; ++next) {
            if (batch.signers[next] <= most_signers)
                chunk.add(next);
            else
                passed_over = batch.signers[next];
        }
        chunk.verify();
        std::fill_n(batch.verdicts + done + chunk.shares(), passed_over, secant_verdict{SECANT_MALFORMED});
        done += chunk.shares() + passed_over;
        execution.progress.advance(chunk.shares() + passed_over);
    } while (done < batch.count);
}

}  // namespace secant::secp256k1
