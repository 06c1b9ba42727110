#include "common/signed_transactions.hpp"

#include <bit>
#include <random>

#include "common/scalars.hpp"
#include "secant/hash.hpp"
#include "secant/keys.hpp"

namespace secant::cli {
namespace {

using Text = std::vector<uint8_t>;

constexpr uint8_t string_base = 0x80, list_base = 0xc0;

void append_rlp(Text& text, uint8_t base, std::span<const uint8_t> content) {
    const size_t size = content.size(), digits = size <= 55 ? 0 : (std::bit_width(size) + 7) / 8;
    if (base == list_base || size != 1 || content[0] >= string_base)
        text.push_back(static_cast<uint8_t>(base + (digits == 0 ? size : 55 + digits)));
    for (size_t i = digits; i-- > 0;) text.push_back(static_cast<uint8_t>(size >> 8 * i));
    text.insert(text.end(), content.begin(), content.end());
}

void append_integer(Text& text, std::span<const uint8_t> digits) {
    while (!digits.empty() && digits[0] == 0) digits = digits.subspan(1);
    append_rlp(text, string_base, digits);
}

Text typed(const Text& fields) {
    Text text{2};
    append_rlp(text, list_base, fields);
    return text;
}

void fill(std::span<uint8_t> bytes, std::mt19937_64& random) {
    uint64_t word = 0;
    for (size_t i = 0; i < bytes.size(); ++i, word >>= 8) {
        if (i % 8 == 0) word = random();
        bytes[i] = static_cast<uint8_t>(word);
    }
}

}  // namespace

SignedTransactions::SignedTransactions(const Context& context, size_t count, uint64_t seed,
                                       const std::function<size_t(size_t)>& data_bytes)
    : raw(count), hashes(count), senders(count) {
    std::vector<Text> fields(count);
    std::vector<Bytes<32>> secrets(count);
    in_parts(count, [&](size_t part, size_t first, size_t end) {
        std::mt19937_64 random(seed * fill_parts + part);
        for (size_t i = first; i < end; ++i) {
            Text payload(20 + data_bytes(i));
            fill(payload, random);
            fill(secrets[i], random);
            fields[i] = {1, 7, 1, 2, 0x82, 0x52, 0x08};  // the chain, the nonce, two fees, and gas of 21000
            append_rlp(fields[i], string_base, std::span(payload).first(20));
            fields[i].push_back(string_base);  // no value
            append_rlp(fields[i], string_base, std::span(payload).subspan(20));
            fields[i].push_back(list_base);  // no access list
            raw[i] = typed(fields[i]);
        }
    });

    std::vector<Bytes<65>> signatures(count), keys(count);
    hash_all(context, Hash::keccak256, raw, hashes);
    if (!all_valid(ecdsa_sign(context, hashes, secrets, signatures)) || !all_valid(public_keys(context, secrets, keys)))
        throw Error(SECANT_DEVICE_FAILED, "a transaction could not be signed");
    hash_all(context, Hash::keccak256, {keys[0].data() + 1, count, 64, 65}, hashes);
    in_parts(count, [&](size_t, size_t first, size_t end) {
        for (size_t i = first; i < end; ++i) {
            std::copy_n(hashes[i].end() - 20, 20, senders[i].begin());
            const std::span<const uint8_t> signature = signatures[i];
            for (const auto number : {signature.last(1), signature.first(32), signature.subspan(32, 32)})
                append_integer(fields[i], number);
            raw[i] = typed(fields[i]);
        }
    });
    hash_all(context, Hash::keccak256, raw, hashes);
}

}  // namespace secant::cli
