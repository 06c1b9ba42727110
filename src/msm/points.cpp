#include "msm/points.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "algebra/fixed_base.hpp"
#include "algebra/point_codes.h"
#include "codegen/prelude/cpp.h"
#include "device/rounding.hpp"
#include "msm/records.h"
#include "msm/steps.kernels.hpp"

namespace secant::msm {
namespace {

static_assert(int{point_valid} == SECANT_VALID && int{point_outside_subgroup} == SECANT_INVALID &&
              int{point_off_curve} == SECANT_MALFORMED);

/// Some items, with every operand on the device.
struct Piece {
    device::Stream& stream;
    std::vector<Operand> inputs;
    Operand output;
    device::Pointer scratch;
    size_t first;
    uint32_t count;
};

void download(device::Transfers& transfers, const Operand& to, device::Pointer packed) {
    if (to.stride == to.size) return transfers.download(to.host, packed, to.count * to.size);
    std::vector<uint8_t> bytes(to.count * to.size);
    transfers.download(bytes.data(), packed, bytes.size());
    to.fill_from(bytes.data());
}

/// `scratch_bytes` is for each item.
void in_pieces(const Kit& kit, const std::vector<Operand>& inputs, const Operand& output, size_t scratch_bytes,
               Progress& progress, const std::function<void(const Piece&)>& enqueue) {
    if (output.count == 0) return progress.advance(0);
    // Enough to fill the device many times over, and little enough to report progress several times a second.
    const device::Properties& properties = kit.device.properties();
    const size_t most = std::min(output.count, size_t{properties.compute_units} * (properties.is_gpu ? 4096 : 1024));
    size_t items = 0, output_at = 0, scratch_at = 0;
    std::vector<size_t> input_at(inputs.size());
    const auto fit = [&](size_t room) {
        for (items = most;; items /= 2) {
            Regions regions;
            for (size_t i = 0; i < inputs.size(); ++i) input_at[i] = regions.add(inputs[i].staged_bytes(items));
            output_at = regions.add(output.on_device() ? 0 : items * output.size);
            scratch_at = regions.add(items * scratch_bytes);
            if (regions.bytes <= room || items == 1) return regions.bytes;
        }
    };
    kit.workspaces.with(fit, [&](Workspace& workspace) {
        const device::Pointer memory = workspace.memory.at();
        for (size_t first = 0; first < output.count; first += items) {
            const Operand results = output.part(first, std::min(items, output.count - first));
            Piece piece{
                *workspace.stream,   {},    results.on_device() ? results : results.packed_at(memory + output_at),
                memory + scratch_at, first, narrow(results.count)};
            for (size_t i = 0; i < inputs.size(); ++i)
                piece.inputs.push_back(
                    stage(kit.transfers, inputs[i].part(first, piece.count), memory + input_at[i], &piece.stream));
            enqueue(piece);
            piece.stream.wait();
            if (!results.on_device()) download(kit.transfers, results, piece.output.device);
            progress.advance(piece.count);
        }
    });
}

size_t pending_bytes(const Kit& kit) { return 4 * kit.shape.coordinate_bytes; }

/// For work that leaves Pending points at the start of its scratch, and needs `more_bytes` an item after them.
void in_pieces_to_affine(const Kit& kit, const std::vector<Operand>& inputs, const Operand& output, size_t more_bytes,
                         Progress& progress, const std::function<void(const Piece&)>& enqueue) {
    in_pieces(kit, inputs, output, pending_bytes(kit) + more_bytes, progress, [&](const Piece& piece) {
        enqueue(piece);
        launch(piece.stream, kit.steps, kernels::store_affine, ceil_div(piece.count, inversion_run),
               piece.output.device, piece.output.stride, piece.output.layout(), piece.scratch, piece.count);
    });
}

}  // namespace

void validate(const Kit& kit, const Operand& points, secant_verdict* verdicts, Progress& progress) {
    const Operand codes{.host = reinterpret_cast<uint8_t*>(verdicts), .count = points.count, .size = 1, .stride = 1};
    in_pieces(kit, {points}, codes, 0, progress, [&](const Piece& piece) {
        const Operand& in = piece.inputs[0];
        piece.stream.clear(piece.output.device, piece.count);
        launch(piece.stream, kit.steps, kernels::validate_points, piece.count, piece.output.device, in.device,
               in.stride, in.layout(), uint32_t{kit.shape.has_cofactor}, piece.count);
    });
}

void require_valid(const Kit& kit, const Operand& points, size_t first_index, Progress& progress) {
    std::vector<secant_verdict> verdicts(points.count);
    validate(kit, points, verdicts.data(), progress);
    for (size_t i = 0; i < verdicts.size(); ++i)
        if (verdicts[i].code != SECANT_VALID)
            throw device::Failure(SECANT_BAD_ARGUMENT,
                                  fmt::format("base {} is {}", first_index + i,
                                              verdicts[i].code == SECANT_INVALID ? "not in the subgroup of order r"
                                                                                 : "not a point of the curve"));
}

void multiply_generator_var(const Kit& kit, const Operand& scalars, const Operand& products, Progress& progress) {
    // A row of the table costs about as much to build as a quarter of the batch takes from it.
    const algebra::CurveSizes sizes{kit.shape.coordinate_bytes, kit.shape.scalar_bits};
    const uint32_t width = std::min({narrow(std::bit_width(scalars.count / 8 + 1)), kit.shape.scalar_bits,
                                     algebra::fixed_base_width(kit.device, sizes)});
    const algebra::FixedBaseTable table = algebra::build_fixed_base_table(kit.device, kit.steps, sizes, width);
    in_pieces_to_affine(kit, {scalars}, products, 0, progress, [&](const Piece& piece) {
        const Operand& k = piece.inputs[0];
        launch(piece.stream, kit.steps, kernels::multiply_generator_var, piece.count, piece.scratch, k.device, k.stride,
               k.layout(), table.points.at(), table.width, piece.count);
    });
}

void multiply_var(const Kit& kit, const Operand& scalars, const Operand& points, const Operand& products,
                  Progress& progress) {
    const size_t table_bytes = multiples_elements * kit.shape.coordinate_bytes;
    in_pieces_to_affine(kit, {scalars, points}, products, table_bytes, progress, [&](const Piece& piece) {
        const Operand &k = piece.inputs[0], &p = piece.inputs[1];
        launch(piece.stream, kit.steps, kernels::multiply_points_var, piece.count, piece.scratch, k.device, k.stride,
               k.layout(), p.device, p.stride, p.layout(), piece.scratch + piece.count * pending_bytes(kit),
               piece.count);
    });
}

void to_affine(const Kit& kit, const Operand& jacobian, const Operand& affine, Progress& progress) {
    in_pieces_to_affine(kit, {jacobian}, affine, 0, progress, [&](const Piece& piece) {
        const Operand& in = piece.inputs[0];
        launch(piece.stream, kit.steps, kernels::load_jacobian, piece.count, piece.scratch, in.device, in.stride,
               in.layout(), piece.count);
    });
}

void import_all(const Kit& kit, const Operand& points, const Operand& stored, Progress& progress) {
    in_pieces(kit, {points}, stored, 0, progress, [&](const Piece& piece) {
        const Operand& in = piece.inputs[0];
        launch(piece.stream, kit.steps, kernels::import_points, piece.count, piece.output.device, in.device, in.stride,
               in.layout(), piece.count);
    });
}

void double_all(const Kit& kit, const Operand& stored, uint32_t times, const Operand& doubled, Progress& progress) {
    in_pieces_to_affine(kit, {stored}, doubled, 0, progress, [&](const Piece& piece) {
        launch(piece.stream, kit.steps, kernels::double_points, piece.count, piece.scratch, piece.inputs[0].device,
               times, piece.count);
    });
}

void add_all(const Kit& kit, const Operand& stored, const Operand& addends, const Operand& sums, Progress& progress) {
    in_pieces_to_affine(kit, {stored}, sums, 0, progress, [&](const Piece& piece) {
        launch(piece.stream, kit.steps, kernels::add_points, piece.count, piece.scratch, piece.inputs[0].device,
               addends.device, narrow(piece.first), narrow(addends.count), piece.count);
    });
}

}  // namespace secant::msm
