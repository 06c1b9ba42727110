// secant fk20.
#include "secant/fk20.hpp"

#include <fmt/format.h>

#include <bit>

#include "cli/about.hpp"
#include "common/console.hpp"
#include "common/input_file.hpp"
#include "common/output_file.hpp"
#include "common/subcommand.hpp"

namespace secant::cli {
namespace {

/// Of one core of an EPYC, with cells of 16: for each point of the setup, and for each coefficient.
constexpr double point_seconds = 2e-3, coefficient_seconds = 2e-4;

struct Fk20Command : Command {
    explicit Fk20Command(Options& options) {
        options.text("--setup", setup_path, "n + 1 compressed points, for n coefficients a row").required();
        options.number("--cell-size", cell_size, 1, 1 << 22, "A power of two").required();
        options.number("--generator", generator, 1, INT64_MAX, "Of the roots of unity. By default 7, or 5 on bn254");
        options.text("--curve", curve_name, "bls12-381, the default, or bn254");
        options.flag("--bit-reversed", bit_reversed, "The proofs of a row come in Ethereum's order");
        options.text("--out", out, "For the compressed proofs; - is standard output").required();
        options.text("POLYNOMIALS", polynomials, "Rows of 32-byte big-endian coefficients; - is standard input")
            .required();
    }

    Fk20 load(const Context& context, const Curve& curve, const WholeFile& setup, size_t coefficients) const {
        return about("cannot prove with " + setup.name, [&] {
            return Fk20(context, curve, setup.bytes(), {coefficients, cell_size, generator});
        });
    }

    Exit run(const DeviceChoice& choice) override {
        for (const std::string& path : {setup_path, polynomials, curve_name})
            if (is_same_file(path, out)) throw InputError(out + ": the results would be written over this input");
        const Curve curve(curve_name);
        const WholeFile setup(setup_path, 256), input(polynomials, 4096);
        const size_t point_bytes = curve.coordinate_bytes(), n = setup.content.size() / point_bytes - 1;
        if (setup.content.size() % point_bytes != 0 || !std::has_single_bit(n))
            setup.refuse(fmt::format(
                "a setup is n + 1 compressed points of {} bytes, n being a power of two, and this has {} bytes",
                point_bytes, setup.content.size()));
        const size_t row_bytes = n * curve.scalar_bytes(), rows = input.content.size() / row_bytes;
        if (input.content.size() % row_bytes != 0)
            input.refuse(fmt::format("its {} bytes are not whole rows of {} coefficients, which take {} bytes each",
                                     input.content.size(), n, row_bytes));

        const Device device =
            choice.open_for(static_cast<double>(n) * (point_seconds + static_cast<double>(rows) * coefficient_seconds));
        const Fk20 prover = load(device.context, curve, setup, n);
        const size_t proof_bytes = prover.bytes(Fk20Stage::h_fft);
        std::string proofs(rows * proof_bytes, '\0');
        const std::vector<Verdict> verdicts =
            prover.run({input.content.data(), rows, row_bytes}, {proofs.data(), rows, proof_bytes},
                       {.bit_reversed = bit_reversed}, ProgressBar().monitor("rows"));
        if (const auto bad = std::ranges::find(verdicts, Verdict::malformed); bad != verdicts.end())
            input.refuse(fmt::format("row {} has a coefficient that is not below r", bad - verdicts.begin() + 1));

        write_output(out, proofs);
        summarize(
            fmt::format("{} proofs for each of {} rows, on {}", proof_bytes / point_bytes, rows, device.description));
        return Exit::ok;
    }

    std::string curve_name = "bls12-381", setup_path, polynomials, out;
    size_t cell_size = 0;
    uint64_t generator = 0;
    bool bit_reversed = false;
};

const Subcommand subcommand(
    "fk20", "Make the KZG proofs of all cells of polynomials",
    "secant fk20 --setup setup.bin --cell-size 16 --generator 5 --out proofs.bin polynomials.bin", make<Fk20Command>);

}  // namespace
}  // namespace secant::cli
