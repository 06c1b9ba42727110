// secant fk20.
#include <fmt/format.h>

#include <bit>

#include "cli/kzg/commands.hpp"
#include "cli/output_file.hpp"
#include "cli/progress.hpp"
#include "cli/whole_file.hpp"

namespace secant::cli {

Exit fk20(const DeviceChoice& choice, const Fk20Request& request) {
    const Curve curve(request.curve);
    const WholeFile setup(request.setup, 256), input(request.polynomials, 4096);
    const size_t point_bytes = curve.coordinate_bytes(), points = setup.content.size() / point_bytes, n = points - 1;
    if (setup.content.size() % point_bytes != 0 || !std::has_single_bit(n))
        setup.refuse(
            fmt::format("a setup is n + 1 compressed points of {} bytes, n being a power of two, and this has {} "
                        "bytes",
                        point_bytes, setup.content.size()));
    const size_t row_bytes = n * curve.scalar_bytes(), rows = input.content.size() / row_bytes;
    if (input.content.size() % row_bytes != 0)
        input.refuse(fmt::format("its {} bytes are not whole rows of {} coefficients, which take {} bytes each",
                                 input.content.size(), n, row_bytes));

    const Context context = choice.open();
    const Fk20 prover(context, curve, setup.bytes(), {n, request.cell_size, request.generator});
    const size_t proof_bytes = prover.bytes(Fk20Stage::h_fft);
    std::string proofs(rows * proof_bytes, '\0');
    ProgressBar bar;
    const std::vector<Verdict> verdicts =
        prover.run({input.content.data(), rows, row_bytes}, {proofs.data(), rows, proof_bytes},
                   {.bit_reversed = request.bit_reversed}, bar.monitor("rows"));
    bar.clear();
    if (const auto bad = std::ranges::find(verdicts, Verdict::malformed); bad != verdicts.end())
        input.refuse(fmt::format("row {} has a coefficient that is not below r", bad - verdicts.begin() + 1));

    write_output(request.out, proofs);
    fmt::print(stderr, "{} proofs for each of {} rows, on {}\n", proof_bytes / point_bytes, rows, context.device().id);
    return Exit::ok;
}

}  // namespace secant::cli
