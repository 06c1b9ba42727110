#include "bench/blst.hpp"

#include <random>

#include "secant/bls.hpp"

namespace secant::cli::bench {
namespace {

constexpr int success = 0;
constexpr size_t weight_bits = 64;

/// Large enough for a Jacobian point, or a value of Fp12.
using Opaque = std::array<uint64_t, 72>;

/// Its lists of points and of scalars: with one pointer, they lie one after another.
std::array<const void*, 2> contiguous(const void* first) { return {first, nullptr}; }

}  // namespace

bool Blst::read_key(const Bytes<48>& compressed, Key& key) const {
    return call<int>("blst_p1_uncompress", &key, &compressed) == success &&
           !call<bool>("blst_p1_affine_is_inf", &key) && call<bool>("blst_p1_affine_in_g1", &key);
}

template <class Point>
Point Blst::sum(char group, std::span<const Point> points, const std::vector<uint64_t>& weights) const {
    const std::string prefix = std::string("blst_p") + group, msm = prefix + "s_mult_pippenger";
    std::vector<uint64_t> scratch(call<size_t>(msm + "_scratch_sizeof", points.size()) / 8 + 1);
    Opaque jacobian{};
    call<void>(msm, &jacobian, contiguous(points.data()).data(), points.size(), contiguous(weights.data()).data(),
               weight_bits, scratch.data());
    Point affine{};
    call<void>(prefix + "_to_affine", &affine, &jacobian);
    return affine;
}

bool Blst::verify(std::span<const Bytes<32>> messages, std::span<const Key> keys,
                  std::span<const Bytes<96>> signatures) const {
    if (keys.empty()) return true;
    std::vector<Signature> points(keys.size());
    std::vector<uint64_t> weights(keys.size());
    std::ranges::generate(weights, std::mt19937_64(std::random_device()()));
    for (size_t i = 0; i < points.size(); ++i)
        if (call<int>("blst_p2_uncompress", &points[i], &signatures[i]) != success ||
            !call<bool>("blst_p2_affine_in_g2", &points[i]))
            return false;

    std::vector<uint64_t> pairing(call<size_t>("blst_pairing_sizeof") / 8 + 1);
    call<void>("blst_pairing_init", pairing.data(), true, bls_signature_tag.data(), bls_signature_tag.size());
    const auto add = [&](const Key& key, const Signature& signature, size_t i, size_t bits) {
        return call<int>("blst_pairing_mul_n_aggregate_pk_in_g1", pairing.data(), &key, &signature, &weights[i], bits,
                         &messages[i], sizeof messages[i], nullptr, size_t{0}) == success;
    };
    if (std::ranges::count(messages, messages[0]) == std::ssize(messages)) {
        if (!add(sum('1', keys, weights), sum<Signature>('2', points, weights), 0, 0)) return false;
    } else {
        for (size_t i = 0; i < keys.size(); ++i)
            if (!add(keys[i], points[i], i, weight_bits)) return false;
    }
    call<void>("blst_pairing_commit", pairing.data());
    return call<bool>("blst_pairing_finalverify", pairing.data(), nullptr);
}

bool Blst::product_is_one(std::span<const Key> g1, std::span<const Signature> g2) const {
    for (size_t i = 0; i < g1.size(); ++i)
        if (!call<bool>("blst_p1_affine_in_g1", &g1[i]) || !call<bool>("blst_p2_affine_in_g2", &g2[i])) return false;
    Opaque value{};
    call<void>("blst_miller_loop_n", &value, contiguous(g2.data()).data(), contiguous(g1.data()).data(), g1.size());
    call<void>("blst_final_exp", &value, &value);
    return call<bool>("blst_fp12_is_one", &value);
}

}  // namespace secant::cli::bench
