#include "common/bls_signers.hpp"

#include <random>

#include "secant/pairing.hpp"

namespace secant::cli {
namespace {

template <size_t Size>
std::vector<Bytes<Size>> compressed(const Context& context, const CurveGroup& group, const PointArray& points) {
    std::vector<Bytes<Size>> items(points.size());
    check(secant_points_compress(context.handle(), group.curve.handle(), group.id(), points.get(),
                                 Output(items).of(items.size()), nullptr));
    return items;
}

}  // namespace

BlsSigners::BlsSigners(Context context, size_t count, uint64_t seed) : context_(std::move(context)), secrets_(count) {
    std::mt19937_64 random(seed);
    for (Scalar& secret : secrets_) secret[0] = random() | 1;
    std::vector<Bytes<96>> points(count);
    multiply_generator_var(context_, curve_, {secrets_.data(), count}, {points.data(), count});
    keys = compressed<48>(context_, curve_, {points.data(), count});
}

std::vector<Bytes<96>> BlsSigners::sign(const Column& messages) const {
    return sign_with(messages, std::span(secrets_).first(messages.size()));
}

std::vector<Bytes<96>> BlsSigners::sign(const Column& messages, BlsKeys::Indices signers) const {
    std::vector<Scalar> sums(signers.size());
    for (size_t i = 0; i < sums.size(); ++i)
        for (const uint32_t signer : signers[i]) {
            sums[i][0] += secrets_[signer][0];
            sums[i][1] += sums[i][0] < secrets_[signer][0] ? 1 : 0;
        }
    return sign_with(messages, sums);
}

std::vector<Bytes<96>> BlsSigners::sign_with(const Column& messages, std::span<const Scalar> secrets) const {
    const size_t count = secrets.size();
    const CurveGroup g2(curve_, Group::g2);
    std::vector<Bytes<192>> hashes(count), products(count);
    bls_hash_to_curve(context_, Group::g2, bls_signature_tag, messages, {hashes.data(), count});
    multiply_points_unchecked_var(context_, g2, {secrets.data(), count}, {hashes.data(), count},
                                  {products.data(), count});
    return compressed<96>(context_, g2, {products.data(), count});
}

}  // namespace secant::cli
