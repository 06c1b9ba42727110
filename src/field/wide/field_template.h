// Wide operations above the generated ones. Included once for each prime field, with Element, Wide and FIELD(name)
// defined: see fe.h.
//
// No test of a Wide gives a bool, so a formula that branches on an element does not compile for a Wide.

inline Wide::Wide(const Element& in_every_lane) {
    Vector words[FIELD(limbs)];
    UNROLL
    for (u32 i = 0; i < FIELD(limbs); i++) words[i] = vector_of(in_every_lane.limb[i]);
    *this = FIELD(from_words)(words);
}

/// Lane i gets *at(i).
template <class At>
FN Wide FIELD(gather)(At at) {
    Vector rows[wide_lanes];
    UNROLL
    for (u32 i = 0; i < wide_lanes; i++) rows[i] = vector_load(at(i)->limb, FIELD(limbs));
    vectors_transpose(rows);
    return FIELD(from_words)(rows);
}

/// *at(i) gets lane i, for each i below `count`.
template <class At>
FN void FIELD(scatter)(At at, u32 count, const Wide& a) {
    Vector rows[wide_lanes] = {};
    FIELD(to_words)(rows, a);
    vectors_transpose(rows);
    UNROLL
    for (u32 i = 0; i < wide_lanes; i++)
        if (i < count) vector_store(at(i)->limb, FIELD(limbs), rows[i]);
}

WIDE_FN Wide FIELD(select_lanes)(LaneSet lanes, const Wide& in_those, const Wide& otherwise) {
    Wide r;
    UNROLL
    for (u32 i = 0; i < FIELD(wide_limbs); i++) r.limb[i] = vector_select(lanes, in_those.limb[i], otherwise.limb[i]);
    return r;
}

/// As vector_pick.
WIDE_FN Wide FIELD(pick)(const Wide& first, const Wide& second, const Vector& indices) {
    Wide r;
    UNROLL
    for (u32 i = 0; i < FIELD(wide_limbs); i++) r.limb[i] = vector_pick(first.limb[i], second.limb[i], indices);
    return r;
}

#include "field/wide/any_field_template.h"

#undef Element
#undef Wide
#undef FIELD
