// secant msm.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/table.hpp"
#include "common/console.hpp"
#include "common/integer.hpp"
#include "common/subcommand.hpp"
#include "secant/secant.hpp"

namespace secant::cli {
namespace {

/// Rows as they stand in the table: a scalar, and then a point. Memory does not grow with the file, because the sum of
/// one block is a term of the next.
class Terms {
public:
    Terms(const Context& context, const CurveGroup& group, const Table& table)
        : context_(context),
          group_(group),
          table_(table),
          scalar_bytes_(group.curve.scalar_bytes()),
          row_bytes_(scalar_bytes_ + group.point_bytes()),
          bytes_(row_bytes_) {
        bytes_[0] = 1;
    }

    void add(const Row& row) {
        if (!row.problem.empty()) refuse_after_earlier(row, row.problem);
        bytes_.resize(bytes_.size() + row_bytes_);
        std::span<uint8_t> rest = std::span(bytes_).last(row_bytes_);
        for (size_t i = 0; i < row.cells.size(); ++i) {
            const std::span<uint8_t> number = rest.first(i == 0 ? scalar_bytes_ : group_.curve.coordinate_bytes());
            std::string problem = parse_integer(row.cells[i], number);
            if (problem.empty() && i != 0 && !is_below_p(number)) problem = "is not below the field's modulus";
            if (!problem.empty()) refuse_after_earlier(row, fmt::format("'{}' {}", table_.column(i), problem));
            rest = rest.subspan(number.size());
        }
        places_.push_back({row.number, row.line});
        constexpr size_t block_rows = 1 << 18;
        if (places_.size() == block_rows) sum();
    }

    /// Of all rows so far.
    std::span<const uint8_t> sum() {
        validate();
        const size_t count = places_.size() + 1;
        const std::vector<uint8_t> total =
            secant::msm(context_, {group_, points(0, count)}, {bytes_.data(), count, {.stride = row_bytes_}});
        bytes_.resize(row_bytes_);
        places_.clear();
        std::ranges::copy(total, &bytes_[scalar_bytes_]);
        return std::span(bytes_).subspan(scalar_bytes_);
    }

private:
    struct Place {
        size_t row, line;
    };

    bool is_below_p(std::span<const uint8_t> n) const {
        const std::span<const uint8_t> p = group_.curve.p();
        return std::lexicographical_compare(n.rbegin(), n.rend(), p.rbegin(), p.rend());
    }

    PointArray points(size_t first, size_t count) const {
        return {&bytes_[first * row_bytes_ + scalar_bytes_], count, {.stride = row_bytes_}};
    }

    [[noreturn]] void refuse(Place place, const std::string& cause) const {
        throw InputError(fmt::format("{}: row {}: {}", table_.place(place.line), place.row, cause));
    }

    /// So that the message is always about the first bad row.
    [[noreturn]] void refuse_after_earlier(const Row& row, const std::string& cause) const {
        validate();
        refuse({row.number, row.line}, cause);
    }

    void validate() const {
        if (places_.empty()) return;
        const std::vector<Verdict> verdicts = validate_points(context_, group_, points(1, places_.size()));
        for (size_t i = 0; i < verdicts.size(); ++i)
            if (verdicts[i] != Verdict::valid)
                refuse(places_[i], verdicts[i] == Verdict::invalid ? "the point is not in the subgroup of order r"
                                                                   : "the point is not on the curve");
    }

    const Context& context_;
    const CurveGroup& group_;
    const Table& table_;
    size_t scalar_bytes_, row_bytes_;
    std::vector<uint8_t> bytes_;  ///< begins with 1 times the sum of earlier blocks
    std::vector<Place> places_;
};

Exit msm(const DeviceChoice& choice, const std::string& file, const std::string& curve, Group which) {
    const CurveGroup group(Curve(curve), which);
    if (which == Group::g2 && !group.curve.has_g2()) throw InputError("the curve " + curve + " has no G2");
    using Names = std::vector<std::string>;
    const Names columns = which == Group::g2 ? Names{"scalar", "x0", "x1", "y0", "y1"} : Names{"scalar", "x", "y"};
    Table table(file, columns);
    const Context context = choice.open();

    Terms terms(context, group, table);
    ProgressBar bar;
    size_t rows = 0;
    for (std::optional<Row> row; (row = table.next()); ++rows) {
        if (rows % 4096 == 4095) bar.show(table.progress(), fmt::format("{} rows", rows));
        terms.add(*row);
    }
    Names coordinates;
    const size_t size = group.curve.coordinate_bytes();
    for (std::span<const uint8_t> rest = terms.sum(); !rest.empty(); rest = rest.subspan(size))
        coordinates.push_back(format_integer(rest.first(size)));
    fmt::print("{}\n{}\n", fmt::join(std::span(columns).subspan(1), ","), fmt::join(coordinates, ","));
    fmt::print(stderr, "{} {} summed on {}\n", rows, rows == 1 ? "term" : "terms", context.device().id);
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
