// The check that a compiler got a module's field arithmetic right.
#pragma once

#include "codegen/field.hpp"

namespace secant::codegen {

/// What the kernel of self_test.h is given, and what it must make of that. With a `u_squared` other than 0, the kernel
/// is that of self_test_quadratic.h.
struct FieldSelfTest {
    explicit FieldSelfTest(const Field& field, const Number& u_squared = 0);

    static constexpr uint32_t items = 64;
    std::vector<uint64_t> operands, results;
};

}  // namespace secant::codegen
