// The module that builds the tables of multiples of secp256k1's generator.
#pragma once

#include "ec/fixed_base_table.h"
