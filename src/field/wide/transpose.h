// Between eight elements, a vector each, and their words, a vector each.
#pragma once

/// Exchanges rows and lanes. What is not used afterwards costs nothing.
WIDE_FN void vectors_transpose(Vector* rows) {
    const Vector lane = {0, 1, 2, 3, 4, 5, 6, 7};
    UNROLL
    for (u32 level = 0; level < 3; level++) {
        const u32 apart = 4 >> level;
        const Vector upper = lane & apart, from = (upper << (level + 1)) + lane - upper;
        UNROLL
        for (u32 i = 0; i < wide_lanes; i++) {
            if ((i & apart) != 0) continue;
            const Vector first = rows[i], second = rows[i + apart];
            rows[i] = vector_pick(first, second, from);
            rows[i + apart] = vector_pick(first, second, from + apart);
        }
    }
}
