// Hashing to G1 or G2 of BLS12-381 (RFC 9380).
#pragma once

#include "ec/group.hpp"
#include "runtime/column.hpp"

namespace secant::bls {

using runtime::Array, runtime::Bytes, runtime::Column, runtime::Execution;

/// A domain separation tag as the expansion takes it: hashed if it is too long, and followed by its size. Refuses an
/// empty one.
std::vector<uint8_t> prepared_tag(Bytes tag);

/// For one group, on one device.
class Hasher {
public:
    /// Loads the kernels, and the first time tries them on a known answer.
    Hasher(Execution& execution, const ec::Group& group);

    /// A point for each message: by hash_to_curve, or if it need not be `uniform`, by encode_to_curve. The host reads
    /// the messages, so they may have any length. It waits.
    void hash(Bytes tag, const Column& messages, const Array& points, bool uniform = true) const;
    /// Enqueues a point for each `each` field elements, which are in the kernels' own form.
    void map(runtime::Pointer elements, uint32_t each, const Array& points) const;

private:
    bool gives_known_answer() const;

    Execution& execution_;
    const ec::Group& group_;
    const device::Module& module_;
};

}  // namespace secant::bls
