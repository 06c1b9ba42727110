// How an array of points or scalars lies in memory.
#pragma once

enum {
    layout_montgomery = 1,
    layout_flagged = 2,    ///< a byte after y is not 0 for infinity
    layout_unaligned = 4,  ///< the stride is no multiple of 4
    layout_stored = 8,     ///< points in the kernels' own form
    layout_trusted = 16    ///< points that are not checked as they are read
};
