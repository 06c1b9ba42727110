// Uses the header as libbitcoin does, on a signature that anyone can make and on one of zeros.
#ifndef WITH_ULTRAFAST
#error "libbitcoin would never call the library"
#endif

#include <algorithm>
#include <array>
#include <cstdio>
#include <ufsecp/libbitcoin.hpp>

int main() {
    // With the key G, the nonce 1 and a digest of 0, r is the x of G and s is 1 · (0 + r · 1).
    constexpr std::array<uint8_t, 33> generator{0x02, 0x79, 0xbe, 0x66, 0x7e, 0xf9, 0xdc, 0xbb, 0xac, 0x55, 0xa0,
                                                0x62, 0x95, 0xce, 0x87, 0x0b, 0x07, 0x02, 0x9b, 0xfc, 0xdb, 0x2d,
                                                0xce, 0x28, 0xd9, 0x59, 0xf2, 0x81, 0x5b, 0x16, 0xf8, 0x17, 0x98};
    const std::array keys{generator, generator};
    std::array<uint8_t, 128> signatures{};
    std::reverse_copy(generator.begin() + 1, generator.end(), signatures.begin());
    std::reverse_copy(generator.begin() + 1, generator.end(), signatures.begin() + 32);
    const std::array<uint8_t, 64> digests{};

    std::array<uint8_t, 2> results{9, 9};
    const bool both =
        ufsecp::lbtc::ecdsa_verify_columns(digests.data(), keys[0].data(), signatures.data(), 2, results.data(), 0);
    const bool as_schnorr =
        ufsecp::lbtc::schnorr_verify_columns(digests.data(), &generator[1], signatures.data(), 1, nullptr, 0);
    std::printf("rows %d %d, both %d, schnorr %d", results[0], results[1], both, as_schnorr);
#ifdef UFSECP_LBTC_HAS_GPU_AVAILABLE
    std::printf(", gpu %d\n", ufsecp::lbtc::gpu_available());
#endif
}
