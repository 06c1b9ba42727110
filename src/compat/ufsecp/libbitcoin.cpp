// Verification for libbitcoin, which has no error value: the CPU stands in for a device that fails.
#include "ufsecp/libbitcoin.hpp"

#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <optional>
#include <string_view>
#include <utility>

#include "secant/secp256k1.hpp"

namespace secant::ufsecp {
namespace {

struct Scheme {
    size_t key_bytes;
    /// How many of a device's rejections the CPU confirms, at most.
    size_t most_confirmed;
    unsigned flags;
    secant_status (*verify)(secant_context*, size_t, secant_column, secant_column, secant_column, unsigned,
                            secant_verdict*, const secant_monitor*);
};

// A multisig script makes failing rows routine, and all of them would cost the CPU more than the batch costs a GPU.
constexpr Scheme ecdsa{33, 32, SECANT_LITTLE_ENDIAN, secant_ecdsa_verify};
// Here every failing row blames a block.
constexpr Scheme schnorr{
    32, SIZE_MAX, 0,
    [](secant_context* on, size_t count, secant_column digests, secant_column keys, secant_column signatures, unsigned,
       secant_verdict* verdicts, const secant_monitor* monitor) {
        return secant_schnorr_verify(on, count, digests, keys, signatures, verdicts, monitor);
    }};

/// 1 for a valid row, and else 0.
using Results = std::span<uint8_t>;

void verify_into(Results results, const Scheme& scheme, const Context& on, const Column& digests, const Column& keys,
                 const Column& signatures) {
    const size_t n = results.size();
    check(scheme.verify(on.handle(), n, digests.of(n, "digests"), keys.of(n, "keys"), signatures.of(n, "signatures"),
                        scheme.flags, reinterpret_cast<secant_verdict*>(results.data()), nullptr));
    // Compilers vectorise a loop whose length they know. Byte by byte, this would be 2% of a GPU's time.
    constexpr size_t run = 64;
    for (; results.size() >= run; results = results.subspan(run))
        for (uint8_t& code : results.first<run>()) code = code == SECANT_VALID ? 1 : 0;
    for (uint8_t& code : results) code = code == SECANT_VALID ? 1 : 0;
}

/// The first row from `from` on that is not valid, or else the end.
size_t next_rejected(Results results, size_t from) {
    return std::min(std::string_view(reinterpret_cast<const char*>(results.data()), results.size()).find('\0', from),
                    results.size());
}

struct Rows {
    Rows(const Scheme& of_scheme, const uint8_t* digests32, const uint8_t* packed_keys, const uint8_t* signatures64,
         size_t count)
        : scheme(of_scheme),
          digests(digests32, count, 32),
          keys(packed_keys, count, scheme.key_bytes),
          signatures(signatures64, count, 64) {}

    void verify(const Context& on, Results results) const {
        verify_into(results, scheme, on, digests, keys, signatures);
    }

    [[nodiscard]] bool has_valid(const Context& on, const std::vector<size_t>& chosen) const {
        const auto pick = [&](const Column& column) {
            std::vector<std::span<const uint8_t>> items;
            for (const size_t row : chosen) items.push_back(column[row]);
            return Column(items);
        };
        std::vector<uint8_t> results(chosen.size());
        verify_into(results, scheme, on, pick(digests), pick(keys), pick(signatures));
        return std::ranges::count(results, 1) != 0;
    }

    const Scheme& scheme;
    Column digests, keys, signatures;
};

/// Up to `most` of the rows that are not valid, evenly spread.
std::vector<size_t> rejected_rows(Results results, size_t most) {
    std::vector<size_t> rows;
    for (size_t row = 0; (row = next_rejected(results, row)) < results.size(); ++row) rows.push_back(row);
    if (rows.size() <= most) return rows;
    for (size_t i = 0; i < most; ++i) rows[i] = rows[i * rows.size() / most];
    rows.resize(most);
    return rows;
}

/// A process's contexts. Safe to use from many threads.
class Verifier {
public:
    /// It is never destroyed, so threads may call while the process exits. The child of a fork() gets its own, since
    /// it can use no context of its parent's.
    static Verifier& of_process() {
        static std::atomic<Verifier*> current = nullptr;
        Verifier* found = current;
        while (found == nullptr || found->process_ != getpid()) {
            auto made = std::make_unique<Verifier>();
            if (current.compare_exchange_strong(found, made.get())) return *made.release();
        }
        return *found;
    }

