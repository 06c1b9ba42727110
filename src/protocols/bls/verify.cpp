// Sets are ordered by message and cut into groups. With a random weight w for each set, a group holds if
//
//     Π over its messages of e(Σ w·key, H(message)) = e(G, Σ w·signature),
//
// which one with an invalid set does once in 2⁶⁴ times. The sets of a group that fails are tried alone, so no input
// costs more than those two rounds.
#include "protocols/bls/verify.hpp"

#include <cstring>

#include "device/threads.hpp"
#include "pairing/pairing.hpp"
#include "protocols/bls/hashing.hpp"
#include "protocols/bls/weighted_sums.hpp"
#include "runtime/random.hpp"

namespace secant::bls {
namespace {

using pairing::with_unprepared;

constexpr std::string_view tag = "BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";

/// On a CPU a group's final exponentiation is a twentieth of its work, or less. A GPU tries a few thousand sets alone
/// as quickly as one, and its host finishes the groups soonest if each core has one.
size_t group_length(const runtime::Runtime& runtime, size_t sets) {
    if (!runtime.properties().is_gpu) return 64;
    return std::clamp<size_t>(ceil_div(sets, device::hardware_threads()), 1024, 4096);
}

/// What all equations need.
struct Scheme {
    explicit Scheme(runtime::Runtime& runtime)
        : pairing(runtime, codegen::open_curve("bls12-381")), generator(pairing.g1.generator(true)) {}

    static const Scheme& on(runtime::Runtime& runtime) {
        return runtime.kernels.once(&tag, [&] { return Scheme(runtime); });
    }

    std::vector<uint8_t> hashes(Placement& placement, const Column& messages, size_t count) const {
        std::vector<uint8_t> points(count * pairing.g2.affine_bytes());
        placement.run(count, [&](Execution& execution) {
            Hasher(execution, pairing.g2)
                .hash(runtime::text_bytes(tag), messages, Array::of(points, pairing.g2.affine_bytes(), layout_stored));
        });
        // Infinity would make any key's pairing 1.
        for (size_t i = 0; i < count; ++i)
            if (is_infinity(point_at(points, pairing.g2, i)))
                placement.execution.runtime.device.refuse("it left a message without a hash");
        return points;
    }

    pairing::Pairing pairing;
    std::vector<uint8_t> generator;
};

/// Products that are 1 if Π e(key, hash) = e(G, signature).
class Equations {
public:
    /// The hashes and signatures are in the order in which `add_pair` and `close` count them.
    Equations(const Scheme& scheme, Bytes hashes, Bytes signatures, size_t pairs)
        : scheme_(scheme), first_signature_(hashes.size() / scheme.pairing.g2.affine_bytes()) {
        g1_.reserve(pairs * scheme.generator.size());
        g2_.reserve(hashes.size() + signatures.size());
        append(g2_, hashes);
        append(g2_, signatures);
    }

    void add_pair(Bytes key, size_t hash) {
        append(g1_, key);
        products_.partners.push_back(with_unprepared(hash));
    }
    void close(size_t signature) {
        append(g1_, scheme_.generator);
        products_.partners.push_back(with_unprepared(first_signature_ + signature) | partner_negated);
        products_.ends.push_back(products_.partners.size());
    }
    std::vector<secant_verdict> judge(Placement& placement) {
        products_.g1 = g1_;
        products_.unprepared = g2_;
        return scheme_.pairing.are_one(placement, products_);
    }

private:
    const Scheme& scheme_;
    size_t first_signature_;
    std::vector<uint8_t> g1_, g2_;
    pairing::Products products_;
};

/// Some sets, on their way to their verdicts.
class Slice {
public:
    Slice(Placement& placement, const Sets& sets, size_t count)
        : placement_(placement), scheme_(Scheme::on(placement.execution.runtime.host())) {
        placement.overlap(count, 2, [&](Placement& on, size_t part) {
            if (part == 0)
                prepare_claims(on, sets, count);
            else
                signatures_.emplace(on, g2(), ec::Items::of(sets.signatures, 0, count));
        });
        for (size_t i = 0; i < count; ++i) lower_to(verdicts_[i], signatures_->verdicts[i].code);
        std::erase_if(claims_, [&](const Claim& claim) { return verdicts_[claim.set].code != SECANT_VALID; });
    }

