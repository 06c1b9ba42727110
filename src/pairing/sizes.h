// What the kernels of this folder and their host code agree on.
#pragma once

enum {
    most_lines = 68,  ///< 63 doublings and 5 additions
    prepared_bytes = (2 * most_lines + 1) * 96 + 16
};
