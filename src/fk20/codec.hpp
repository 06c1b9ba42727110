// Big-endian scalars and compressed points, between a caller's items and a device.
#pragma once

#include "fk20/run.hpp"

namespace secant::fk20 {

/// `count` items of `length` scalars or points each. One of another size is malformed.
struct Items {
    size_t count, length;
    std::function<device::Bytes(size_t)> at;

    static Items of(const device::Column& column, size_t first, size_t count, size_t length = 1) {
        return {count, length, [&column, first](size_t i) { return column[first + i]; }};
    }
    /// Points or scalars of `size` bytes that lie one after another.
    static Items packed(device::Bytes bytes, size_t size) {
        return {bytes.size() / size, 1, [=](size_t i) { return bytes.subspan(i * size, size); }};
    }
};

/// Where such items go.
struct Places {
    size_t count, length;
    std::function<uint8_t*(size_t)> at;

    static Places of(const device::Output& output, size_t first, size_t count, size_t length = 1) {
        return {count, length, [&output, first](size_t i) { return output[first + i].data(); }};
    }
    /// One item of `length` points or scalars.
    static Places packed(void* bytes, size_t length) {
        return {1, length, [=](size_t) { return static_cast<uint8_t*>(bytes); }};
    }
};

/// Plain scalars, or affine points in Montgomery form. What is malformed has become 0 or infinity.
struct Imported {
    Pointer data;
    Pointer findings;  ///< for scalars, 1 for each malformed item; for points, a code of point_codes.h for each point
    size_t count, length;
    bool has_points;

    /// Sets the verdicts of malformed items. Waits for all that was launched.
    void mark_malformed(const Run& run, secant_verdict* verdicts) const;
    /// Refuses the first point that is not valid, as a point of `what`.
    void require_valid(const Run& run, const std::string& what) const;
};

/// The same for codes on the host.
void require_valid_points(const std::vector<uint8_t>& codes, const std::string& what);
bool all_valid(const std::vector<uint8_t>& codes);
/// Clears the outputs of items whose verdict is `from` or worse.
void clear_failed(const device::Output& output, const secant_verdict* verdicts, size_t count,
                  uint8_t from = SECANT_INVALID);

class Codec {
public:
    /// Refuses a curve but BLS12-381 and BN254.
    Codec(const Engines& of_context, const std::shared_ptr<const curves::Curve>& curve);

    size_t compressed_bytes() const { return shape.coordinate_bytes; }
    size_t affine_bytes() const { return 2 * shape.coordinate_bytes; }
    size_t jacobian_bytes() const { return 3 * shape.coordinate_bytes; }

    /// The length is a power of two.
    Imported import_scalars(const Run& run, const Items& items) const;
    /// Checks the subgroup. There is room for `spare` more points after them.
    Imported import_points(const Run& run, const Items& items, size_t spare = 0) const;

    /// To big-endian, in place.
    void encode_scalars(const Run& run, Pointer scalars, size_t count) const;
    /// Waits for all that was launched, and spoils the scalars.
    void export_scalars(const Run& run, Pointer scalars, const Places& places) const;
    void export_points(const Run& run, Pointer affine, const Places& places) const;
    Pointer to_jacobian(const Run& run, Pointer affine, size_t count) const;
    /// From Jacobian to affine, in bit-reversed order within runs of 2^reversed_bits.
    Pointer normalize(const Run& run, Pointer jacobian, size_t count, uint32_t reversed_bits = 0) const;

    /// Affine points on the device, as a sum takes them.
    msm::Operand bases(Pointer affine, size_t count) const;
    /// `count` sums of `terms` plain scalars each, as affine points on the host. `job` names their bases.
    std::vector<uint8_t> sums(const Run& run, msm::Job job, Pointer scalars, size_t terms, size_t count = 1) const;

    Engines engines;
    msm::Shape shape;
    const device::Module& steps;
};

}  // namespace secant::fk20