    std::vector<secant_verdict> judge() {
        if (claims_.size() == 1) judge_alone(claims_);
        if (claims_.size() > 1) judge_groups();
        return verdicts_;
    }

private:
    /// A set that only its equation can still reject.
    struct Claim {
        uint32_t set, hash;
        uint64_t start = 0;  ///< of its message, which mostly decides the order
    };

    const ec::Group& g1() const { return scheme_.pairing.g1; }
    const ec::Group& g2() const { return scheme_.pairing.g2; }
    Bytes key(size_t set) const { return point_at(keys_->points, g1(), set); }

    /// All that needs no decoded signature.
    void prepare_claims(Placement& on, const Sets& sets, size_t count) {
        verdicts_ = keys_.emplace(on, sets.keys, count).verdicts;
        claims_.reserve(count);
        for (size_t i = 0; i < count; ++i) {
            const bool has_no_signature = has_infinity_flag(sets.signatures[i]);
            if (keys_->is_empty[i] && has_no_signature && sets.allows_no_keys) continue;
            if (has_no_signature || is_infinity(key(i))) lower_to(verdicts_[i], SECANT_INVALID);
            if (verdicts_[i].code == SECANT_VALID) claims_.push_back({narrow(i), 0});
        }
        hash_messages(on, sets.messages);
        weights_.resize(claims_.size() > 1 ? claims_.size() : 0);
        runtime::fill_random(std::as_writable_bytes(std::span(weights_)));
        std::ranges::replace(weights_, 0, 1);
    }

    /// Orders the claims by their messages, and hashes each of those once.
    void hash_messages(Placement& on, const Column& messages) {
        for (Claim& claim : claims_)
            if (const Bytes message = messages[claim.set]; message.size() >= sizeof claim.start)
                std::memcpy(&claim.start, message.data(), sizeof claim.start);
        const auto is_before = [&](const Claim& a, const Claim& b) {
            if (a.start != b.start) return a.start < b.start;
            const Bytes first = messages[a.set], second = messages[b.set];
            if (first.size() != second.size() || first.empty()) return first.size() < second.size();
            return std::memcmp(first.data(), second.data(), first.size()) < 0;
        };
        if (!std::ranges::is_sorted(claims_, is_before)) std::ranges::sort(claims_, is_before);
        std::vector<secant_bytes> distinct;
        for (size_t i = 0; i < claims_.size(); ++i) {
            const Bytes message = messages[claims_[i].set];
            if (i == 0 || is_before(claims_[i - 1], claims_[i])) distinct.push_back({message.data(), message.size()});
            claims_[i].hash = narrow(distinct.size() - 1);
        }
        hashes_ = scheme_.hashes(on, Column(distinct.data()), distinct.size());
    }

    /// Whether each group holds.
    std::vector<bool> try_groups(size_t length) {
        ec::Terms keys, signatures;
        keys.weights = std::move(weights_);
        keys.weights.resize(claims_.size());
        keys.indices.reserve(claims_.size());
        for (size_t i = 0; i < claims_.size(); ++i) {
            const bool ends_group = (i + 1) % length == 0 || i + 1 == claims_.size();
            keys.indices.push_back(claims_[i].set);
            if (ends_group || claims_[i + 1].hash != claims_[i].hash) keys.end_sum();
            if (ends_group) signatures.ends.push_back(i + 1);
        }
        signatures.indices = keys.indices;
        signatures.weights = keys.weights;
        std::vector<uint8_t> key_sums, signature_sums;
        placement_.overlap(claims_.size(), 2, [&](Placement& on, size_t part) {
            if (part == 0)
                signature_sums = weighted_sums(on, g2(), signatures_->points, signatures);
            else
                key_sums = weighted_sums(on, g1(), keys_->points, keys);
        });

        Equations equations(scheme_, hashes_, signature_sums, keys.ends.size() + signatures.ends.size());
        for (size_t sum = 0, group = 0; sum < keys.ends.size(); ++sum) {
            equations.add_pair(point_at(key_sums, g1(), sum), claims_[keys.ends[sum] - 1].hash);
            if (keys.ends[sum] == signatures.ends[group]) equations.close(group++);
        }
        std::vector<bool> holds;
        // Sums that were never computed are infinity, and their equation would hold.
        for (const secant_verdict verdict : equations.judge(placement_))
            holds.push_back(verdict.code == SECANT_VALID && !is_infinity(point_at(signature_sums, g2(), holds.size())));
        return holds;
    }

