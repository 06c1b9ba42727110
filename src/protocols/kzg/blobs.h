// The kernels of Ethereum's KZG that FK20, the transforms and the sums leave to do. Scalars are plain, unless they are
// called stored. `roots` has the stored powers of the extension's root of unity.
#pragma once

#include "ec/point.h"
#include "field/bits.h"
#include "field/elements.h"
#include "protocols/kzg/sizes.h"

enum { blob_runs = 1 << (blob_bits - blob_run_bits), cell_count = 1 << index_bits };

KERNEL void fill_roots(Lane lane, GLOBAL Fr* roots, GLOBAL const Fr* root) {
    const u32 i = lane_number(lane);
    if (i < 2U << blob_bits) roots[i] = fr_power_var(element_import(*root, 0), i);
}

/// The stored xᵉ, where x is the first point of a cell. The exponent may have wrapped below 0.
FN Fr cell_power(GLOBAL const Fr* roots, u32 cell, u32 exponent) {
    return roots[low_bits(reverse_bits(cell, index_bits) * exponent, blob_bits + 1)];
}

/// From the Lagrange points of a setup file to those of a blob's values.
KERNEL void reverse_points(Lane lane, GLOBAL Affine* out, GLOBAL const Affine* in) {
    const u32 i = lane_number(lane);
    if (i < 1U << blob_bits) out[i] = in[reverse_bits(i, blob_bits)];
}

/// Pads each polynomial with zeros to twice its length. `count` counts the output.
KERNEL void pad_polynomials(Lane lane, GLOBAL Fr* out, GLOBAL const Fr* in, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Fr value = fr_zero();
    if ((i >> blob_bits & 1) == 0) value = in[i >> (blob_bits + 1) << blob_bits | low_bits(i, blob_bits)];
    out[i] = value;
}

/// The reverse, which marks the polynomials whose upper half is not zero.
KERNEL void cut_polynomials(Lane lane, GLOBAL Fr* out, GLOBAL u8* too_long, GLOBAL const Fr* in, u32 count) {
    const u32 i = lane_number(lane), row = i >> blob_bits;
    if (i >= count) return;
    out[i] = in[i + (row << blob_bits)];
    if (!fr_is_zero(in[i + ((row + 1) << blob_bits)])) too_long[row] = 1;
}

// Division by X − z, with a z for each polynomial, in runs of coefficients. Any integer will do as z.

/// A lane evaluates its run.
KERNEL void evaluate_runs(Lane lane, GLOBAL Fr* totals, GLOBAL const Fr* polynomials, GLOBAL const Fr* points,
                          u32 runs) {
    const u32 run = lane_number(lane);
    if (run >= runs) return;
    const Fr z = element_import(points[run / blob_runs], 0);
    Fr state = fr_zero();
    for (u32 i = blob_run; i-- > 0;) state = fr_add(fr_mul(state, z), polynomials[run * blob_run + i]);
    totals[run] = state;
}

/// Leaves the values and, if it `divides`, the quotients in place of the polynomials.
KERNEL void divide_runs(Lane lane, GLOBAL Fr* polynomials, GLOBAL Fr* values, GLOBAL const Fr* totals,
                        GLOBAL const Fr* points, u32 divides, u32 runs) {
    const u32 run = lane_number(lane), row = run / blob_runs;
    if (run >= runs || (divides == 0 && run % blob_runs != 0)) return;
    const Fr z = element_import(points[row], 0), step = fr_power_step(z, blob_run_bits, fr_one());
    Fr state = fr_zero();
    for (u32 later = (row + 1) * blob_runs - 1; later > run; later--)
        state = fr_add(fr_mul(state, step), totals[later]);
    for (u32 i = blob_run; i-- > 0;) {
        const Fr coefficient = polynomials[run * blob_run + i];
        polynomials[run * blob_run + i] = state;
        state = fr_add(fr_mul(state, z), coefficient);
    }
    if (run % blob_runs == 0) values[row] = state;
}

// Recovery. Z is the product of X^64 − x^64 over the missing cells, so it is constant on each cell, and on each cell of
// a coset. `sources` has for each cell its place among those given, or cell_count if it is missing.

