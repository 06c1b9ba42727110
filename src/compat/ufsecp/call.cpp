#include "call.hpp"

#include <algorithm>
#include <cstdio>
#include <cstring>

namespace secant::ufsecp {
namespace {

ufsecp_error_t fault_at(Step step, const Call& call) {
    switch (step) {
        case context: return call.ctx == nullptr ? UFSECP_ERR_NULL_ARG : UFSECP_OK;
        case range: return call.count > most_items || !call.widths_in_range ? UFSECP_ERR_BAD_INPUT : UFSECP_OK;
        case arrays:
            return std::ranges::count(call.inputs, nullptr) + std::ranges::count(call.outputs, nullptr, &Out::data) != 0
                       ? UFSECP_ERR_NULL_ARG
                       : UFSECP_OK;
        case gate: return call.gate.guards_work ? call.gate.check() : UFSECP_OK;
        default: return UFSECP_OK;
    }
}

Refusal attempt(const std::function<void()>& work) {
    try {
        work();
        return {UFSECP_OK, ""};
    } catch (const Refusal& refusal) {
        return refusal;
    } catch (const std::bad_alloc&) {
        return {UFSECP_ERR_GPU_MEMORY, "the host is out of memory"};
    } catch (...) {
        return {UFSECP_ERR_INTERNAL, "an unexpected exception"};
    }
}

/// A gate that refuses wins over the work's outcome, and leaves the context's last error as it was.
ufsecp_error_t work_past_gate(const Call& call, const std::function<void(secant_context*)>& work) {
    std::future<ufsecp_error_t> gated;
    const Refusal outcome = attempt([&] {
        if (!call.gate.guards_work) gated = beside(call.count, std::cref(call.gate.check));
        work(call.ctx->secant);
    });
    if (const ufsecp_error_t code = gated.valid() ? gated.get() : UFSECP_OK; code != UFSECP_OK) return code;
    std::snprintf(call.ctx->message.data(), call.ctx->message.size(), "%s", outcome.message);
    return call.ctx->last_error = outcome.code;
}

}  // namespace

ufsecp_error_t run(const Call& call, const std::function<void(secant_context*)>& work) {
    ufsecp_error_t code = UFSECP_OK;
    bool fills = false;
    for (const Step step : call.order) {
        if (step == empty && call.count == 0) return UFSECP_OK;
        fills = fills || step == fill;
        code = fault_at(step, call);
        if (code != UFSECP_OK) break;
    }
    if (code == UFSECP_OK) code = work_past_gate(call, work);
    if (code == UFSECP_OK || !fills) return code;
    for (const Out& output : call.outputs)
        if (output.data != nullptr) std::memset(output.data, 0, output.bytes);
    return code;
}

ufsecp_error_t code_of(secant_status status) {
    switch (status) {
        case SECANT_OK: return UFSECP_OK;
        case SECANT_NO_DEVICE:
        case SECANT_DEVICE_FAILED: return UFSECP_ERR_GPU_DEVICE;
        case SECANT_OUT_OF_MEMORY: return UFSECP_ERR_GPU_MEMORY;
        default: return UFSECP_ERR_INTERNAL;
    }
}

void check(secant_status status) {
    if (status != SECANT_OK) throw Refusal{code_of(status), secant_last_error()};
}

std::vector<secant_bytes> listed(const uint8_t* data, size_t stride, const uint32_t* sizes, size_t count, size_t more) {
    std::vector<secant_bytes> items(count);
    for (size_t i = 0; i < count; ++i) items[i] = {data + i * stride, sizes[i] + more};
    return items;
}

bool prefixes_fit(const uint8_t* points, size_t count, size_t size) {
    const unsigned mask = size == 33 ? 0xfe : 0xff, wanted = size == 33 ? 2 : 4;
    unsigned wrong = 0;
    for (size_t i = 0; i < count; ++i) wrong |= (points[i * size] & mask) ^ wanted;
    return wrong == 0;
}

Gate prefix_gate(std::array<const uint8_t*, 4> columns, size_t count, size_t size) {
    const auto fit = [=](const uint8_t* points) { return points == nullptr || prefixes_fit(points, count, size); };
    return {[=] { return std::ranges::all_of(columns, fit) ? UFSECP_OK : UFSECP_ERR_BAD_PUBKEY; }, false};
}

void judge(uint8_t* results, size_t count, const Judge& verify) {
    check(verify(reinterpret_cast<secant_verdict*>(results)));
    for (size_t i = 0; i < count; ++i) results[i] = results[i] == SECANT_VALID;
}

std::vector<uint8_t> judge(size_t count, const Judge& verify) {
    std::vector<uint8_t> results(count);
    judge(results.data(), count, verify);
    return results;
}

}  // namespace secant::ufsecp
