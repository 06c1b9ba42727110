// Runs under valgrind's memcheck with the secrets marked undefined, so that a branch or an address that depends on one
// is an error. Prints the CPU's arithmetic, and then the errors of each operation.
#include <valgrind/memcheck.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <numeric>

#include "device/cpu/warp.hpp"
#include "protocols/secp256k1/secrets/operations.hpp"

namespace {

size_t secret_bytes_among(const void* bytes, size_t size) {
    std::vector<uint8_t> undefined(size);
    return VALGRIND_GET_VBITS(bytes, undefined.data(), size) == 1 ? size - std::ranges::count(undefined, 0) : 0;
}

std::atomic<size_t> published;

}  // namespace

/// Takes the place of secant::device::declassify.
extern "C" __attribute__((used)) void I_REPLACE_SONAME_FNNAME_ZU(libsecantZdsoZa,
                                                                 _ZN6secant6device10declassifyEPKvm)(const void* bytes,
                                                                                                     size_t size) {
    published += secret_bytes_among(bytes, size);
    VALGRIND_MAKE_MEM_DEFINED(bytes, size);
}

int main() try {
    using namespace secant::test;
    constexpr size_t count = secant::device::cpu::least_warp_lanes;
    const secant::Context context("cpu", 1 << 20);
    std::printf("%s\n", context.device().driver.c_str());
    std::vector<SecretOperation> operations = secret_operations(context, count);
    operations.push_back(planted_leak(context, count));

    Secrets secrets(count);
    for (secant::Bytes<32>& secret : secrets) std::iota(secret.begin(), secret.end(), 1);
    VALGRIND_MAKE_MEM_UNDEFINED(secrets.data(), 32 * count);
    for (const SecretOperation& operation : operations) {
        const unsigned before = VALGRIND_COUNT_ERRORS;
        published = 0;
        const std::vector<uint8_t> results = operation.run(secrets);
        // Results that are defined did not come from the marked bytes, and would prove nothing.
        const bool traced =
            operation.publishes ? published >= results.size() : secret_bytes_among(results.data(), results.size()) != 0;
        std::printf("%s: %s\n", operation.name,
                    VALGRIND_COUNT_ERRORS != before ? "leaks"
                    : traced                        ? "clean"
                                                    : "not traced");
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
