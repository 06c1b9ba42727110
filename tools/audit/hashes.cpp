// Batches of hashes. The known answers are the first 16 bytes of digests that were computed apart from this library.
#include "audit/known_signer.hpp"
#include "secant/hash.hpp"

namespace secant::cli::audit {
namespace {

/// Gets messages, keys, and the output for the digests.
using Call = std::function<void(const Context&, const Column&, const Column&, const Output&)>;

/// Items of every length up to 299, from the start of `bytes` on. The first is not empty.
std::vector<std::span<const uint8_t>> slices(const Blob& bytes, size_t count, size_t step) {
    std::vector<std::span<const uint8_t>> all(count);
    for (size_t i = 0; i < count; ++i) all[i] = std::span(bytes).subspan(i, (32 + i * step) % 300);
    return all;
}

void check_hash(Trial& trial, size_t digest_bytes, const char* known, const Call& call) {
    const auto digests = [&](const Context& context, const Operands& in, size_t count) {
        Blob out;
        call(context, slices(in[0], count, 1), slices(in[1], count, 7), output(out, count, digest_bytes));
        return out;
    };
    const KnownSigner k;
    trial.known([&](const Context& context, const Operands& in) { return items(digests(context, in, 1), 16, 0); },
                {k.message, k.secret}, hex(known));
    const size_t n = 300 + 4 * trial.size;
    trial.compare([&](const Context& context, const Operands& in) { return digests(context, in, n); },
                  {random_bytes(trial.random, n + 300), random_bytes(trial.random, n + 300)});
}

void hashes(Trial& trial) {
    const auto plain = [](Hash function) -> Call {
        return [=](const Context& context, const Column& messages, const Column&, const Output& digests) {
            hash_all(context, function, messages, digests);
        };
    };
    check_hash(trial, 32, "c013f8cf08660e59b46e65a315135977", plain(Hash::sha256));
    check_hash(trial, 32, "ecff295daff77624b62d78ca1d74ca7e", plain(Hash::hash256));
    check_hash(trial, 64, "1b1754f45633b521e25fc0c166e66a4f", plain(Hash::sha512));
    check_hash(trial, 20, "57bb4b34adb47af0c0dd1f0c6508e338", plain(Hash::ripemd160));
    check_hash(trial, 20, "5b2cea4a176d73dff1b57023fa8afbbe", plain(Hash::hash160));
    check_hash(trial, 32, "1ddf2841fdd60a1445c4ee10ca3448f6", plain(Hash::keccak256));
    check_hash(trial, 32, "f6efc53011c3a3f5b8cb2ac08239b19c",
               [](const Context& context, const Column& messages, const Column&, const Output& digests) {
                   Bytes<32> tag_hash{};
                   std::ranges::copy(KnownSigner().secret, tag_hash.begin());
                   tagged_hash(context, tag_hash, messages, digests);
               });
    check_hash(trial, 32, "7a895db83ce9cb976c9706451684ca08",
               [](const Context& context, const Column& messages, const Column&, const Output& digests) {
                   std::vector<Sha256Stream> streams(messages.size());
                   for (int part = 0; part < 3; ++part) sha256_update(context, streams, messages);
                   sha256_finish(context, streams, digests);
               });
}

void keyed_hashes(Trial& trial) {
    const auto keyed = [](Hash function) -> Call {
        return [=](const Context& context, const Column& messages, const Column& keys, const Output& digests) {
            hmac(context, function, keys, messages, digests);
        };
    };
    check_hash(trial, 32, "25cfd60f2cc0f448676387a035d41fd2", keyed(Hash::sha256));
    check_hash(trial, 64, "e966c58903fb0eaca4e21e973a499ab6", keyed(Hash::sha512));
}

}  // namespace

std::vector<Operation> hash_operations() {
    return {{"hash", Secrecy::constant_time, Scope::secp256k1, hashes},
            {"hmac", Secrecy::constant_time, Scope::secp256k1, keyed_hashes}};
}

}  // namespace secant::cli::audit
