// A kernel of your own, on a curve of your own: prints the first multiples of the curve's generator.
//
//   custom_kernel examples/bw6-761.toml [DEVICE]
#include <cstdio>
#include <secant/secant.hpp>

namespace {

// The same text runs on CUDA, OpenCL and the CPU.
constexpr const char* kernel = R"(
KERNEL void multiples(Lane lane, GLOBAL FeInt* coordinates, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    const FrInt k = {{i + 1}};
    const Affine p = point_to_affine(point_times_var(k, point_from_affine(affine_generator())));
    coordinates[2 * i] = fe_to_int(p.x);
    coordinates[2 * i + 1] = fe_to_int(p.y);
}
)";

void print(std::span<const uint8_t> little_endian, char end) {
    std::printf("0x");
    for (size_t i = little_endian.size(); i-- > 0;) std::printf("%02x", little_endian[i]);
    std::putchar(end);
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc < 2) throw std::runtime_error("usage: custom_kernel CURVE [DEVICE]");
    const secant::Curve curve(argv[1]);
    const secant::Context context(argc > 2 ? argv[2] : "");
    const secant::Program program(context, secant::KernelSource().add_curve("", curve).append(kernel));

    constexpr uint32_t count = 4;
    const size_t size = curve.coordinate_bytes();
    std::vector<uint8_t> coordinates(size * 2 * count);
    const secant::Buffer buffer(context, coordinates.size());
    program.run("multiples", count, {buffer, count});
    buffer.read(coordinates);

    for (size_t i = 0; i < 2 * count; ++i)
        print(std::span(coordinates).subspan(i * size, size), i % 2 == 0 ? ',' : '\n');
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
