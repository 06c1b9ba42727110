// What every batch call shares: the checks in their order, and the way from Secant's results to codes.
#pragma once

#include <array>
#include <functional>
#include <future>
#include <span>
#include <vector>

#include "secant/secant.h"
#include "ufsecp/ufsecp_gpu.h"

struct ufsecp_gpu_ctx {
    secant_context* secant = nullptr;
    ufsecp_error_t last_error = UFSECP_OK;
    std::array<char, 512> message{};
};

namespace secant::ufsecp {

inline constexpr size_t most_items = size_t{1} << 26;

enum class Step { context, empty, range, fill, arrays, gate };

using enum Step;
inline constexpr std::array usual_order{context, empty, range, fill, arrays, gate};
inline constexpr std::array rows_order{context, empty, range, arrays, fill};
inline constexpr std::array collect_order{context, empty, arrays, range};
inline constexpr std::array witness_order{empty, range, fill, context, arrays, gate};
inline constexpr std::array scan_order{context, arrays, range, fill, gate, empty};

struct Out {
    void* data;
    size_t bytes;
};

/// A check of the items, one of which can fail the whole call.
struct Gate {
    std::function<ufsecp_error_t()> check = [] { return UFSECP_OK; };
    bool guards_work = true;  ///< if the work is safe on any items, the two run side by side
};

struct Call {
    ufsecp_gpu_ctx* ctx;
    size_t count;
    std::initializer_list<const void*> inputs;
    std::initializer_list<Out> outputs;
    Gate gate{};
    bool widths_in_range = true;
    std::span<const Step> order = usual_order;
};

/// Runs `task` on a thread of its own if it reads or writes enough to be worth one, and otherwise when it is asked for.
template <class Task>
auto beside(size_t items, Task task) {
    constexpr size_t worth_a_thread = 1 << 15;
    return std::async(items < worth_a_thread ? std::launch::deferred : std::launch::async | std::launch::deferred,
                      task);
}

/// What `work` throws to end a call.
struct Refusal {
    ufsecp_error_t code;
    const char* message;
};

/// `work` writes every byte of the outputs, so they are zero-filled only if the call fails.
ufsecp_error_t run(const Call& call, const std::function<void(secant_context*)>& work);

/// Throws a Refusal unless the status is SECANT_OK.
void check(secant_status status);
ufsecp_error_t code_of(secant_status status);

inline secant_column column(const uint8_t* data, size_t size, size_t stride = 0) {
    return {data, size, stride, nullptr};
}
inline secant_column column(const std::vector<secant_bytes>& items) { return {nullptr, 0, 0, items.data()}; }

/// Item i is `sizes[i] + more` bytes at data + i·stride.
std::vector<secant_bytes> listed(const uint8_t* data, size_t stride, const uint32_t* sizes, size_t count,
                                 size_t more = 0);

/// Whether each of `count` points of 33 or 65 bytes begins as one of its size must.
bool prefixes_fit(const uint8_t* points, size_t count, size_t size);
/// The usual gate, on up to four arrays of such points.
Gate prefix_gate(std::array<const uint8_t*, 4> columns, size_t count, size_t size);

using Judge = std::function<secant_status(secant_verdict*)>;

/// Fills `results` with 1 for each valid item, and 0 for the others.
void judge(uint8_t* results, size_t count, const Judge& verify);
std::vector<uint8_t> judge(size_t count, const Judge& verify);

}  // namespace secant::ufsecp
