// Operations on each element of an array. The output may be an input.
#pragma once

#include "field/elements.h"
#include "poly/codes.h"

/// A group does `combine_block` elements. Operands that the Combination does not name are not read.
KERNEL void combine_elements(Lane lane, GLOBAL Fr* out, GLOBAL const Fr* a, GLOBAL const Fr* b, GLOBAL const Fr* factor,
                             u64 count, u32 combination, u32 montgomery) {
    const bool scales = combination == combine_scale || combination == combine_add_scaled;
    const Fr k = scales ? element_import(*factor, montgomery) : fr_one();
    const u64 first = (u64)lane.group * combine_block;
    for (u64 i = first + lane.index; i < first + combine_block && i < count; i += lane.group_size) {
        const Fr x = element_in_range(a[i]);
        if (combination == combine_scale) {
            out[i] = fr_mul(k, x);
        } else if (combination == combine_convert) {
            out[i] = element_export(element_import(x, montgomery), montgomery == 0);
        } else {
            const Fr y = element_in_range(b[i]);
            if (combination == combine_multiply)
                out[i] = fr_mul(element_import(x, montgomery), y);
            else
                out[i] = combination == combine_subtract ? fr_sub(x, y) : fr_add(x, scales ? fr_mul(k, y) : y);
        }
    }
}

/// A lane inverts `invert_run` elements, interleaved with those of its group. `scratch` has `count` elements.
KERNEL void invert_elements(Lane lane, GLOBAL Fr* out, GLOBAL const Fr* in, GLOBAL Fr* scratch, u64 count,
                            u32 montgomery) {
    const u32 stride = lane.group_size;
    const u64 first = (u64)lane.group * stride * invert_run + lane.index;
    u32 taken = 0;
    for (u64 i = first; taken < invert_run && i < count; taken++, i += stride)
        out[i] = element_import(in[i], montgomery);
    if (taken == 0) return;
    fr_invert_all(out + first, scratch + first, taken, stride);
    for (u64 i = first; taken > 0; taken--, i += stride) out[i] = element_export(out[i], montgomery);
}
