// The kernels of pairing/ate.h, with a value of Fp12 across the lanes, and the lines of eight points at once.
#pragma once

#include "ec/wide/point.h"
#include "pairing/ate.h"
#include "pairing/wide/tower.h"

REPLACES(miller_loops);
REPLACES(final_exponentiation);

template <class Fp12>
struct FinalFormulas {
    FORMULAS_OF("pairing/final_exponentiation.h");
};

FN void final_exponentiation(Fp12* f) {
    WideFp12 wide = fp12_gather(f);
    FinalFormulas<WideFp12>::final_exponentiation(&wide);
    fp12_scatter(f, &wide);
}

template <class Fe, class Affine, class Jacobian>
struct LineFormulas {
    // Valid finite points all take the same branches.
    FN bool affine_is_infinity(const Affine&) { return false; }
    FN bool fe_is_zero(const Fe& a) { return fe_zero_lanes(a) == all_lanes; }
    FN Affine affine_neg_if(bool condition, const Affine& p) { return {p.x, condition ? fe_neg(p.y) : p.y}; }
    FORMULAS_OF("pairing/miller.h");
};
typedef LineFormulas<WideFe, WideAffine, WideJacobian> WideLines;

/// Its lines and points are those of the scalar code, under other names.
template <class Fp12>
struct LoopFormulas {
    FORMULAS_OF("pairing/miller.h");
};
typedef LoopFormulas<WideFp12> WideLoop;

/// 1.5 M, and one wide product in Fp for the four of s and o.
template <>
void WideLoop::multiply_by_line(WideFp12* f, const Line* line, G1Point p) {
    const Fp* parts[] = {&line->slope.c0, &line->slope.c1, &line->offset.c0, &line->offset.c1};
    const WideFp scaled = fp_mul(fp_gather([&](u32 i) { return parts[i % 4]; }),
                                 fp_gather([&](u32 i) { return i % 4 < 2 ? &p.x : &p.y; }));
    const auto part = [&](u32 i) { return fp_pick(scaled, scaled, vector_of(i)); };
    const WideFe s(part(0), part(1)), o(part(2), part(3)), wrapped = times_xi(f->c);
    const auto shifted = [&](u32 by) { return fe_pick(f->c, wrapped, shifted_by(by)); };
    f->c = PAIRING_IS_M_TWIST ? fe_add(fe_mul_add(f->c, o, shifted(2), s), shifted(3))
                              : fe_add(fe_mul_add(shifted(1), s, shifted(3), o), f->c);
}

/// The lines of eight points take as long as those of two and a half, one at a time.
enum { least_wide_points = 3 };

typedef struct {
    WideLoop::Line* lines;
    const Affine* point;
} Unprepared;

/// Of up to eight points, which are finite if there are several.
OUTLINE void prepare_together(const Unprepared* all, u32 count) {
    if (count < least_wide_points) {
        for (u32 i = 0; i < count; i++) WideLoop::prepare_lines(all[i].lines, *all[i].point);
        return;
    }
    auto* const lines = new WideLines::Line[pairing_lines];  // 200 KiB, which would not fit every stack
    WideLines::prepare_lines(lines, affine_gather([&](u32 i) { return all[i % count].point; }));
    for (u32 j = 0; j < pairing_lines; j++) {
        fe_scatter([&](u32 i) { return &all[i].lines[j].slope; }, count, lines[j].slope);
        fe_scatter([&](u32 i) { return &all[i].lines[j].offset; }, count, lines[j].offset);
    }
    fe_scatter([&](u32 i) { return &all[i].lines->growth; }, count, lines->growth);
    delete[] lines;
}

KERNEL void miller_loops(Lane lane, Fp12* values, G1Point* g1, const u32* partners, const u32* starts,
                         const Line* prepared, const Affine* unprepared, Line* scratch, u32 most_own, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    const u32 first = starts[i], end = starts[i + 1];
    auto* const arguments = (WideLoop::G1Point*)g1;
    auto* const own = (WideLoop::Line*)scratch + (u64)i * most_own * pairing_lines;
    Unprepared waiting[wide_lanes];
    u32 waits = 0;
    for (u32 j = first, used = 0; j < end; j++) {
        arguments[j] = WideLoop::line_argument(arguments[j], (partners[j] & partner_negated) != 0);
        if ((partners[j] & partner_unprepared) == 0) continue;
        waiting[waits] = {own + used++ * pairing_lines, unprepared + (partners[j] >> partner_shift)};
        if (affine_is_infinity(*waiting[waits].point)) {
            prepare_together(waiting + waits, 1);
        } else if (++waits == wide_lanes) {
            prepare_together(waiting, waits);
            waits = 0;
        }
    }
    prepare_together(waiting, waits);
    WideFp12 f;
    WideLoop::miller_loop(&f, {arguments + first, partners + first, (const WideLoop::Line*)prepared, own, end - first});
    fp12_scatter(values + i, &f);
}
