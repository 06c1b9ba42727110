// Transforms of the columns of a tile in shared memory. Element (row, column) is in slot row·2^column_bits + column.
#pragma once

#include "field/bits.h"
#include "field/fr.h"

// Elements are cut into pieces of one access each, and equal pieces lie together, so that neighbouring lanes use
// different banks.
enum {
    piece_bytes = fr_words % 4 == 0 ? 16 : 8,
    piece_limbs = 8 * piece_bytes / limb_bits,
    element_pieces = fr_limbs / piece_limbs
};

typedef struct ALIGNED(piece_bytes) {
    Limb limb[piece_limbs];
} Piece;

/// Spreads slots that are a power of two apart over the banks. It is linear over XOR, and keeps the highest bit.
FN u32 scatter(u32 slot) { return slot ^ ((slot >> 3 ^ slot >> 6 ^ slot >> 9) & 7); }

/// The tile has 2^tile_bits slots, and `place` is a scattered one.
FN Fr tile_get(SHARED const Piece* tile, u32 tile_bits, u32 place) {
    Fr a;
    UNROLL
    for (u32 i = 0; i < element_pieces; i++) {
        const Piece piece = tile[(i << tile_bits) + place];
        UNROLL
        for (u32 j = 0; j < piece_limbs; j++) a.limb[i * piece_limbs + j] = piece.limb[j];
    }
    return a;
}

FN void tile_put(SHARED Piece* tile, u32 tile_bits, u32 place, Fr a) {
    UNROLL
    for (u32 i = 0; i < element_pieces; i++) {
        Piece piece;
        UNROLL
        for (u32 j = 0; j < piece_limbs; j++) piece.limb[j] = a.limb[i * piece_limbs + j];
        tile[(i << tile_bits) + place] = piece;
    }
}

/// A factor that is ready for fr_mul_shifted.
typedef struct {
    Fr value, shifted;
} Root;

FN Fr times_root(Fr a, Root root) { return fr_mul_shifted(a, root.value, root.shifted); }

/// Transforms each column of 2^stages rows, from natural to bit-reversed order. `roots` has the first 2^(stages − 1)
/// powers of the root. Begins and ends with a barrier.
///
/// After t stages the tile is 2^t blocks, and block b is the remainder modulo X^(2^(stages − t)) − c, for a root of
/// unity c that depends only on b. So neighbouring lanes share their roots, and those of block 0 skip the products by 1
/// together.
FN void tile_transform(Lane lane, SHARED Piece* tile, u32 stages, u32 column_bits, GLOBAL const Root* roots) {
    const u32 bits = stages + column_bits;
    group_barrier();
    if (stages % 2 != 0) {
        const u32 pairs = 1U << (bits - 1);
        NO_UNROLL
        for (u32 i = lane.index; i < pairs; i += lane.group_size) {
            const u32 p0 = scatter(i), p1 = p0 ^ scatter(pairs);
            const Fr x0 = tile_get(tile, bits, p0), x1 = tile_get(tile, bits, p1);
            tile_put(tile, bits, p0, fr_add(x0, x1));
            tile_put(tile, bits, p1, fr_sub(x0, x1));
        }
        group_barrier();
    }
    // Two stages at a time, on four elements that are a quarter of their block apart.
    NO_UNROLL
    for (u32 done = stages % 2; done < stages; done += 2) {
        const u32 quarter_bits = bits - done - 2, one = scatter(1U << quarter_bits), two = scatter(2U << quarter_bits);
        NO_UNROLL
        for (u32 i = lane.index; i < 1U << (bits - 2); i += lane.group_size) {
            const u32 block = i >> quarter_bits, exponent = reverse_bits(block, stages - 2);
            const u32 p0 = scatter(i + (3 * block << quarter_bits)), p1 = p0 ^ one, p2 = p0 ^ two, p3 = p1 ^ two;
            Fr x2 = tile_get(tile, bits, p2), x3 = tile_get(tile, bits, p3);
            if (block != 0) {
                const Root root = roots[2 * exponent];
                x2 = times_root(x2, root);
                x3 = times_root(x3, root);
            }
            const Fr x1 = tile_get(tile, bits, p1);
            Fr upper = fr_add(x1, x3);
            const Fr lower = times_root(fr_sub(x1, x3), roots[exponent + (1U << (stages - 2))]);
            if (block != 0) upper = times_root(upper, roots[exponent]);
            const Fr x0 = tile_get(tile, bits, p0), sum = fr_add(x0, x2), difference = fr_sub(x0, x2);
            tile_put(tile, bits, p0, fr_add(sum, upper));
            tile_put(tile, bits, p1, fr_sub(sum, upper));
            tile_put(tile, bits, p2, fr_add(difference, lower));
            tile_put(tile, bits, p3, fr_sub(difference, lower));
        }
        group_barrier();
    }
}
