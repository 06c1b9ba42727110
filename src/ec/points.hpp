// Batches of operations on single points. An output has as many items as its inputs. Unless an array's layout says that
// it is trusted, the first point in it that is not valid is refused, as a point of `name`.
#pragma once

#include "ec/group.hpp"

namespace secant::ec {

/// Refuses the first code of point_codes.h that is not point_valid. The message counts from `first_index`.
void require_valid_codes(std::span<const uint8_t> codes, size_t first_index, std::string_view name);

/// Those that do not say that they enqueue work in chunks that fit the memory, wait for them, and count their items as
/// progress.
class Points {
public:
    /// Loads the kernels, and the first time tries them on known answers.
    Points(Execution& execution, const Group& group);

    /// Enough to fill the device many times over, and little enough to report progress several times a second.
    size_t longest_chunk() const;

    void validate(const Array& points, secant_verdict* verdicts) const;
    void require_valid(const Array& points, size_t first_index, std::string_view name) const;

    void multiply_generator_var(const Array& scalars, const Array& products) const;
    void multiply_var(const Array& scalars, const Array& points, std::string_view name, const Array& products) const;
    /// Looks only at whether the points are on the curve.
    void to_affine(const Array& jacobian, std::string_view name, const Array& affine) const;

    /// Enqueues the step from a caller's points to the kernels' own form, with their check.
    void import_to(Pointer to, const Array& points, size_t first_index, std::string_view name) const;
    /// Into the kernels' own form.
    void import_all(const Array& points, std::string_view name, const Array& stored) const;
    /// 2^times·P for each point in the kernels' own form.
    void double_all(const Array& stored, uint32_t times, const Array& doubled) const;
    /// stored[i] + addends[i mod their count], all in the kernels' own form.
    void add_all(const Array& stored, const Array& addends, const Array& sums) const;

    /// Enqueues the step from a caller's Jacobian points to scratch in the kernels' own form, with the check of
    /// `to_affine`.
    Pointer load_jacobian(const Array& jacobian, size_t first_index, std::string_view name) const;
    /// Enqueues the step from Jacobian points in the kernels' own form to affine ones, in bit-reversed order within
    /// runs of 2^reversed_bits.
    void normalize(Pointer jacobian, const Array& affine, uint32_t reversed_bits = 0) const;
    /// The same, to scratch in the kernels' own form.
    Pointer normalized(Pointer jacobian, size_t count, uint32_t reversed_bits = 0) const;

private:
    using Work = std::function<void(size_t first, uint32_t count)>;
    using JacobianWork = std::function<void(size_t first, uint32_t count, Pointer results)>;

    void in_chunks(size_t count, size_t bytes_each, const Work& work) const;
    void in_chunks_to_affine(const Array& affine, size_t bytes_each, const JacobianWork& work) const;
    Pointer codes_of(const Array& points) const;
    void check_codes(Pointer codes, size_t count, size_t first_index, std::string_view name) const;
    /// On the device.
    Array checked_input(const Array& points, size_t first_index, std::string_view name) const;

    Execution& execution_;
    const Group& group_;
    const device::Module& module_;
};

}  // namespace secant::ec
