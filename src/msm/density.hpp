// Which base belongs to which term.
#pragma once

#include <vector>

#include "runtime/array.hpp"

namespace secant::msm {

/// In bellman's sparse form only the terms whose bit is set have a base, and those follow each other.
class Density {
public:
    /// Without a bitmap every term has one.
    Density() = default;
    Density(const uint8_t* bitmap, size_t terms);

    /// `term` is a multiple of 32, or the number of terms.
    size_t bases_before(size_t term) const;
    /// The DensityWord array for those terms; empty without a bitmap.
    runtime::Array words(size_t first, size_t terms) const;
    bool is_sparse() const { return !words_.empty(); }

private:
    std::vector<uint32_t> words_;
};

}  // namespace secant::msm