/// The stored Z on each cell, and then 1/Z on each cell of the coset of `shift`.
KERNEL void vanishing_values(Lane lane, GLOBAL Fr* values, GLOBAL const u32* sources, GLOBAL const Fr* roots,
                             GLOBAL const Fr* shift) {
    const u32 own = lane_number(lane);
    if (own >= 2 * cell_count) return;
    Fr x = cell_power(roots, own % cell_count, 1 << cell_bits), product = fr_one();
    if (own >= cell_count) x = fr_power_step(element_import(*shift, 0), cell_bits, x);
    for (u32 cell = 0; cell < cell_count; cell++)
        if (sources[cell] == cell_count) product = fr_mul(product, fr_sub(x, cell_power(roots, cell, 1 << cell_bits)));
    values[own] = own < cell_count ? product : fr_invert(product);
}

/// Lays out the `given` cells of each blob among zeros.
KERNEL void spread_cells(Lane lane, GLOBAL Fr* extensions, GLOBAL const Fr* cells, GLOBAL const u32* sources, u32 given,
                         u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    const u32 source = sources[(i >> cell_bits) % cell_count], cell = (i >> (blob_bits + 1)) * given + source;
    Fr value = fr_zero();
    if (source != cell_count) value = cells[cell << cell_bits | low_bits(i, cell_bits)];
    extensions[i] = value;
}

KERNEL void scale_cells(Lane lane, GLOBAL Fr* extensions, GLOBAL const Fr* factors, u32 count) {
    const u32 i = lane_number(lane);
    if (i < count) extensions[i] = fr_mul(extensions[i], factors[(i >> cell_bits) % cell_count]);
}

// Verification: see openings.hpp.

/// From the inverse transforms of cells to their remainders, and their stored x^64.
KERNEL void shift_cells(Lane lane, GLOBAL Fr* remainders, GLOBAL Fr* shifts, GLOBAL const u32* indices,
                        GLOBAL const Fr* roots, u32 count) {
    const u32 i = lane_number(lane), m = low_bits(i, cell_bits);
    if (i >= count) return;
    remainders[i] = fr_mul(remainders[i], cell_power(roots, indices[i >> cell_bits], 0 - m));
    if (m == 0) shifts[i >> cell_bits] = cell_power(roots, indices[i >> cell_bits], 1 << cell_bits);
}

/// Any integers, to stored form.
KERNEL void store_shifts(Lane lane, GLOBAL Fr* shifts, GLOBAL const Fr* points, u32 count) {
    const u32 i = lane_number(lane);
    if (i < count) shifts[i] = element_import(points[i], 0);
}

FN Fr term_weight(GLOBAL const Term* term) {
    FrInt n = {{0}};
    UNROLL
    for (u32 i = 0; i < sizeof(term->weight) / 4; i++) n.word[i] = term->weight[i];
    return fr_from_bits(n);
}

/// Adds up the remainders that terms bounds[2r] to bounds[2r + 1] − 1 name as their factor, with their weights. A lane
/// takes one coefficient of one range r. The sums are short of two encodings: that of the weights, and their own.
KERNEL void weigh_remainders(Lane lane, GLOBAL Fr* sums, GLOBAL const Fr* remainders, GLOBAL const Term* terms,
                             GLOBAL const u32* bounds, u32 width, u32 count) {
    const u32 own = lane_number(lane), range = own / width;
    if (own >= count) return;
    Fr sum = fr_zero();
    for (u32 i = bounds[2 * range]; i < bounds[2 * range + 1]; i++)
        sum = fr_add(sum, fr_mul(term_weight(terms + i), remainders[terms[i].factor * width + own % width]));
    sums[own] = sum;
}

/// Adds up those sums likewise, and leaves them negated and stored.
KERNEL void total_remainders(Lane lane, GLOBAL Fr* totals, GLOBAL const Fr* sums, GLOBAL const u32* bounds, u32 width,
                             u32 count) {
    const u32 own = lane_number(lane), range = own / width;
    if (own >= count) return;
    Fr sum = fr_zero();
    for (u32 i = bounds[2 * range]; i < bounds[2 * range + 1]; i++) sum = fr_sub(sum, sums[i * width + own % width]);
    totals[own] = element_import(element_import(sum, 0), 0);
}

/// `factors` are stored, and a factor beyond them is 1.
KERNEL void gather_terms(Lane lane, GLOBAL Affine* bases, GLOBAL Fr* scalars, GLOBAL const Term* terms,
                         GLOBAL const Affine* points, GLOBAL const Fr* factors, u32 factor_count, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    bases[i] = points[terms[i].point];
    Fr factor = fr_one();
    if (terms[i].factor < factor_count) factor = factors[terms[i].factor];
    scalars[i] = fr_mul(term_weight(terms + i), factor);
}
