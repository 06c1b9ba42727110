#include "protocols/groth16/blinding.hpp"

#include "device/at_exit.hpp"
#include "device/wipe.hpp"
#include "ec/sizes.h"
#include "protocols.modules.hpp"
#include "protocols/groth16/blinding.kernels.hpp"
#include "runtime/random.hpp"

namespace secant::groth16 {
namespace {

template <class Object>
void wipe(Object& object) {
    device::wipe({reinterpret_cast<uint8_t*>(&object), sizeof object});
}

}  // namespace

Blinding::Blinding(Runtime& host, const ProvingKey& key) : host_(host), key_(key) {
    for (Seed* seed : {&secrets_.rho, &secrets_.sigma}) runtime::fill_random(std::as_writable_bytes(std::span(*seed)));
    combine(key.g1, {&secrets_.rho}, {key.delta1.data(), key.alpha.data()}, secrets_.a);
    combine(key.g2, {&secrets_.sigma}, {key.delta2.data(), key.beta2.data()}, secrets_.b);
}

Blinding::Secrets::~Secrets() { wipe(*this); }

void Blinding::combine(const ec::Group& group, std::initializer_list<const Seed*> seeds,
                       const std::vector<const uint8_t*>& points, Point& sum, uint8_t* plain) const {
    const size_t size = group.affine_bytes();
    Execution execution(host_, {}, {.secret = true});
    const Pointer terms = execution.gather(points.size(), size, [&](size_t i) { return Bytes(points[i], size); });
    const Pointer factors =
        execution.gather(seeds.size(), sizeof(Seed), [&](size_t i) { return Bytes(*seeds.begin()[i]); });
    const Pointer results = execution.scratch(2 * size);
    execution.launch(group.module(host_, modules::groth16_blinding), kernels::combine_points, 1, results,
                     results + size, terms, factors, narrow(seeds.size()), narrow(points.size()),
                     execution.scratch(multiples_coordinates * group.coordinate_bytes));
    execution.deliver(Array::on_host(sum.data(), 1, size), results);
    if (plain != nullptr) execution.deliver(Array::on_host(plain, 1, size), results + size);
    execution.wait();
}

std::vector<uint8_t> Blinding::proof(std::span<const Sums* const> shares) const {
    const auto and_sums = [&](std::vector<const uint8_t*> points, std::initializer_list<Query> of) {
        for (const Sums* share : shares)
            for (const Query query : of) points.push_back(share->points[query].data());
        return points;
    };
    const size_t size = key_.g1.affine_bytes();
    std::vector<uint8_t> proof(4 * size);
    std::array<Point, 3> made{};
    const device::AtExit wiped([&] { wipe(made); });
    auto& [a, b1, other] = made;
    combine(key_.g1, {}, and_sums({secrets_.a.data()}, {query_a}), a, proof.data());
    combine(key_.g2, {}, and_sums({secrets_.b.data()}, {query_b2}), other, proof.data() + size);
    combine(key_.g1, {}, and_sums({key_.beta1.data()}, {query_b1}), b1);
    combine(key_.g1, {&secrets_.sigma, &secrets_.rho}, and_sums({a.data(), b1.data()}, {query_c, query_h}), other,
            proof.data() + 3 * size);
    device::declassify(proof.data(), proof.size());
    return proof;
}

}  // namespace secant::groth16
