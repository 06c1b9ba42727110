// The module of polynomial operations. They are bound by memory, so its products are not inlined.
#pragma once

#include "poly/elementwise.h"
#include "poly/scan.h"