    void verify(const Rows& rows, Results results) {
        if (!try_device(rows, results)) rows.verify(cpu(), results);
    }

    /// Batches without rows run the self-tests.
    bool has_gpu() {
        for (const Scheme* scheme : {&ecdsa, &schnorr})
            if (!try_device(Rows(*scheme, nullptr, nullptr, nullptr, 0), {})) return false;
        const std::optional<Context> context = device();
        return context && std::ranges::any_of(context->devices(),
                                              [](const DeviceInfo& one) { return one.is_gpu && one.problem.empty(); });
    }

private:
    bool try_device(const Rows& rows, Results results) try {
        const std::optional<Context> context = device();
        if (!context) return false;
        rows.verify(*context, results);
        const std::vector<size_t> rejected = rejected_rows(results, rows.scheme.most_confirmed);
        if (!rejected.empty() && rows.has_valid(cpu(), rejected))
            throw Error(SECANT_DEVICE_FAILED, "it rejected a valid signature");
        return true;
    } catch (const Error& error) {
        // Memory that other programs hold may come back.
        if (error.status() != SECANT_OUT_OF_MEMORY)
            give_up(error.what());
        else if (!was_full_.exchange(true))
            std::fprintf(stderr, "libufsecp: the CPU verifies while the device has no memory: %s\n", error.what());
        return false;
    }

    /// None if it is the CPU, or has been given up.
    std::optional<Context> device() {
        const std::lock_guard lock(mutex_);
        if (!device_ && !only_cpu_) {
            const Context chosen;
            only_cpu_ = chosen.device().id == "cpu";
            (only_cpu_ ? cpu_ : device_) = chosen;
        }
        return device_;
    }

    Context cpu() {
        const std::lock_guard lock(mutex_);
        if (!cpu_) cpu_.emplace("cpu");
        return *cpu_;
    }

    void give_up(const char* cause) {
        std::optional<Context> failed;  // closed outside the lock
        const std::lock_guard lock(mutex_);
        failed.swap(device_);
        if (!std::exchange(only_cpu_, true))
            std::fprintf(stderr, "libufsecp: the device cannot be used, so the CPU takes over: %s\n", cause);
    }

    pid_t process_ = getpid();
    std::atomic<bool> was_full_ = false;
    std::mutex mutex_;
    std::optional<Context> device_, cpu_;
    bool only_cpu_ = false;
};

bool verify_columns(const Scheme& scheme, const uint8_t* digests, const uint8_t* keys, const uint8_t* signatures,
                    size_t count, uint8_t* results) noexcept try {
    if (count == 0) return true;
    std::vector<uint8_t> unwanted(results == nullptr ? count : 0);
    const Results all(results != nullptr ? results : unwanted.data(), count);
    if (digests != nullptr && keys != nullptr && signatures != nullptr)
        Verifier::of_process().verify(Rows(scheme, digests, keys, signatures, count), all);
    else
        std::ranges::fill(all, 0);
    return next_rejected(all, 0) == count;
} catch (const std::exception& error) {
    std::fprintf(stderr, "libufsecp: signatures cannot be verified even on the CPU, so the process ends: %s\n",
                 error.what());
    std::abort();
}

}  // namespace
}  // namespace secant::ufsecp

using namespace secant::ufsecp;

bool ufsecp_lbtc_ecdsa_verify(const uint8_t* digests32, const uint8_t* keys33, const uint8_t* signatures64,
                              size_t count, uint8_t* results) noexcept {
    return verify_columns(ecdsa, digests32, keys33, signatures64, count, results);
}

bool ufsecp_lbtc_schnorr_verify(const uint8_t* digests32, const uint8_t* keys32, const uint8_t* signatures64,
                                size_t count, uint8_t* results) noexcept {
    return verify_columns(schnorr, digests32, keys32, signatures64, count, results);
}

bool ufsecp_lbtc_gpu_available() noexcept try {
    return Verifier::of_process().has_gpu();
} catch (const std::exception&) {
    return false;
}
