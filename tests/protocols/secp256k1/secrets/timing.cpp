// secret_timing [DEVICE [CALLS [ITEMS]]]: times each secret operation on a fixed secret and on random ones, in random
// order, and compares the two by Welch's t (Reparaz, Balasch and Verbauwhede, "Dude, is my code constant time?", 2017).
// Ends with 0 if only the planted leak shows, with 1 if an operation does, and with 2 if it could not tell.
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <random>

#include "protocols/secp256k1/secrets/operations.hpp"

namespace secant::test {
namespace {

/// Noise alone passes it about once in 150,000 comparisons.
constexpr double threshold = 4.5;

struct Moments {
    void add(double x) {
        const double step = x - mean;
        mean += step / ++count;
        squares += step * (x - mean);
    }
    [[nodiscard]] double variance_of_mean() const { return squares / (count - 1) / count; }

    double count = 0, mean = 0, squares = 0;
};

/// The fixed secret is 1: nearly all its digits are zero, and every lane has the same.
std::vector<std::pair<double, bool>> measure(const SecretOperation& operation, size_t calls, size_t items) {
    std::mt19937_64 random(std::random_device{}());
    std::vector<std::pair<double, bool>> times;
    Secrets secrets(items);
    while (times.size() <= calls) {
        const bool fixed = random() % 2 == 0;
        const uint64_t mask = fixed ? 0 : UINT64_MAX;  // so that both kinds are prepared by the same instructions
        for (Bytes<32>& secret : secrets) {
            const std::array words{random() & mask, random() & mask, random() & mask, random() & mask};
            std::memcpy(secret.data(), words.data(), secret.size());
            secret.back() |= 1;
        }
        const auto start = std::chrono::steady_clock::now();
        operation.run(secrets);
        times.emplace_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(), fixed);
    }
    times.erase(times.begin());  // it loaded the kernel
    return times;
}

/// Leaves out the slowest quarter of all calls, which holds most of the noise.
bool leaks(const SecretOperation& operation, size_t calls, size_t items) {
    std::vector<std::pair<double, bool>> times = measure(operation, calls, items);
    std::ranges::sort(times);
    Moments fixed, varied;
    for (const auto& [seconds, is_fixed] : std::span(times).first(times.size() * 3 / 4))
        (is_fixed ? fixed : varied).add(seconds * 1e6);
    const double error = std::sqrt(fixed.variance_of_mean() + varied.variance_of_mean()),
                 t = (fixed.mean - varied.mean) / error;
    const bool differs = !(std::abs(t) < threshold);
    std::printf("%-22s%12.2f%12.2f%14.2f%9.1f  %s\n", operation.name, fixed.mean, varied.mean, threshold * error, t,
                differs ? "DIFFERS" : "");
    std::fflush(stdout);
    return differs;
}

int run(const std::vector<std::string>& arguments) {
    const Context context(arguments.size() > 1 ? arguments[1] : "");
    const DeviceInfo device = context.device();
    const size_t calls = arguments.size() > 2 ? std::stoul(arguments[2]) : 1000;
    // On a GPU, a warp for each scheduler: nothing then hides what one of them waits for.
    const size_t items = arguments.size() > 3 ? std::stoul(arguments[3]) : device.is_gpu ? 2048 : 1;
    if (calls < 100 || items == 0) throw std::invalid_argument("it needs at least 100 calls, and an item");
    std::printf("%s: %s; %zu calls of %zu items, host to host, in microseconds\n%-22s%12s%12s%14s%9s\n",
                device.id.c_str(), device.name.c_str(), calls, items, "operation", "fixed", "random", "would show",
                "t");
    bool any = false;
    for (const SecretOperation& operation : secret_operations(context, items))
        any = leaks(operation, calls, items) || any;
    const bool caught = leaks(planted_leak(context, items), calls, items);
    if (!caught) std::printf("The planted leak did not show, so this run says nothing. Try more calls.\n");
    return any ? 1 : caught ? 0 : 2;
}

}  // namespace
}  // namespace secant::test

int main(int argc, char** argv) try {
    return secant::test::run({argv, argv + argc});
} catch (const std::exception& error) {
    std::fprintf(stderr, "secret_timing: %s\n", error.what());
    return 2;
}
