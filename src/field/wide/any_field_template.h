// What reads the same in a wide prime field and in a wide extension, as part of field_template.h and quadratic.h.

FN Wide FIELD(neg)(const Wide& a) { return FIELD(sub)(Wide{}, a); }
FN Wide FIELD(double)(const Wide& a) { return FIELD(add)(a, a); }
FN Wide FIELD(neg_lanes)(LaneSet lanes, const Wide& a) { return FIELD(select_lanes)(lanes, FIELD(neg)(a), a); }

/// 1/a, and 0 for 0. The lanes share one scalar inversion.
OUTLINE Wide FIELD(invert)(const Wide& a) {
    Element values[wide_lanes], scratch[wide_lanes];
    const auto at = [&](u32 i) { return values + i; };
    FIELD(scatter)(at, wide_lanes, a);
    FIELD(invert_all)(values, scratch, wide_lanes, 1);
    return FIELD(gather)(at);
}
