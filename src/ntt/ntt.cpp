#include "ntt/ntt.hpp"

#include <fmt/ranges.h>

#include "device/address.hpp"
#include "ntt/plan.hpp"

namespace secant::ntt {
namespace {

/// Of a batch: long enough to fill a GPU, and short enough to cancel soon.
constexpr size_t chunk_bytes = 256 << 20;
/// Kernels load elements 16 bytes at a time.
constexpr size_t alignment = 16;

std::shared_ptr<const Plan> cached_plan(Execution& execution, const Request& request) {
    const std::string key =
        fmt::format("NTT {} {} {:d}{:d}{:d} {} {}", request.curve->name, request.size, request.inverse, request.coset,
                    request.montgomery, request.root, request.shift);
    return execution.runtime.memory.cached<Plan>(key, [&] { return std::make_shared<Plan>(execution, request); });
}

}  // namespace

void enqueue(Execution& execution, const Request& request, Orders orders, const Array& in, const Array& out) {
    const std::shared_ptr<const Plan> plan = cached_plan(execution, request);
    if (in.count == 0) return;
    const Execution::Scope scope(execution);
    const Pointer source = execution.input(in, alignment).device;
    // A copy of the input is transformed where it is, unless the output is on the device.
    const bool is_copy = source.buffer != in.device.buffer, needs_copy = !execution.is_usable(out, alignment);
    const Pointer target = is_copy && needs_copy ? source : execution.output(out, alignment).device;
    const bool in_place = execution.runtime.buffers_are_addresses()
                              ? device::address(source) == device::address(target)
                              : source.buffer == target.buffer && source.offset == target.offset;
    const Pointer between = in_place && plan->moves(orders) ? execution.scratch(in.bytes()) : target;
    execution.keep(plan);
    plan->launch(execution, orders, in.count, source, between, target);
    execution.deliver(out, target);
}

void transform(Execution& execution, const Request& request, Orders orders, const Array& in, const Array& out) {
    if (in.count == 0) enqueue(execution, request, orders, in, out);
    execution.in_chunks(
        in.count, 2 * in.size,
        [&](size_t first, size_t count) {
            enqueue(execution, request, orders, in.part(first, count), out.part(first, count));
        },
        std::max<size_t>(chunk_bytes / in.size, 1));
}

}  // namespace secant::ntt
