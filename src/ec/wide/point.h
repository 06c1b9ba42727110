// Eight points at once. The formulas are those of ec/point.h; sets of lanes take the place of its branches.
#pragma once

#include "ec/point.h"
#include "field/wide/fe.h"

template <class Fe>
struct PointFormulas {
    FORMULAS_OF("ec/point.h");
};
typedef PointFormulas<WideFe> WidePoints;
typedef WidePoints::Affine WideAffine;
typedef WidePoints::Jacobian WideJacobian;

// Through these, the formulas of other files reach the wide points too.
FN WideAffine affine(const WideFe& x, const WideFe& y) { return {x, y}; }
FN WideJacobian jacobian(const WideFe& x, const WideFe& y, const WideFe& z) { return {x, y, z}; }
OUTLINE WideAffine affine_scale(const WideFe& x, const WideFe& y, const WideFe& factor) {
    return WidePoints::affine_scale(x, y, factor);
}
OUTLINE WideJacobian point_double_outline(const WideJacobian& p) { return WidePoints::point_double(p); }
OUTLINE WideJacobian point_add_chord(const WideJacobian& p, const WideFe& dx, const WideFe& dy, WideAffine* rescaled) {
    return WidePoints::point_add_chord(p, dx, dy, rescaled);
}

/// Lane i gets the x and y of *at(i).
template <class At>
FN WideAffine affine_gather(At at) {
    return {fe_gather([&](u32 i) { return &at(i)->x; }), fe_gather([&](u32 i) { return &at(i)->y; })};
}

template <class At>
FN WideJacobian point_gather(At at) {
    const WideAffine p = affine_gather(at);
    return {p.x, p.y, fe_gather([&](u32 i) { return &at(i)->z; })};
}

template <class At>
FN void affine_scatter(At at, u32 count, const WideAffine& p) {
    fe_scatter([&](u32 i) { return &at(i)->x; }, count, p.x);
    fe_scatter([&](u32 i) { return &at(i)->y; }, count, p.y);
}

template <class At>
FN void point_scatter(At at, u32 count, const WideJacobian& p) {
    affine_scatter(at, count, {p.x, p.y});
    fe_scatter([&](u32 i) { return &at(i)->z; }, count, p.z);
}

FN LaneSet affine_infinite_lanes(const WideAffine& p) { return fe_zero_lanes(p.x) & fe_zero_lanes(p.y); }

FN WideAffine affine_select_lanes(LaneSet lanes, const WideAffine& in_those, const WideAffine& otherwise) {
    return {fe_select_lanes(lanes, in_those.x, otherwise.x), fe_select_lanes(lanes, in_those.y, otherwise.y)};
}

OUTLINE WideJacobian point_select_lanes(LaneSet lanes, const WideJacobian& in_those, const WideJacobian& otherwise) {
    return {fe_select_lanes(lanes, in_those.x, otherwise.x), fe_select_lanes(lanes, in_those.y, otherwise.y),
            fe_select_lanes(lanes, in_those.z, otherwise.z)};
}

/// In the given lanes, where q must be finite, p + q for any p; in the others, p.
OUTLINE WideJacobian point_add_affine_lanes_var(LaneSet lanes, const WideJacobian& p, const WideAffine& q) {
    const LaneSet starts = lanes & fe_zero_lanes(p.z), adds = lanes & ~starts;
    WideJacobian sum = p;
    if (adds != 0) {
        WideAffine scaled = affine_scale(q.x, q.y, p.z);
        const WideFe dx = fe_sub(scaled.x, p.x), dy = fe_sub(scaled.y, p.y);
        // For opposite points the chord gives z = 0 by itself.
        sum = point_select_lanes(adds, point_add_chord(p, dx, dy, &scaled), p);
        const LaneSet doubles = adds & fe_zero_lanes(dx) & fe_zero_lanes(dy);
        if (doubles != 0) sum = point_select_lanes(doubles, point_double_outline(p), sum);
    }
    if (starts != 0) sum = point_select_lanes(starts, {q.x, q.y, fe_one()}, sum);
    return sum;
}
