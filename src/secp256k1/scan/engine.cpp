#include "secp256k1/scan/engine.hpp"

#include "device/answers.hpp"
#include "secp256k1/scan/scanner.hpp"

namespace secant::modules {
extern const device::ModuleImage secp256k1_scan;
}

namespace secant::secp256k1::scan {
namespace {

using namespace device::answers;

// A transaction with two inputs, computed apart from this library. Its second output is change for k = 0, and its first
// a plain payment for k = 1.
constexpr auto input_keys = from_hex(
    "034486b1fd0f28312015c346f83992a878f52288cd42eb3ab8037868a5f89e238203d3ff62a4f2b54987a67061bed941bbb7"
    "22686e97961436c33231ca183d271ffe");
constexpr auto outpoint = from_hex("ab530a13e45914982b79f9b7e3fba994cfd1f3fb22f71cea1afbf02b460c6d1d00000000");
constexpr auto tweak = from_hex("023e60a972bca2f06b7960cb5b3c0510a3d285aaefc08da76923a71d3fe613db75");
constexpr auto outputs = from_hex(
    "5be7b84e6d27be2944e3519b26acf19cfe7fb24ad2a452538a0b538cd4f55f7474859f2a94042a4b53d558e3d03a6b8aec58"
    "252089bd3e5bea75d30967c7a2fc");
constexpr auto scan_secret = from_hex("2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b");
constexpr auto spend_key = from_hex("0342e2a8b5d5ee4262426b1ec4540d1f33866e4ba6329c1956632d96bc661073d7");
constexpr auto change_offset = from_hex("0f6a8c48b42dd4fc34a439ac43b8eb154e5f8a2f696bd60b6dd3a489ccaf2525");

bool makes_the_tweak(const Machine& machine) {
    const List keys{input_keys}, outpoints{outpoint};
    std::array<uint8_t, tweak.size()> made{};
    secant_verdict verdict{};
    make_tweaks(machine, {1, keys.column(), outpoints.column(), output(made, 1), &verdict}, {});
    return verdict.code == valid && made == tweak;
}

bool finds_the_payments(const Machine& machine) {
    const List tweaks{spend_key, std::span(outputs).first(33), tweak}, rows{outputs, outputs, outputs};
    std::array<secant_verdict, 3> verdicts{};
    Scanner scanner(machine, 32);
    scanner.append(verdicts.size(), tweaks.column(), rows.column(), verdicts.data(), {});
    std::vector<secant_payment> found;
    scanner.scan({scan_secret.data(), {spend_key.data(), spend_key.size()}, nullptr, 0}, 0, SECANT_ALL_ROWS,
                 [&](const secant_payment& payment) { found.push_back(payment); }, {});
    return are(verdicts, {valid, malformed, valid}) && found.size() == 2 && found[0].row == 2 && found[0].output == 1 &&
           found[0].has_label != 0 && std::ranges::equal(found[0].secret_offset, change_offset) &&
           found[1].output == 0 && found[1].has_label == 0;
}

bool gives_known_answers(const Machine& machine) try {
    return makes_the_tweak(machine) && finds_the_payments(machine);
} catch (const device::Failure& failure) {
    if (failure.status != SECANT_BAD_ARGUMENT) throw;
    return false;  // it took the wallet's keys for bad ones
}

}  // namespace

const Machine& Engine::machine() {
    first_use_.ensure(device_, [&] {
        machine_.emplace(
            Machine{device_, pipeline_, transfers_, device_.module(modules::secp256k1_scan), keys_.generator()});
        return gives_known_answers(*machine_);
    });
    return *machine_;
}

}  // namespace secant::secp256k1::scan
