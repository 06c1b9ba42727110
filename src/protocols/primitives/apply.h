// One operation for each lane, on public operands. An item's operands follow each other.
#pragma once

#include "ec/point.h"
#include "field/fr.h"
#include "protocols/primitives/codes.h"

#define Element Fe
#define Integer FeInt
#define FIELD(name) fe_##name
#include "protocols/primitives/apply_template.h"

#define Element Fr
#define Integer FrInt
#define FIELD(name) fr_##name
#include "protocols/primitives/apply_template.h"

KERNEL void apply_to_elements(Lane lane, GLOBAL FeInt* results, GLOBAL const FeInt* operands, u32 count,
                              GLOBAL Fe* scratch, u32 primitive, u32 montgomery) {
    fe_apply(lane_number(lane), results, operands, count, scratch, primitive, montgomery);
}

KERNEL void apply_to_scalars(Lane lane, GLOBAL FrInt* results, GLOBAL const FrInt* operands, u32 count,
                             GLOBAL Fr* scratch, u32 primitive, u32 montgomery) {
    fr_apply(lane_number(lane), results, operands, count, scratch, primitive, montgomery);
}

FN Jacobian point_read(GLOBAL const FeInt* n, u32 montgomery) {
    return jacobian(fe_read(n[0], montgomery), fe_read(n[1], montgomery), fe_read(n[2], montgomery));
}

KERNEL void apply_to_points(Lane lane, GLOBAL FeInt* results, GLOBAL const FeInt* operands, u32 count,
                            GLOBAL Fe* scratch, u32 primitive, u32 montgomery) {
    (void)scratch;
    const u32 i = lane_number(lane);
    if (i >= count) return;
    const bool adds = primitive == primitive_add;
    const Jacobian a = point_read(operands + (adds ? 6 : 3) * i, montgomery);
    const Jacobian sum =
        adds ? point_add_var(a, point_read(operands + 6 * i + 3, montgomery)) : point_double_outline(a);
    results[3 * i] = fe_written(sum.x, montgomery);
    results[3 * i + 1] = fe_written(sum.y, montgomery);
    results[3 * i + 2] = fe_written(sum.z, montgomery);
}
