// WideFe as WideFp[u], as part of fe.h.

struct WideFe {
    WideFe() = default;
    WideFe(const WideFp& real, const WideFp& imaginary) : c0(real), c1(imaginary) {}
    WideFe(const Fe& in_every_lane) : c0(in_every_lane.c0), c1(in_every_lane.c1) {}
    WideFp c0, c1;
};

#undef FE_HAS_MUL_COMPLEX
#define FE_HAS_MUL_COMPLEX 0  // it is generated only for single elements

template <class Fp, class Fe>
struct QuadraticFormulas {
    typedef const Fe& FeOperand;
    FORMULAS_OF("field/quadratic.h");
};
typedef QuadraticFormulas<WideFp, WideFe> WideQuadratic;

OUTLINE WideFe fe_add(const WideFe& a, const WideFe& b) { return WideQuadratic::fe_add(a, b); }
OUTLINE WideFe fe_sub(const WideFe& a, const WideFe& b) { return WideQuadratic::fe_sub(a, b); }
OUTLINE WideFe fe_half(const WideFe& a) { return WideQuadratic::fe_half(a); }
FN WideFe fe_mul(const WideFe& a, const WideFe& b) { return WideQuadratic::fe_mul(a, b); }
FN WideFe fe_sqr(const WideFe& a) { return WideQuadratic::fe_sqr(a); }
FN WideFe fe_conjugate(const WideFe& a) { return WideQuadratic::fe_conjugate(a); }
FN LaneSet fe_zero_lanes(const WideFe& a) { return fp_zero_lanes(a.c0) & fp_zero_lanes(a.c1); }

FN WideFe fe_select_lanes(LaneSet lanes, const WideFe& in_those, const WideFe& otherwise) {
    return {fp_select_lanes(lanes, in_those.c0, otherwise.c0), fp_select_lanes(lanes, in_those.c1, otherwise.c1)};
}

FN WideFe fe_pick(const WideFe& first, const WideFe& second, const Vector& indices) {
    return {fp_pick(first.c0, second.c0, indices), fp_pick(first.c1, second.c1, indices)};
}

template <class At>
FN WideFe fe_gather(At at) {
    return {fp_gather([&](u32 i) { return &at(i)->c0; }), fp_gather([&](u32 i) { return &at(i)->c1; })};
}

template <class At>
FN void fe_scatter(At at, u32 count, const WideFe& a) {
    fp_scatter([&](u32 i) { return &at(i)->c0; }, count, a.c0);
    fp_scatter([&](u32 i) { return &at(i)->c1; }, count, a.c1);
}

#define Element Fe
#define Wide WideFe
#define FIELD(name) fe_##name
#include "field/wide/any_field_template.h"
#undef Element
#undef Wide
#undef FIELD
