// Batches of operations on single points, in pieces that fit the memory cap. An output has as many items as its inputs.
#pragma once

#include "msm/kit.hpp"
#include "msm/operand.hpp"
#include "msm/progress.hpp"

namespace secant::msm {

void validate(const Kit& kit, const Operand& points, secant_verdict* verdicts, Progress& progress);
/// Refuses the first point that is not valid. The message counts them from `first_index`.
void require_valid(const Kit& kit, const Operand& points, size_t first_index, Progress& progress);

void multiply_generator_var(const Kit& kit, const Operand& scalars, const Operand& products, Progress& progress);
void multiply_var(const Kit& kit, const Operand& scalars, const Operand& points, const Operand& products,
                  Progress& progress);
void to_affine(const Kit& kit, const Operand& jacobian, const Operand& affine, Progress& progress);

/// Into the kernels' own form, on the device.
void import_all(const Kit& kit, const Operand& points, const Operand& stored, Progress& progress);
/// 2^times·P for each point in the kernels' own form.
void double_all(const Kit& kit, const Operand& stored, uint32_t times, const Operand& doubled, Progress& progress);
/// stored[i] + addends[i mod their count], all in the kernels' own form.
void add_all(const Kit& kit, const Operand& stored, const Operand& addends, const Operand& sums, Progress& progress);

}  // namespace secant::msm
