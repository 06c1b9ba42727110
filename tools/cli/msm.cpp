// secant msm.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/table/cells.hpp"
#include "cli/table/table.hpp"
#include "common/integer.hpp"
#include "common/subcommand.hpp"
#include "secant/secant.hpp"

namespace secant::cli {
namespace {

using Names = std::vector<std::string>;

/// Of one core of an EPYC, on BN254's G1. The check of a subgroup takes 15 times as long as the sum.
constexpr double term_seconds = 9e-6;

double row_seconds(const CurveGroup& group) {
    const double size = static_cast<double>(group.point_bytes()) / 64;
    return term_seconds * size * size * (group.point_bytes() > 2 * group.curve.scalar_bytes() ? 16 : 1);
}

/// To a scalar, and then a point.
Decoder term_decoder(const Curve& curve, const Names& columns) {
    const std::vector<uint8_t> p(curve.p().begin(), curve.p().end());
    return {columns.size(), [=, scalar_bytes = curve.scalar_bytes()](Cells cells, Fields& fields) {
                for (size_t i = 0; i < cells.size(); ++i) {
                    std::string problem =
                        decode_integer(columns[i], cells[i], i == 0 ? scalar_bytes : p.size(), fields);
                    if (!problem.empty()) return problem;
                    if (i != 0 && !is_below(fields.last(), p))
                        return fmt::format("'{}' is not below the field's modulus", columns[i]);
                }
                return std::string();
            }};
}

/// Memory does not grow with the file, because the sum of one batch is a term of the next.
class Sum {
public:
    Sum(const Context& context, const CurveGroup& group, const Table& table)
        : context_(context),
          group_(group),
          table_(table),
          scalar_bytes_(group.curve.scalar_bytes()),
          row_bytes_(scalar_bytes_ + group.point_bytes()),
          terms_(row_bytes_) {
        terms_[0] = 1;
    }

    /// Refuses its first bad row.
    void add(const Batch& batch) {
        for (const Chunk& chunk : batch.chunks) {
            const size_t good = chunk.problems.empty() ? chunk.size() : chunk.problems[0].row;
            terms_.insert(terms_.end(), chunk.fields.bytes.data(), chunk.fields.bytes.data() + good * row_bytes_);
            if (chunk.problems.empty()) continue;
            validate(batch);
            throw InputError(table_.place(chunk, good) + ": " + chunk.problems[0].cause);
        }
        validate(batch);
        const size_t count = batch.rows + 1;
        const std::vector<uint8_t> total =
            secant::msm(context_, {group_, points(0, count)}, {terms_.data(), count, {.stride = row_bytes_}});
        terms_.resize(row_bytes_);
        std::ranges::copy(total, &terms_[scalar_bytes_]);
    }

    [[nodiscard]] std::span<const uint8_t> point() const { return std::span(terms_).subspan(scalar_bytes_); }

private:
    [[nodiscard]] PointArray points(size_t first, size_t count) const {
        return {&terms_[first * row_bytes_ + scalar_bytes_], count, {.stride = row_bytes_}};
    }

    void validate(const Batch& batch) const {
        if (terms_.size() == row_bytes_) return;
        const std::vector<Verdict> verdicts =
            validate_points(context_, group_, points(1, terms_.size() / row_bytes_ - 1));
        for (size_t i = 0; i < verdicts.size(); ++i) {
            if (verdicts[i] == Verdict::valid) continue;
            const auto [chunk, row] = batch.find(i);
            throw InputError(table_.place(chunk, row) + ": the point is not " +
                             (verdicts[i] == Verdict::invalid ? "in the subgroup of order r" : "on the curve"));
        }
    }

    const Context& context_;
    const CurveGroup& group_;
    const Table& table_;
    size_t scalar_bytes_, row_bytes_;
    std::vector<uint8_t> terms_;  ///< begins with 1 times the sum of earlier batches
};

Exit msm(const DeviceChoice& choice, const std::string& file, const std::string& curve, Group which) {
    const CurveGroup group(Curve(curve), which);
    if (which == Group::g2 && !group.curve.has_g2()) throw InputError("the curve " + curve + " has no G2");
    const Names columns = which == Group::g2 ? Names{"scalar", "x0", "x1", "y0", "y1"} : Names{"scalar", "x", "y"};
    Table table(file, {{.needed = columns}});
    table.start(term_decoder(group.curve, columns));
    const Device device = table.open_device(choice, row_seconds(group));

    Sum sum(device.context, group, table);
    size_t rows = 0;
    while (const std::optional<Batch> batch = table.next()) {
        sum.add(*batch);
        rows += batch->rows;
    }
    Names coordinates;
    const size_t size = group.curve.coordinate_bytes();
    for (std::span<const uint8_t> rest = sum.point(); !rest.empty(); rest = rest.subspan(size))
        coordinates.push_back(format_integer(rest.first(size)));
    print_results(fmt::format("{}\n{}\n", fmt::join(std::span(columns).subspan(1), ","), fmt::join(coordinates, ",")));
    summarize(fmt::format("{} {} summed on {}", rows, rows == 1 ? "term" : "terms", device.description));
    return Exit::ok;
}

struct Msm : Command {
    explicit Msm(Options& options) {
        options.text("--curve", curve, "A built-in curve, or the path of a curve file").required();
        options.choice("--group", group, {{"g1", Group::g1}, {"g2", Group::g2}}, "By default g1");
        options.file(file,
                     "CSV with the columns 'scalar', 'x' and 'y' (on G2 'x0', 'x1', 'y0' and 'y1'), in decimal or with "
                     "0x; a point of zeros is infinity");
    }
    Exit run(const DeviceChoice& choice) override { return msm(choice, file, curve, group); }
    std::string file, curve;
    Group group = Group::g1;
};

const Subcommand subcommand("msm", "Sum scalar multiples of points, which are validated first; prints x,y",
                            "secant msm --curve bls12-381 terms.csv", make<Msm>);

}  // namespace
}  // namespace secant::cli
