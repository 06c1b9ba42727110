// Runs under valgrind's memcheck with the system's random bytes marked undefined, so that a branch or an address that
// depends on a blinding factor is an error. It proves each key and witness that its arguments name, in pairs.
#include <valgrind/memcheck.h>

#include <cstdio>
#include <fstream>

#include "secant/groth16.hpp"

namespace {

size_t published = 0;

}  // namespace

/// Takes the place of the system's.
extern "C" __attribute__((visibility("default"))) int getentropy(void* bytes, size_t size) {
    std::fill_n(static_cast<uint8_t*>(bytes), size, 0x5a);
    VALGRIND_MAKE_MEM_UNDEFINED(bytes, size);
    return 0;
}

/// Takes the place of secant::device::declassify.
extern "C" __attribute__((used)) void I_REPLACE_SONAME_FNNAME_ZU(libsecantZdsoZa,
                                                                 _ZN6secant6device10declassifyEPKvm)(const void* bytes,
                                                                                                     size_t size) {
    std::vector<uint8_t> undefined(size);
    if (VALGRIND_GET_VBITS(bytes, undefined.data(), size) == 1) published += size - std::ranges::count(undefined, 0);
    VALGRIND_MAKE_MEM_DEFINED(bytes, size);
}

int main(int argc, char** argv) try {
    const secant::Context context("cpu");
    for (int i = 1; i + 1 < argc; i += 2) {
        const secant::Groth16Prover prover(context, argv[i]);
        std::ifstream file(argv[i + 1], std::ios::binary);
        const std::vector<uint8_t> wtns(std::istreambuf_iterator<char>(file), {});
        published = 0;
        const secant::Groth16Proof proof = prover.prove(prover.read_wtns(wtns));
        // Bytes of a proof that are defined did not come from the marked ones, and would prove nothing.
        std::puts(VALGRIND_COUNT_ERRORS != 0 ? "leaks" : published == proof.points.size() ? "clean" : "not traced");
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
