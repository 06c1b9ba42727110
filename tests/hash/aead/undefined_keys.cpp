// For valgrind's memcheck: keys and texts are marked undefined, so a branch or an address that depends on one is an
// error. Prints whether each call made one, and whether the marks reached its result.
#include <valgrind/memcheck.h>

#include <cstdio>

#include "secant/secant.hpp"

// Stands in for secant::device::declassify.
extern "C" __attribute__((used)) void I_REPLACE_SONAME_FNNAME_ZU(libsecantZdsoZa,
                                                                 _ZN6secant6device10declassifyEPKvm)(const void* data,
                                                                                                     size_t size) {
    VALGRIND_MAKE_MEM_DEFINED(data, size);
}

namespace {

using Items = std::vector<std::vector<uint8_t>>;

/// One item of two segments, and one that ends inside a chunk.
Items items(size_t more) { return {std::vector<uint8_t>(300 + more), std::vector<uint8_t>(5 + more)}; }

Items secret(Items all) {
    for (const auto& item : all) VALGRIND_MAKE_MEM_UNDEFINED(item.data(), item.size());
    return all;
}

/// `call` fills the items, which begin defined.
template <class Call>
Items watch(const char* name, Items results, Call call) {
    const unsigned errors = VALGRIND_COUNT_ERRORS;
    (void)call(results);
    uint8_t marks = 0;
    (void)VALGRIND_GET_VBITS(&results[0].back(), &marks, 1);
    std::printf("%s: %u %s\n", name, std::min(VALGRIND_COUNT_ERRORS - errors, 1U), marks != 0 ? "secret" : "public");
    return results;
}

}  // namespace

int main() try {
    using namespace secant;
    const Context context("cpu", 1 << 20);
    const Items texts = secret(items(0)), keys = secret(Items(2, std::vector<uint8_t>(32)));
    const std::vector<Bytes<12>> nonces(2);
    for (const bool variant : {false, true}) {
        const AeadOptions options{.ufsecp_tag = variant};
        Items sealed =
            watch("seal", items(16), [&](Items& out) { return aead_seal(context, keys, nonces, texts, out, options); });
        sealed[1][0] ^= 1;
        watch("open", items(0), [&](Items& out) { return aead_open(context, keys, nonces, sealed, out, options); });
    }

    // The second packet comes after a rekeying.
    Bip324Cipher sender{.length_key = {}, .packet_key = {}, .packets = 223};
    VALGRIND_MAKE_MEM_UNDEFINED(&sender, offsetof(Bip324Cipher, packets));
    Bip324Cipher receiver = sender;
    std::array<uint8_t, 2> decoys{};
    const Items packets = watch("encrypt", items(20), [&](Items& out) {
        return bip324_encrypt(context, std::array{&sender, &sender}, texts, out, std::span(texts[0]).first(2));
    });
    watch("decrypt", items(0), [&](Items& out) {
        return bip324_decrypt(context, std::array{&receiver, &receiver}, packets, out, decoys);
    });

    // A comparison that stops at the first difference.
    watch("planted", items(0), [&](Items&) { return std::ranges::mismatch(keys[0], keys[1]); });
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
