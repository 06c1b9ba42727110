// What the host needs to know of one group of a curve.
#pragma once

#include "codegen/catalog.hpp"
#include "ec/layout_flags.h"
#include "runtime/execution.hpp"

namespace secant::ec {

using runtime::Array, runtime::Execution, runtime::Pointer, runtime::Runtime;

struct Group {
    /// Refuses G2 on a curve that has none.
    explicit Group(std::shared_ptr<const codegen::NamedCurve> of_curve, codegen::Group of_group = codegen::Group::g1);

    size_t affine_bytes() const { return 2 * coordinate_bytes; }
    size_t jacobian_bytes() const { return 3 * coordinate_bytes; }
    size_t xyzz_bytes() const { return 4 * coordinate_bytes; }

    /// Valid affine points in the kernels' own form.
    Array stored(Pointer points, size_t count) const {
        return Array::on_device(points, count, affine_bytes(), layout_stored | layout_trusted);
    }
    /// The generator or a finite multiple of it, in plain or in stored form.
    std::vector<uint8_t> generator(bool is_stored, unsigned times = 1) const;

    const device::Module& module(Runtime& runtime, const runtime::Family& family) const {
        return runtime.kernels.module(family, *curve, which);
    }
    runtime::WithQuads module(Runtime& runtime, const runtime::Family& family, const runtime::Family& quads) const {
        return load_with_quads(runtime, module(runtime, family), quads.find(curve->name, which));
    }

    std::shared_ptr<const codegen::NamedCurve> curve;
    codegen::Group which;
    size_t coordinate_bytes, scalar_bytes;
    uint32_t scalar_bits;
};

/// The flags with which a kernel reads or writes the array.
inline uint32_t layout_of(const Array& array) { return array.layout | (array.stride % 4 != 0 ? layout_unaligned : 0); }

}  // namespace secant::ec
