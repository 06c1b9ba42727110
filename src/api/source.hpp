// What a secant_source is.
#pragma once

#include "generator/source.hpp"
#include "secant/generator.h"

struct secant_source : secant::generator::Source {};
