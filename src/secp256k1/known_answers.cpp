#include "secp256k1/known_answers.hpp"

#include "device/answers.hpp"

namespace secant::secp256k1 {
namespace {

using namespace device::answers;

// Sample 0 of seed 0 for each scheme, computed apart from this library. One verification is some 2000 field products,
// and a fault in any of them changes the result.
constexpr auto message = from_hex("60daa3a5f7dbfa200f8c82840ecf5b42640b70f3b7218a4c6bbd67db542e75a4");
constexpr auto key = from_hex(
    "041739ac56b2cace94914a36ae26e4773d94082c73f5046d324ca24cc499732e663e7703ec3b9553519618728e32558ebe39"
    "1e6c52f4d56058b37732cc769dd3c7");
constexpr auto signature = from_hex(
    "082cab29a4f6f16fe5bf58ef81e8a0496b09e5f85805bdfb8d80528e2d309ead46b3075925a39427e90b010b2b0c323bd186"
    "9206485026e5fea652e0481b66a301");
constexpr auto address = from_hex("4adac05585609c55812db3f94118472aed619049");
constexpr auto schnorr_message = from_hex("b0ef53e122b3c40b579355219695430329f46c3b24936cbd734967780a609be2");
constexpr auto schnorr_key = from_hex("fff0e4ade4611a13616f34443fc3d66b7355e0c85835918f573789c773b46fba");
constexpr auto schnorr_signature = from_hex(
    "de6f2e3ac3972ff80686f8b6db6b7c480fc8400d587bea361732bdec913f7daa01007251365bfd38dbdf70ce08d49d68bfbb"
    "05a43a0fc26c20851a79613ce5ea");

/// No point has x = 5.
constexpr auto off_curve = from_hex("020000000000000000000000000000000000000000000000000000000000000005");

std::array<uint8_t, 33> compressed_key() {
    std::array<uint8_t, 33> compressed{};
    std::copy_n(key.begin(), compressed.size(), compressed.begin());
    compressed[0] = 2 + key.back() % 2;
    return compressed;
}

bool verifies_ecdsa(Runner runner) {
    const auto compressed = compressed_key();
    const device::Bytes rs = std::span(signature).first(64);
    const List messages{message, message, schnorr_message, message}, keys{compressed, key, key, off_curve},
        signatures{rs, rs, rs, rs};
    std::array<secant_verdict, 4> verdicts{};
    run(runner, EcdsaBatch{4, messages.column(), keys.column(), signatures.column(), false, true, verdicts.data()}, {});
    return are(verdicts, {valid, valid, invalid, malformed});
}

bool verifies_schnorr(Runner runner) {
    const List messages{schnorr_message, message, schnorr_message},
        keys{schnorr_key, schnorr_key, std::span(off_curve).last(32)};
    const List signatures{schnorr_signature, schnorr_signature, schnorr_signature};
    std::array<secant_verdict, 3> verdicts{};
    run(runner, SchnorrBatch{3, messages.column(), keys.column(), signatures.column(), verdicts.data()}, {});
    return are(verdicts, {valid, invalid, malformed});
}

bool recovers(Runner runner) {
    const device::Bytes rs = std::span(signature).first(64);
    const std::array<uint8_t, 1> beyond_p{2};
    const List messages{message, message}, signatures{rs, rs}, ids{std::span(signature).last(1), beyond_p};
    std::array<uint8_t, 2 * key.size()> keys{};
    std::array<uint8_t, 2 * address.size()> addresses{};
    std::array<secant_verdict, 2> verdicts{};
    run(runner,
        RecoveryBatch{2, messages.column(), signatures.column(), ids.column(), true, output(keys, 2),
                      output(addresses, 2), verdicts.data()},
        {});
    return are(verdicts, {valid, invalid}) && std::equal(key.begin(), key.end(), keys.begin()) &&
           std::equal(address.begin(), address.end(), addresses.begin());
}

bool makes_samples(Runner runner) {
    std::array<uint8_t, 32> made_message{}, made_x{};
    std::array<uint8_t, 33> made_key{};
    std::array<uint8_t, 65> made_ecdsa{};
    std::array<uint8_t, 64> made_schnorr{};
    run(runner, SampleBatch{1, 0, true, output(made_message, 1), output(made_x, 1), output(made_schnorr, 1)}, {});
    run(runner, SampleBatch{1, 0, false, output(made_message, 1), output(made_key, 1), output(made_ecdsa, 1)}, {});
    return made_message == message && made_key == compressed_key() && made_ecdsa == signature &&
           made_x == schnorr_key && made_schnorr == schnorr_signature;
}

}  // namespace

bool sums_give_known_answers(const std::function<bool(const SchnorrBatch&)>& holds) {
    const List keys{schnorr_key, std::span(off_curve).last(32), schnorr_key};
    const List signatures{schnorr_signature, schnorr_signature, schnorr_signature};
    std::array<secant_verdict, 3> verdicts{};
    const auto holds_with = [&](device::Bytes last) {
        const List messages{schnorr_message, schnorr_message, last};
        return holds({3, messages.column(), keys.column(), signatures.column(), verdicts.data()});
    };
    return !holds_with(message) && holds_with(schnorr_message) && are(verdicts, {valid, malformed, valid});
}

bool gives_known_answers(Task task, Runner runner) {
    switch (task) {
        case Task::ecdsa: return verifies_ecdsa(runner);
        case Task::schnorr: return verifies_schnorr(runner);
        case Task::recovery: return recovers(runner);
        case Task::samples: return makes_samples(runner);
    }
    return false;
}

}  // namespace secant::secp256k1
