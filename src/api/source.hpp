// What a secant_source is.
#pragma once

#include "codegen/user/source.hpp"
#include "secant/generator.h"

struct secant_source : secant::codegen::Source {};
