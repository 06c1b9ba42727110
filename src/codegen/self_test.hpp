// The check that a compiler got a module's field arithmetic right.
#pragma once

#include "codegen/field.hpp"

namespace secant::codegen {

/// What the kernel of self_test.h is given, and what it must make of that.
struct FieldSelfTest {
    explicit FieldSelfTest(const Field& field);

    static constexpr uint32_t items = 64;
    std::vector<uint64_t> operands, results;
};

}  // namespace secant::codegen
