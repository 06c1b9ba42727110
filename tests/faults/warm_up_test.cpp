// A call without items loads all that later ones use. runtime/operations_test.cpp has the operations with descriptions.
#include <gtest/gtest.h>

#include <map>

#include "faults/simulation.hpp"
#include "secant/secant.hpp"
#include "support/numbers.hpp"

namespace secant::test {
namespace {

using Call = std::function<void(const Context&, size_t count)>;

TEST(WarmUp, LeavesNothingToLoadOnAGpu) {
    const Curve curve("bn254");
    const Blob zeros(1 << 20);
    Blob out(zeros.size());
    const uint8_t* const in = zeros.data();
    const std::map<std::string, Call> calls{
        {"MSM",
         [&](const Context& on, size_t n) {
             (void)msm(on, {curve, {in, n}}, {in, n});
         }},
        {"generator",
         [&](const Context& on, size_t n) {
             multiply_generator_var(on, curve, {in, n}, {out.data(), n});
         }},
        {"NTT",
         [&](const Context& on, size_t n) {
             check(secant_ntt(on.handle(), curve.handle(), 4, n, {in, nullptr, 0}, {out.data(), nullptr, 0}, nullptr,
                              nullptr));
         }},
        {"inversion",
         [&](const Context& on, size_t n) {
             Polynomials(on, curve, Form::plain).invert(std::span(in, 32 * n), std::span(out.data(), 32 * n));
         }},
        {"hash",
         [&](const Context& on, size_t n) {
             hash_all(on, Hash::sha256, {in, n, 32}, {out.data(), n, 32});
         }},
        {"AEAD",
         [&](const Context& on, size_t n) {
             (void)aead_seal(on, {in, n, 32}, {in, n, 12}, {in, n, 8}, Rooms(out.data(), n, 24));
         }},
        {"BIP-352 tweaks",
         [&](const Context& on, size_t n) {
             (void)bip352_tweaks(on, {in, n, 33}, {in, n, 36}, {out.data(), n, 33});
         }},
        {"sum of keys", [&](const Context& on, size_t n) {
             check(secant_keys_sum(on.handle(), n, {in, 32, 0, nullptr}, {in, 33, 0, nullptr}, out.data(),
                                   reinterpret_cast<secant_verdict*>(&out[33]), nullptr));
         }}};
    for (const auto& [name, call] : calls) {
        const Context gpu("cuda", 4 << 20);
        const size_t before = secant_simulation_state().modules;
        call(gpu, 0);
        const size_t warm = secant_simulation_state().modules;
        EXPECT_GT(warm, before) << name;
        for (const size_t count : {1, 3000}) call(gpu, count);
        EXPECT_EQ(secant_simulation_state().modules, warm) << name;
    }
}

}  // namespace
}  // namespace secant::test
