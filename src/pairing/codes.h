// What the kernels of this folder and their host code agree on.
#pragma once

/// A pair names its point of G2 by a partner: the point's index, shifted, with these flags.
enum {
    partner_negated = 1,
    partner_unprepared = 2,  ///< it is in the call's own list, and has no lines yet
    partner_shift = 2
};

enum { line_coordinates = 3 };
