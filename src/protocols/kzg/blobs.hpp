// All that work on blobs needs of one device, apart from a setup's large tables.
#pragma once

#include "ec/codec.hpp"
#include "ntt/plan.hpp"
#include "protocols/kzg/sizes.h"
#include "secant/kzg.h"

namespace secant::kzg {

using ec::Imported, ec::Items, ec::Places, runtime::Bytes, runtime::Column, runtime::Execution, runtime::Output,
    runtime::Pointer, runtime::Runtime;

constexpr size_t scalar_bytes = 32;
constexpr size_t blob_length = 1 << blob_bits, cell_length = 1 << cell_bits, cells_per_blob = 1 << index_bits;
constexpr size_t blob_bytes = blob_length * scalar_bytes, cell_bytes = cell_length * scalar_bytes;
constexpr size_t point_bytes = 48, affine_bytes = 96;

/// Safe to use from many threads. Scalars on the device are plain.
class BlobKernels {
public:
    explicit BlobKernels(Execution& execution);
    BlobKernels(const BlobKernels&) = delete;
    BlobKernels& operator=(const BlobKernels&) = delete;

    Pointer roots() const { return roots_.at(); }
    /// That of `to_coset`.
    Pointer coset_shift() const { return roots_.at(2 * blob_bytes); }

    /// The coefficients of each blob.
    Imported polynomials(Execution& execution, const Column& blobs, size_t first, size_t count) const;
    /// EIP-4844's challenge for each blob, not yet reduced. The host hashes while the device goes on.
    Pointer challenges(Execution& execution, const Column& blobs, const Column& commitments, size_t first,
                       size_t count) const;
    /// The value of each polynomial at its point. The polynomials become the quotients if it `divides`, and are spoilt
    /// if not.
    Pointer evaluate(Execution& execution, Pointer polynomials, Pointer points, size_t count, bool divides) const;

    /// Between coefficients and values in bit-reversed order, in place.
    class Transform {
    public:
        Transform(Execution& execution, const ec::Codec& codec, size_t size, bool inverse, bool coset = false);
        void operator()(Execution& execution, Pointer arrays, size_t count) const;

    private:
        bool inverse_;
        ntt::Plan plan_;
    };

    Runtime& runtime;
    const ec::Codec codec;
    const device::Module& module;  ///< of blobs.h
    const Transform from_cell, from_blob, to_extension, from_extension, to_coset, from_coset;

private:
    device::Buffer roots_;
};

}  // namespace secant::kzg
