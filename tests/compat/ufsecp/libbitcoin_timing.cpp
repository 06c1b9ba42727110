// Times libbitcoin's two calls, host to host from pageable memory, on the device that they choose:
//   libbitcoin_timing [ROWS [SAMPLES]]
// Each sample has its own signatures, and every result is checked. One ECDSA row in a hundred is invalid.
#include <chrono>
#include <cstdio>

#include "compat/ufsecp/libbitcoin_rows.hpp"

namespace {

using namespace secant;
using test::LibbitcoinRows;

template <class Samples>
void report(const char* name, const Context& context, size_t count, size_t samples) {
    std::vector<double> times;
    for (uint64_t seed = 0; seed <= samples; ++seed) {
        LibbitcoinRows rows(Samples(context, count, seed));
        for (size_t row = 0; rows.is_ecdsa && row < count; row += 100) rows.damage(row);
        std::vector<uint8_t> results(count, 0xee);
        const auto start = std::chrono::steady_clock::now();
        const bool all = rows.verify(results.data());
        const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
        if (all == rows.is_ecdsa || results != rows.expected) throw std::runtime_error("a result is wrong");
        if (seed != 0) times.push_back(time.count());  // the first call loads the kernel
    }
    std::ranges::sort(times);
    std::printf("%s, %zu rows, with transfers: median %.2f ms, from %.2f to %.2f\n", name, count, times[samples / 2],
                times.front(), times.back());
}

}  // namespace

int main(int argc, char** argv) try {
    const size_t count = argc > 1 ? std::stoul(argv[1]) : size_t{1} << 20, samples = argc > 2 ? std::stoul(argv[2]) : 7;
    if (count == 0 || samples == 0) throw std::invalid_argument("there must be at least one row and one sample");
    const Context context;
    std::printf("%s, %s\n", context.device().id.c_str(), context.device().name.c_str());
    report<EcdsaSamples>("ecdsa_verify_columns", context, count, samples);
    report<SchnorrSamples>("schnorr_verify_columns", context, count, samples);
    if (ufsecp::lbtc::gpu_available() != context.device().is_gpu) throw std::runtime_error("the CPU took over");
} catch (const std::exception& error) {
    std::fprintf(stderr, "libbitcoin_timing: %s\n", error.what());
    return 1;
}
