// What a kernel finds of a point that it was given. 0 is no finding.
#pragma once

enum { point_valid = 1, point_outside_subgroup = 2, point_off_curve = 3, point_badly_encoded = 4 };