    void judge_groups() {
        runtime::Runtime& runtime = placement_.execution.runtime;
        const size_t length = ceil_div(claims_.size(), ceil_div(claims_.size(), group_length(runtime, claims_.size())));
        std::vector<bool> is_explained = try_groups(length);
        std::vector<Claim> doubted;
        for (size_t i = 0; i < claims_.size(); ++i)
            if (!is_explained[i / length]) doubted.push_back(claims_[i]);
        if (doubted.empty()) return;
        judge_alone(doubted);
        for (size_t i = 0; i < claims_.size(); ++i)
            if (verdicts_[claims_[i].set].code != SECANT_VALID) is_explained[i / length] = true;
        if (std::count(is_explained.begin(), is_explained.end(), false) != 0)
            runtime.device.refuse("BLS signatures that it finds valid alone fail together");
    }

    void judge_alone(const std::vector<Claim>& claims) {
        Equations equations(scheme_, hashes_, signatures_->points, 2 * claims.size());
        for (const Claim& claim : claims) {
            equations.add_pair(key(claim.set), claim.hash);
            equations.close(claim.set);
        }
        const std::vector<secant_verdict> found = equations.judge(placement_);
        for (size_t i = 0; i < claims.size(); ++i) verdicts_[claims[i].set] = found[i];
    }

    Placement& placement_;
    const Scheme& scheme_;
    std::optional<Sums> keys_;
    std::optional<Decoded> signatures_;
    std::vector<secant_verdict> verdicts_;
    std::vector<Claim> claims_;
    std::vector<uint8_t> hashes_;
    std::vector<uint64_t> weights_;  ///< at least one for each claim, if there are several
};

void load_all_kernels(Placement& placement) {
    const Scheme& scheme = Scheme::on(placement.execution.runtime.host());
    for (const ec::Group* group : {&scheme.pairing.g1, &scheme.pairing.g2}) {
        load_kernels(placement, *group);
        load_weighted_sums(placement, *group);
    }
    Equations(scheme, scheme.hashes(placement, {}, 0), {}, 0).judge(placement);
}

}  // namespace

void verify(Execution& execution, const Sets& sets, size_t count, secant_verdict* verdicts) {
    Placement placement(execution);
    execution.progress.begin(count);
    if (count == 0) Placement::warm_up(execution, load_all_kernels);
    for (size_t first = 0, now = 0; first < count; first += now) {
        now = sets.keys.slice_end(execution.runtime, first, count) - first;
        const std::vector<secant_verdict> found = Slice(placement, sets.from(first), now).judge();
        placement.confirm_rejections(found, "a BLS signature", [&](Placement& cpu, size_t i) {
            return Slice(cpu, sets.from(first + i), 1).judge()[0];
        });
        std::ranges::copy(found, verdicts + first);
        execution.progress.advance(now);
    }
}

secant_verdict aggregate_verify(Execution& execution, size_t count, const Column& messages, const Column& keys,
                                Bytes signature) {
    const Scheme& scheme = Scheme::on(execution.runtime.host());
    const auto judge = [&](Placement& on, size_t) {
        const Decoded signers(on, scheme.pairing.g1, ec::Items::of(keys, 0, count)),
            sum(on, scheme.pairing.g2, ec::Items::of({signature.data(), signature.size(), 0}, 0, 1));
        secant_verdict verdict = sum.verdicts[0];
        for (const secant_verdict of_key : signers.verdicts) lower_to(verdict, of_key.code);
        if (count == 0) lower_to(verdict, SECANT_INVALID);
        if (verdict.code != SECANT_VALID) return verdict;
        Equations equations(scheme, scheme.hashes(on, messages, count), sum.points, count + 1);
        for (size_t i = 0; i < count; ++i) equations.add_pair(point_at(signers.points, scheme.pairing.g1, i), i);
        equations.close(0);
        return equations.judge(on)[0];
    };
    Placement placement(execution);
    execution.progress.begin(1);
    if (count == 0) Placement::warm_up(execution, load_all_kernels);
    const secant_verdict verdict = judge(placement, 0);
    placement.confirm_rejections({&verdict, 1}, "an aggregate BLS signature", judge);
    execution.progress.advance(1);
    return verdict;
}

}  // namespace secant::bls
