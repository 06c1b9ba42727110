// Big-endian scalars and compressed points, between a caller's items and a device. All of it is enqueued.
#pragma once

#include <bit>

#include "ec/group.hpp"
#include "runtime/column.hpp"

namespace secant::ec {

inline uint32_t log_of(size_t power_of_two) { return static_cast<uint32_t>(std::countr_zero(power_of_two)); }

/// `count` items of `length` scalars or points each. One of another size is malformed.
struct Items {
    size_t count, length;
    runtime::Transfers::Source at;

    static Items of(const runtime::Column& column, size_t first, size_t count, size_t length = 1) {
        return {count, length, [column, first](size_t i) { return column[first + i]; }};
    }
    /// Points or scalars of `size` bytes that lie one after another.
    static Items packed(runtime::Bytes bytes, size_t size) {
        return of({bytes.data(), size, size}, 0, bytes.size() / size);
    }
};

/// Where such items go.
struct Places {
    size_t count, length;
    runtime::Transfers::Target at;

    static Places of(const runtime::Output& output, size_t first, size_t count, size_t length = 1) {
        return {count, length, [output, first](size_t i) { return output[first + i].data(); }};
    }
    /// One item of `length` points or scalars.
    static Places packed(void* bytes, size_t length) { return of({bytes, 0, 0}, 0, 1, length); }
};

/// Plain scalars, or affine points in the kernels' own form. What is malformed has become 0 or infinity.
struct Imported {
    Pointer data;
    Pointer findings;  ///< for scalars, 1 for each malformed item; for points, a code of point_codes.h for each point
    size_t count, length;
    bool has_points;

    /// Sets the verdicts of malformed items, in the next wait. Each verdict is for `together` items.
    void mark_malformed(Execution& execution, secant_verdict* verdicts, size_t together = 1) const;
    /// Waits, and refuses the first point that is not valid, as a point of `name`.
    void require_valid(Execution& execution, std::string_view name) const;
};

/// Clears the outputs of items whose verdict is `from` or worse.
void clear_failed(const runtime::Output& output, const secant_verdict* verdicts, size_t count,
                  uint8_t from = SECANT_INVALID);

/// For one group, on one device.
class Codec {
public:
    /// Refuses a curve whose coordinates leave no room for the flags. Loads the kernels, and the first time tries them
    /// on known answers.
    Codec(Runtime& runtime, std::shared_ptr<const codegen::NamedCurve> curve,
          codegen::Group which = codegen::Group::g1);

    size_t compressed_bytes() const { return group.coordinate_bytes; }

    /// The length is a power of two.
    Imported import_scalars(Execution& execution, const Items& items) const;
    /// Checks the subgroup. The scratch has space for `spare` more points after them.
    Imported import_points(Execution& execution, const Items& items, size_t spare = 0) const;

    /// To big-endian, in place.
    void encode_scalars(Execution& execution, Pointer scalars, size_t count) const;
    /// Spoils the scalars.
    void export_scalars(Execution& execution, Pointer scalars, const Places& places) const;
    void export_points(Execution& execution, Pointer affine, const Places& places) const;
    Pointer to_jacobian(Execution& execution, Pointer affine, size_t count) const;
    /// See Points::normalized.
    Pointer normalized(Execution& execution, Pointer jacobian, size_t count, uint32_t reversed_bits = 0) const;

    const Group group;

private:
    bool gives_known_answers(Runtime& runtime) const;

    const device::Module& module_;
};

}  // namespace secant::ec
