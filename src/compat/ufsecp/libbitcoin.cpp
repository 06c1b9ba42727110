// Verification for libbitcoin, which has no error value: the CPU stands in for a device that fails.
#include "ufsecp/libbitcoin.hpp"

#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <optional>
#include <utility>

#include "secant/secp256k1.hpp"

namespace secant::ufsecp {
namespace {

struct Scheme {
    size_t key_bytes;
    /// How many of a device's rejections the CPU confirms, at most.
    size_t most_confirmed;
    std::vector<Verdict> (*verify)(const Context&, const Column& digests, const Column& keys, const Column& signatures);
};

// A multisig script makes failing rows routine, and all of them would cost the CPU more than the batch costs a GPU.
constexpr Scheme ecdsa{33, 32,
                       [](const Context& on, const Column& digests, const Column& keys, const Column& signatures) {
                           return ecdsa_verify(on, digests, keys, signatures, {.little_endian = true});
                       }};
// Here every failing row blames a block.
constexpr Scheme schnorr{32, SIZE_MAX,
                         [](const Context& on, const Column& digests, const Column& keys, const Column& signatures) {
                             return schnorr_verify(on, digests, keys, signatures);
                         }};

struct Rows {
    Rows(const Scheme& of_scheme, const uint8_t* digests32, const uint8_t* packed_keys, const uint8_t* signatures64,
         size_t count)
        : scheme(of_scheme),
          digests(digests32, count, 32),
          keys(packed_keys, count, scheme.key_bytes),
          signatures(signatures64, count, 64) {}

    [[nodiscard]] std::vector<Verdict> verify(const Context& on) const {
        return scheme.verify(on, digests, keys, signatures);
    }

    [[nodiscard]] std::vector<Verdict> verify(const Context& on, const std::vector<size_t>& chosen) const {
        const auto pick = [&](const Column& column) {
            std::vector<std::span<const uint8_t>> items;
            for (const size_t row : chosen) items.push_back(column[row]);
            return Column(items);
        };
        return scheme.verify(on, pick(digests), pick(keys), pick(signatures));
    }

    const Scheme& scheme;
    Column digests, keys, signatures;
};

/// Up to `most` of the rows that are not valid, evenly spread.
std::vector<size_t> rejected_rows(const std::vector<Verdict>& verdicts, size_t most) {
    std::vector<size_t> rows;
    for (size_t row = 0; row < verdicts.size(); ++row)
        if (verdicts[row] != Verdict::valid) rows.push_back(row);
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

    std::vector<Verdict> verify(const Rows& rows) {
        std::optional<std::vector<Verdict>> verdicts = try_device(rows);
        return verdicts ? *std::move(verdicts) : rows.verify(cpu());
    }

    /// Batches without rows run the self-tests.
    bool has_gpu() {
        for (const Scheme* scheme : {&ecdsa, &schnorr})
            if (!try_device(Rows(*scheme, nullptr, nullptr, nullptr, 0))) return false;
        const std::optional<Context> context = device();
        return context && std::ranges::any_of(context->devices(),
                                              [](const DeviceInfo& one) { return one.is_gpu && one.problem.empty(); });
    }

private:
    std::optional<std::vector<Verdict>> try_device(const Rows& rows) try {
        const std::optional<Context> context = device();
        if (!context) return std::nullopt;
        std::vector<Verdict> verdicts = rows.verify(*context);
        const std::vector<size_t> rejected = rejected_rows(verdicts, rows.scheme.most_confirmed);
        if (!rejected.empty() && std::ranges::count(rows.verify(cpu(), rejected), Verdict::valid) != 0)
            throw Error(SECANT_DEVICE_FAILED, "it rejected a valid signature");
        return verdicts;
    } catch (const Error& error) {
        // Memory that other programs hold may come back.
        if (error.status() != SECANT_OUT_OF_MEMORY)
            give_up(error.what());
        else if (!was_full_.exchange(true))
            std::fprintf(stderr, "libufsecp: the CPU verifies while the device has no memory: %s\n", error.what());
        return std::nullopt;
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
    const std::vector<Verdict> verdicts =
        digests != nullptr && keys != nullptr && signatures != nullptr
            ? Verifier::of_process().verify(Rows(scheme, digests, keys, signatures, count))
            : std::vector(count, Verdict::malformed);
    if (results != nullptr)
        std::ranges::transform(verdicts, results, [](Verdict verdict) { return verdict == Verdict::valid; });
    return all_valid(verdicts);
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
