// secant ntt.
#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "cli/table.hpp"
#include "common/console.hpp"
#include "common/integer.hpp"
#include "common/subcommand.hpp"
#include "secant/secant.hpp"

namespace secant::cli {
namespace {

/// Little-endian scalars, as many as some transform of the field takes.
std::vector<uint8_t> read_values(const Curve& curve, Table& table) {
    const size_t size = curve.scalar_bytes(), most = size_t{1} << std::min(curve.two_adicity(), 32U);
    const std::span<const uint8_t> r = curve.r();
    ProgressBar bar;
    std::vector<uint8_t> values;
    size_t last_line = 1;
    while (const std::optional<Row> row = table.next()) {
        const auto refuse = [&](const std::string& cause) {
            return InputError(fmt::format("{}: row {}: {}", table.place(row->line), row->number, cause));
        };
        if (!row->problem.empty()) throw refuse(row->problem);
        if (row->number > most) throw refuse(fmt::format("the largest transform of this curve has {} values", most));
        values.resize(values.size() + size);
        const std::span<uint8_t> value = std::span(values).last(size);
        if (const std::string problem = parse_integer(row->cells[0], value); !problem.empty())
            throw refuse("value " + problem);
        if (!std::lexicographical_compare(value.rbegin(), value.rend(), r.rbegin(), r.rend()))
            throw refuse("value is not below the scalar field's modulus, " + format_integer(r));
        if (row->number % 65536 == 0) bar.show(table.progress(), "reading");
        last_line = row->line;
    }
    const size_t count = values.size() / size;
    if (!std::has_single_bit(count))
        throw InputError(fmt::format("{}: there are {} values, and a transform takes a power of two, such as {}",
                                     table.place(last_line), count, std::bit_ceil(count)));
    return values;
}

Exit transform(const DeviceChoice& choice, const std::string& curve_name, const std::string& file, NttOptions options) {
    const Curve curve(curve_name);
    const Context context = choice.open();
    Table table(file, {"value"});
    std::vector<uint8_t> values = read_values(curve, table);
    ntt(context, curve, values, values, options);
    const size_t size = curve.scalar_bytes();
    fmt::print("value\n");
    for (size_t i = 0; i < values.size(); i += size)
        fmt::print("{}\n", format_integer(std::span(values).subspan(i, size)));
    fmt::print(stderr, "{} values transformed on {}\n", values.size() / size, context.device().id);
    return Exit::ok;
}

struct Ntt : Command {
    explicit Ntt(Options& options) {
        options.text("--curve", curve, "A built-in curve, or the path of a curve file").required();
        options.flag("--inverse", kind.inverse, "From values to coefficients");
        options.flag("--coset", kind.coset, "The values are those on the coset of the field's generator");
        options.file(file, "CSV with the column 'value', and a power of two of rows");
    }
    Exit run(const DeviceChoice& choice) override { return transform(choice, curve, file, kind); }
    std::string file, curve;
    NttOptions kind;
};

const Subcommand subcommand("ntt", "Transform values of a curve's scalar field; prints value",
                            "secant ntt --curve bls12-381 coefficients.csv", make<Ntt>);

}  // namespace
}  // namespace secant::cli
