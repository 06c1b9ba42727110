#include "hash/long_sha256.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#include <immintrin.h>
#endif

#include <bit>

#include "device/lazy.hpp"
#include "hash/host.hpp"

namespace secant::hash {
namespace {

using runtime::Bytes;

constexpr size_t block_bytes = 64;

#ifdef __x86_64__

/// The first 32 bits of the fractions of the cube roots of the first 64 primes.
constexpr std::array<uint32_t, 64> round_constants = [] {
    std::array<uint32_t, 64> constants{};
    for (uint32_t n = 2, found = 0; found < constants.size(); ++n) {
        uint32_t divisor = 2;
        while (n % divisor != 0) ++divisor;
        if (divisor != n) continue;
        __uint128_t root = 0;
        for (__uint128_t bit = uint64_t{1} << 35; bit != 0; bit >>= 1)
            if (const __uint128_t tried = root | bit; tried * tried * tried <= __uint128_t{n} << 96) root = tried;
        constants[found++] = static_cast<uint32_t>(root);
    }
    return constants;
}();

// NOLINTBEGIN(portability-simd-intrinsics)

__m128i load(const void* from) { return _mm_loadu_si128(static_cast<const __m128i*>(from)); }

/// The upper three words of `low`, and the first of `high`. GCC cannot take _mm_alignr_epi8 in an unoptimised build
/// with a precompiled header.
__attribute__((target("ssse3"))) __m128i one_word_on(__m128i low, __m128i high) {
    const __m128i both = _mm_castps_si128(_mm_move_ss(_mm_castsi128_ps(low), _mm_castsi128_ps(high)));
    return _mm_shuffle_epi8(both, _mm_set_epi64x(0x030201000f0e0d0c, 0x0b0a090807060504));
}

__attribute__((target("sha,ssse3"))) void compress_blocks(Sha256State& state, Bytes blocks) {
    // The instructions keep the words f, e, b, a in one vector, and h, g, d, c in another.
    constexpr std::array<size_t, 8> order{5, 4, 1, 0, 7, 6, 3, 2};
    std::array<uint32_t, 8> words{};
    for (size_t i = 0; i < words.size(); ++i) words[i] = state.word[order[i]];
    __m128i abef = load(words.data()), cdgh = load(&words[4]);
    const __m128i big_endian = _mm_set_epi64x(0x0c0d0e0f08090a0b, 0x0405060700010203);
    for (; !blocks.empty(); blocks = blocks.subspan(block_bytes)) {
        const __m128i first_abef = abef, first_cdgh = cdgh;
        __m128i schedule[4];
        UNROLL
        for (size_t i = 0; i < 16; ++i) {  // four rounds
            __m128i& next = schedule[i % 4];
            if (i < 4) {
                next = _mm_shuffle_epi8(load(&blocks[16 * i]), big_endian);
            } else {
                const __m128i last = schedule[(i + 3) % 4], seven_back = one_word_on(schedule[(i + 2) % 4], last);
                next = _mm_sha256msg2_epu32(
                    _mm_add_epi32(_mm_sha256msg1_epu32(next, schedule[(i + 1) % 4]), seven_back), last);
            }
            const __m128i addends = _mm_add_epi32(next, load(&round_constants[4 * i]));
            cdgh = _mm_sha256rnds2_epu32(cdgh, abef, addends);
            abef = _mm_sha256rnds2_epu32(abef, cdgh, _mm_unpackhi_epi64(addends, addends));
        }
        abef = _mm_add_epi32(abef, first_abef);
        cdgh = _mm_add_epi32(cdgh, first_cdgh);
    }
    _mm_storeu_si128(reinterpret_cast<__m128i*>(words.data()), abef);
    _mm_storeu_si128(reinterpret_cast<__m128i*>(&words[4]), cdgh);
    for (size_t i = 0; i < words.size(); ++i) state.word[order[i]] = words[i];
}

// NOLINTEND(portability-simd-intrinsics)

/// Whole blocks, after whole blocks.
void absorb_blocks(Sha256& hash, Bytes blocks) {
    static constinit device::Lazy<bool> has_instructions;
    const bool can = has_instructions.get([] {
        unsigned a = 0, b = 0, c = 0, d = 0;
        return __get_cpuid_count(7, 0, &a, &b, &c, &d) != 0 && (b & bit_SHA) != 0;
    });
    if (!can) return sha256_absorb(&hash, blocks.data(), blocks.size());
    compress_blocks(hash.state, blocks);
    hash.size += blocks.size();
}

#else

void absorb_blocks(Sha256& hash, Bytes blocks) { sha256_absorb(&hash, blocks.data(), blocks.size()); }

#endif

}  // namespace

std::array<uint32_t, 8> long_sha256(std::initializer_list<Bytes> parts) {
    Sha256 hash = sha256_begin();
    for (const Bytes part : parts) {
        const size_t head = std::min<size_t>(-hash.size % block_bytes, part.size()),
                     tail = (part.size() - head) % block_bytes;
        sha256_absorb(&hash, part.data(), head);
        absorb_blocks(hash, part.subspan(head, part.size() - head - tail));
        sha256_absorb(&hash, part.last(tail).data(), tail);
    }
    return std::bit_cast<std::array<uint32_t, 8>>(sha256_finish(hash));
}

}  // namespace secant::hash
