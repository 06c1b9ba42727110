// RFC 9591's check of signature shares, for FROST(secp256k1, SHA-256).
#include "device/threads.hpp"
#include "proofs/batches.hpp"
#include "proofs/packing.hpp"

namespace secant::proofs {
namespace {

/// Each signer's Lagrange coefficient takes two products for every other signer.
constexpr size_t most_signers = 4096;
constexpr std::string_view suite = "FROST-secp256k1-SHA256-v1";

using Wide = std::array<uint8_t, 64>;

/// hash_to_field of RFC 9380, before its reduction: 48 bytes of expand_message_xmd.
Wide hash_to_scalar(std::string_view purpose, Bytes first, Bytes second, Bytes third) {
    std::string text = std::string(suite).append(purpose);
    text += static_cast<char>(text.size());
    const Bytes domain = bytes_of(text);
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
    size_t first, signers;  ///< in the piece
    bool well_formed = false;
    std::array<uint8_t, 64> digests{};  ///< of the message and of the commitments
    Wide challenge{};
};

/// Whole signings, whose signers are on the device together.
class Piece {
public:
    Piece(const Kit& kit, const FrostBatch& batch, size_t first_share) : kit_(kit), batch_(batch), base_(first_share) {}

    size_t shares() const { return owners_.size(); }

    void add(size_t number) {
        signings_.push_back({number, shares(), batch_.signers[number]});
        owners_.resize(shares() + batch_.signers[number], signings_.size() - 1);
    }

    void verify() {
        if (shares() == 0) return;
        const device::Buffer signers = kit_.device.allocate(shares() * frost_signer_bytes);
        std::atomic<bool> out_of_memory = false;
        device::parallel_for(signings_.size(), [&](size_t i) {
            try {
                signings_[i].well_formed = hash_lists(signings_[i]);
            } catch (const std::bad_alloc&) {
                out_of_memory = true;
            }
        });
        if (out_of_memory) throw std::bad_alloc();
        commit(signers);
        challenge(signers);
        check_shares(signers);
    }

private:
    bool hash_lists(Signing& signing) const {
        std::vector<std::array<uint8_t, 32 + 2 * 33>> list(signing.signers);
        for (size_t i = 0, at = base_ + signing.first; i < list.size(); ++i, ++at) {
            const std::span entry(list[i]);
            if (!copy(entry.first(32), batch_.identifiers[at]) ||
                !copy_point(entry.subspan(32, 33), batch_.hiding[at]) ||
                !copy_point(entry.last(33), batch_.binding[at]))
                return false;
        }
        std::ranges::sort(list);
        const auto same_signer = [](const auto& a, const auto& b) { return std::memcmp(&a, &b, 32) == 0; };
        const Bytes encoded(reinterpret_cast<const uint8_t*>(list.data()), list.size() * sizeof list[0]);
        const std::span digests(signing.digests);
        copy(digests.first(32), sha256({bytes_of(suite), bytes_of("msg"), batch_.messages[signing.number]}));
        copy(digests.last(32), sha256({bytes_of(suite), bytes_of("com"), encoded}));
        return std::ranges::adjacent_find(list, same_signer) == list.end();
    }

    void commit(const device::Buffer& signers) {
        const auto pack = [&](size_t i, FrostCommitmentRecord& record) {
            const Signing& signing = signings_[owners_[i]];
            const Bytes identifier = batch_.identifiers[base_ + i];
            return signing.well_formed && copy(record.identifier, identifier) &&
                   copy(record.hiding, batch_.hiding[base_ + i]) && copy(record.binding, batch_.binding[base_ + i]) &&
                   copy(record.binding_factor,
                        hash_to_scalar("rho", batch_.group_keys[signing.number], signing.digests, identifier));
        };
        run_on_kept<FrostCommitmentRecord>(kit_, task_frost_commitment, signers, shares(), pack, keep_verdict());
        for (size_t i = 0; i < shares(); ++i)
            if (batch_.verdicts[base_ + i].code != SECANT_VALID) signings_[owners_[i]].well_formed = false;
    }

    void challenge(const device::Buffer& signers) {
        const auto pack = [&](size_t i, FrostGroupRecord& record) {
            const Signing& signing = signings_[i];
            record.first = msm::narrow(signing.first);
            record.signers = msm::narrow(signing.signers);
            return signing.well_formed && copy_point(record.group_key, batch_.group_keys[signing.number]);
        };
        const auto unpack = [&](size_t i, const Result<33>& commitment) {
            Signing& signing = signings_[i];
            signing.well_formed = checked(commitment.verdict).code == SECANT_VALID;
            signing.challenge = hash_to_scalar("chal", commitment.bytes, batch_.group_keys[signing.number],
                                               batch_.messages[signing.number]);
        };
        run_on_kept<FrostGroupRecord, Result<33>>(kit_, task_frost_group, signers, signings_.size(), pack, unpack);
    }

    void check_shares(const device::Buffer& signers) const {
        const auto pack = [&](size_t i, FrostShareRecord& record) {
            const Signing& signing = signings_[owners_[i]];
            record.first = msm::narrow(signing.first);
            record.signers = msm::narrow(signing.signers);
            return signing.well_formed && copy(record.challenge, signing.challenge) &&
                   copy(record.share, batch_.shares[base_ + i]) && copy_point(record.key, batch_.keys[base_ + i]);
        };
        run_on_kept<FrostShareRecord>(kit_, task_frost_share, signers, shares(), pack, keep_verdict());
    }

    std::function<void(size_t, uint8_t)> keep_verdict() const {
        return [this](size_t i, uint8_t code) { batch_.verdicts[base_ + i] = checked(code); };
    }

    const Kit& kit_;
    const FrostBatch& batch_;
    size_t base_;
    std::vector<Signing> signings_;
    std::vector<size_t> owners_;  ///< each share's signing
};

}  // namespace

void run(const Kit& kit, const FrostBatch& batch, const secant_monitor& monitor) {
    size_t left = batch.count;
    for (const size_t signers : batch.signers) {
        device::require_argument(signers <= left, "the signings have more signers than there are shares");
        left -= signers;
    }
    device::require_argument(left == 0, "the signings have fewer signers than there are shares");

    msm::Progress progress(monitor, batch.count);
    const size_t enough = kit.fitting(frost_signer_bytes, kit.device.properties().is_gpu ? 1 << 18 : 1 << 13);
    size_t next = 0, done = 0;
    do {
        Piece piece(kit, batch, done);
        size_t passed_over = 0;
        for (; next < batch.signers.size() && piece.shares() < enough && passed_over == 0; ++next) {
            if (batch.signers[next] <= most_signers)
                piece.add(next);
            else
                passed_over = batch.signers[next];
        }
        piece.verify();
        std::fill_n(batch.verdicts + done + piece.shares(), passed_over, secant_verdict{SECANT_MALFORMED});
        done += piece.shares() + passed_over;
        progress.advance(piece.shares() + passed_over);
    } while (done < batch.count);
}

}  // namespace secant::proofs
