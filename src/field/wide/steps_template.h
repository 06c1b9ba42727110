// Part of fe_steps.h and steps.h, once for each prime field.

OUTLINE void FIELD(invert_together)(Requests<Element> values) {
    Element own[wide_lanes], scratch[wide_lanes];
    for (u32 i = 0; i < values.count; i++) own[i] = values[i];
    FIELD(invert_all)(own, scratch, values.count, 1);
    for (u32 i = 0; i < values.count; i++) values[i] = own[i];
}

OUTLINE Element FIELD(invert)(Element a) {
    return try_together<FIELD(invert_together), rank_inversion>(a) ? a : FIELD(invert_scalar)(a);
}

OUTLINE void FIELD(pow_half_odd_part_together)(Requests<Element> values) {
    const auto at = [&](u32 i) { return &values[i]; };
    FIELD(scatter)(at, values.count, FIELD(pow_half_odd_part)(FIELD(gather)(at)));
}

FN Element FIELD(pow_half_odd_part)(Element a) {
    ask_together<FIELD(pow_half_odd_part_together), rank_root>(a);
    return a;
}

#undef Element
#undef FIELD
