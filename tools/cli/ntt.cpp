// secant ntt.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "cli/table/table.hpp"
#include "common/integer.hpp"
#include "common/printer.hpp"
#include "common/subcommand.hpp"
#include "common/timeline.hpp"
#include "secant/secant.hpp"

namespace secant::cli {
namespace {

/// Of one core of a Xeon, in a transform of 2^20.
constexpr double value_seconds = 0.7e-6;
/// About a megabyte of text.
constexpr size_t values_per_print = 1 << 14;

Decoder value_decoder(const Curve& curve) {
    return {1, [r = std::vector(curve.r().begin(), curve.r().end())](Cells cells, Fields& fields) {
                const std::span<uint8_t> value = fields.add(r.size());
                if (const std::string problem = parse_integer(cells[0], value); !problem.empty())
                    return "value " + problem;
                return is_below(value, r) ? "" : "value is not below the scalar field's modulus, " + format_integer(r);
            }};
}

/// Little-endian scalars, as many as some transform of the field takes.
class Values {
public:
    Values(const Curve& curve, Table& table) {
        const size_t most = size_t{1} << std::min(curve.two_adicity(), 32U);
        size_t last_line = 1;
        while (std::optional<Batch> batch = table.next())
            for (Chunk& chunk : batch->chunks) {
                if (!chunk.problems.empty() && count + chunk.problems[0].row <= most)
                    throw InputError(table.place(chunk, chunk.problems[0].row) + ": " + chunk.problems[0].cause);
                if (count + chunk.size() > most)
                    throw InputError(fmt::format("{}: the largest transform of this curve has {} values",
                                                 table.place(chunk, most - count), most));
                count += chunk.size();
                last_line = chunk.lines.back();
                pieces_.push_back(std::move(chunk.fields.bytes));
            }
        if (!std::has_single_bit(count))
            throw InputError(fmt::format("{}: there are {} values, and a transform takes a power of two, such as {}",
                                         table.place(last_line), count, std::bit_ceil(count)));
    }

    /// On all cores, since the first touch of each page takes most of the time.
    void move_to(uint8_t* place) {
        ThreadPool pool(cores());
        for (std::vector<uint8_t>& piece : pieces_) {
            const size_t size = piece.size();
            pool.post([&piece, place] { std::ranges::copy(std::exchange(piece, {}), place); });
            place += size;
        }
    }

    size_t count = 0;

private:
    std::vector<std::vector<uint8_t>> pieces_;
};

void print_values(std::span<const uint8_t> values, size_t size) {
    print_results("value\n");
    Printer printer;
    while (!values.empty()) {
        const auto part = values.first(std::min(values.size(), values_per_print * size));
        values = values.subspan(part.size());
        printer.post([part, size](std::string& text) {
            for (size_t i = 0; i < part.size(); i += size) {
                append_integer(text, part.subspan(i, size));
                text += '\n';
            }
        });
    }
    printer.finish();
}

Exit transform(const DeviceChoice& choice, const std::string& curve_name, const std::string& file, NttOptions options) {
    const Curve curve(curve_name);
    Table table(file, {{.needed = {"value"}}});
    table.start(value_decoder(curve));
    // All values are kept anyway, so all are read while a driver starts. But a pipe's length is known only at its end.
    std::future<Device> opening;
    const auto open = [&](double rows) {
        return std::async(std::launch::async | std::launch::deferred, &DeviceChoice::open_for, choice,
                          rows * value_seconds);
    };
    if (const std::optional<double> rows = table.estimate_rows(0); rows || !choice.named().empty())
        opening = open(rows.value_or(0));
    Values read(curve, table);
    if (!opening.valid()) opening = open(static_cast<double>(read.count));
    const size_t size = curve.scalar_bytes();
    const auto memory = std::make_unique_for_overwrite<uint8_t[]>(read.count * size);
    const std::span values(memory.get(), read.count * size);
    read.move_to(values.data());

    const Device device = opening.get();
    ntt(device.context, curve, values, values, options);
    mark_time("computed");
    print_values(values, size);
    summarize(fmt::format("{} values transformed on {}", read.count, device.description));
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
