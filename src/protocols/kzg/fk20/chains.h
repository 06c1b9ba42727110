// The kernels whose lanes each make a long chain of doublings. They are also built in quads.
#pragma once

#include "protocols/kzg/fk20/circulant.h"
#include "protocols/kzg/fk20/join.h"
