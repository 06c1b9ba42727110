// The numbers of a transform.
#pragma once

#include "codegen/field.hpp"
#include "ntt/request.hpp"

namespace secant::ntt {

/// Refuses a size that the field, or the kernels, have no transform of.
void check_size(const Request& request);

/// Both directions are out[k] = scale·afterᵏ·Σ in[j]·beforeʲ·rootʲᵏ.
struct Domain {
    /// Refuses a wrong size, a root of another order, and a shift of 0.
    explicit Domain(const Request& request);

    const codegen::Field& field;
    unsigned log_size;
    codegen::Number root, before = 1, after = 1, scale = 1;
};

/// The standard root for a request's size, in its form.
std::vector<uint8_t> standard_root(const Request& request);

}  // namespace secant::ntt
