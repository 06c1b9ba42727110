#include "protocols/bip352/kernels.hpp"

#include "protocols.modules.hpp"
#include "protocols/bip352/scanner.hpp"
#include "protocols/secp256k1/generator.hpp"
#include "runtime/hex.hpp"

namespace secant::bip352 {
namespace {

using runtime::from_hex;

// A transaction with two inputs, computed apart from this library. Its second output is change for k = 0, and its first
// a plain payment for k = 1.
constexpr std::string_view input_keys =
    "034486b1fd0f28312015c346f83992a878f52288cd42eb3ab8037868a5f89e238203d3ff62a4f2b54987a67061bed941bbb7"
    "22686e97961436c33231ca183d271ffe";
constexpr std::string_view outpoint = "ab530a13e45914982b79f9b7e3fba994cfd1f3fb22f71cea1afbf02b460c6d1d00000000";
constexpr std::string_view tweak = "023e60a972bca2f06b7960cb5b3c0510a3d285aaefc08da76923a71d3fe613db75";
constexpr std::string_view outputs =
    "5be7b84e6d27be2944e3519b26acf19cfe7fb24ad2a452538a0b538cd4f55f7474859f2a94042a4b53d558e3d03a6b8aec58"
    "252089bd3e5bea75d30967c7a2fc";
constexpr std::string_view scan_secret = "2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b";
constexpr std::string_view spend_key = "0342e2a8b5d5ee4262426b1ec4540d1f33866e4ba6329c1956632d96bc661073d7";
constexpr std::string_view change_offset = "0f6a8c48b42dd4fc34a439ac43b8eb154e5f8a2f696bd60b6dd3a489ccaf2525";

constexpr uint32_t labels_for_a_table = 31;
static_assert(LabelTable::pays_for(2 + labels_for_a_table));

Column repeated(const std::vector<uint8_t>& item) { return {item.data(), item.size(), 0}; }

bool makes_the_tweak(const Kernels& on) {
    std::vector<uint8_t> made(33);
    secant_verdict verdict{};
    Progress unwatched({});
    make_tweaks(
        on, {1, repeated(from_hex(input_keys)), repeated(from_hex(outpoint)), {made.data(), made.size(), 0}, &verdict},
        unwatched);
    return verdict.code == SECANT_VALID && made == from_hex(tweak);
}

/// With the labels 1 to `labels`.
bool finds_the_payments(const Kernels& on, uint32_t labels) {
    const std::vector<uint8_t> tweaks = from_hex(fmt::format("{}{}{}", spend_key, outputs.substr(0, 66), tweak)),
                               secret = from_hex(scan_secret);
    std::array<secant_verdict, 3> verdicts{};
    Scanner scanner(on, 32);
    Progress appending({}), scanning({});
    scanner.append(verdicts.size(), {tweaks.data(), 33, 33}, repeated(from_hex(outputs)), nullptr, verdicts.data(),
                   appending);
    Keys keys{secret.data(), 1, {tweaks.data(), 33, 0}};
    while (keys.labels.size() < labels) keys.labels.push_back(static_cast<uint32_t>(keys.labels.size() + 1));
    std::vector<secant_payment> found;
    scanner.scan(
        keys, 0, SECANT_ALL_ROWS, [&](const secant_payment& payment) { found.push_back(payment); }, scanning);
    return std::ranges::equal(verdicts, std::array{SECANT_VALID, SECANT_MALFORMED, SECANT_VALID}, {},
                              &secant_verdict::code) &&
           found.size() == 2 && found[0].row == 2 && found[0].output == 1 && found[0].has_label != 0 &&
           std::ranges::equal(found[0].secret_offset, from_hex(change_offset)) && found[1].output == 0 &&
           found[1].has_label == 0;
}

}  // namespace

Kernels::Kernels(runtime::Runtime& of_device)
    : runtime(of_device),
      module(runtime.kernels.module(modules::bip352_scan)),
      generator(secp256k1::secret_generator_table(runtime).memory.at()) {
    runtime.kernels.self_test(&module, "BIP-352", [&] {
        return makes_the_tweak(*this) && finds_the_payments(*this, 0) && finds_the_payments(*this, labels_for_a_table);
    });
}

}  // namespace secant::bip352
