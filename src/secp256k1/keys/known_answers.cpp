// The check that the kernels of keys.h must pass on a device before their results are trusted.
#include "device/answers.hpp"
#include "secp256k1/keys/engine.hpp"

namespace secant::secp256k1::keys {
namespace {

using namespace device::answers;

// The SHA-256 of "secret" and of "message", and what follows from them, computed apart from this library. The message
// is also BIP-340's auxiliary data and the chain code, and the key is exchanged with its own public key.
constexpr auto secret = from_hex("2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b");
constexpr auto message = from_hex("ab530a13e45914982b79f9b7e3fba994cfd1f3fb22f71cea1afbf02b460c6d1d");
constexpr auto key = from_hex("03a02b9d5fdd1307c2ee4652ba54d492d1fd11a7d1bb3f3a44c4a05e79f19de933");
constexpr auto ecdsa = from_hex(
    "2f43daad19f64dd114d55c1488e4ecaee1ce79183008e21e663e24dc882c9b9d23d0f4e9f63ac43404625b43dbd8df77a774"
    "b9e9f33e0d8ff569f6b6b5014e3801");
constexpr auto schnorr = from_hex(
    "0ffeb38c16eb83e8a4493f0595bbcd7ddebd1dad2d76f2459e6f80417c104a5bb23b6bcc425004eae813eb6d47d8f768e59d"
    "80e6af07bd9518cf4be526ad3122");
constexpr auto exchanged = from_hex("c93dd2a37c98e0ef47f495c0ff84f0e2b7f4b2f5bf516b86fb281eb3dac62e8a");
constexpr uint32_t child_index = 7;
constexpr auto child_secret = from_hex("0ba5c552d64fe213ffc9a95a50986a167eaa160df3fed6aaa089ec4a43cc4944");
constexpr auto child_key = from_hex("03a15eba86bf30383fdbb3a5b64a88f7336e8a56b8ddef6171a5facc86cbb8f92a");
constexpr auto child_chain_code = from_hex("1e8da130de912ea853fd1cfd3c4e259c0d526022c65cfcd3adf9ba55e520f4f6");
constexpr std::array<uint8_t, 33> zeros{};

/// Room for two outputs, of which the first must be the answer and the second zeros.
template <size_t Size>
struct Expected {
    explicit Expected(const std::array<uint8_t, Size>& first) { std::ranges::copy(first, wanted.begin()); }
    device::Output room() { return output(given, 2); }
    [[nodiscard]] bool met() const { return given == wanted; }

    std::array<uint8_t, 2 * Size> wanted{}, given{};
};

}  // namespace

bool gives_known_answers(Task task, Runner runner) {
    const List secrets{secret, std::span(zeros).first(32)}, messages{message, message}, points{key, zeros},
        none{{}, {}};
    std::array<secant_verdict, 2> verdicts{};
    const auto gives = [&](const auto& answer, const auto& call) {
        Expected expected(answer);
        call(expected.room());
        return expected.met() && are(verdicts, {valid, malformed});
    };
    const auto signing = [&](const List& aux, const device::Output& out) {
        return SigningBatch{2, messages.column(), secrets.column(), aux.column(), out, verdicts.data()};
    };
    const auto derives = [&](const List& parents, const auto& child) {
        const std::array indices{child_index, child_index};
        Expected chain_codes(child_chain_code);
        const auto call = [&](const device::Output& out) {
            run(runner,
                DerivationBatch{2, task == Task::derive_public, parents.column(), messages.column(), indices.data(),
                                out, chain_codes.room(), verdicts.data()},
                {});
        };
        return gives(child, call) && chain_codes.met();
    };
    using Out = const device::Output&;
    switch (task) {
        case Task::public_keys:
            return gives(key, [&](Out out) {
                run(runner, PublicKeyBatch{2, secrets.column(), false, out, verdicts.data()}, {});
            });
        case Task::ecdsa: return gives(ecdsa, [&](Out out) { run_ecdsa(runner, signing(none, out), {}); });
        case Task::schnorr:
        case Task::schnorr_long:
            return gives(schnorr, [&](Out out) { run_schnorr(runner, signing(messages, out), {}); });
        case Task::ecdh:
            return gives(exchanged, [&](Out out) {
                run(runner,
                    EcdhBatch{2, secrets.column(), points.column(), out, {{}, 2, "points", {}}, verdicts.data()}, {});
            });
        case Task::derive_private: return derives(secrets, child_secret);
        case Task::derive_public: return derives(points, child_key);
    }
    return false;
}

}  // namespace secant::secp256k1::keys
