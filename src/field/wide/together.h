// Steps of a warp, with typed requests.
#pragma once

#include "device/cpu/meeting.h"

/// The order in which kernels come to them: they decode points, and then compute with them.
enum { rank_root, rank_subgroup, rank_inversion, rank_multiplication, rank_fixed_base };

/// One of each waiting lane, with its operands and the place for its answer. Any index below wide_lanes may be read.
template <class Request>
struct Requests {
    Request& operator[](u32 lane) const { return *static_cast<Request*>(all[lane]); }

    void* const* all;
    u32 count;
};

template <auto Take, class Request>
OUTLINE void take_step(void* const* all, u32 count) {
    Take(Requests<Request>{all, count});
}

/// Has `Take(Requests<Request>)` answer the request, with those of other lanes. False if the caller is itself a step.
template <auto Take, u32 Rank, class Request>
FN bool try_together(Request& request) {
    static constexpr secant::device::cpu::WarpStep step{take_step<Take, Request>, Rank};
    return secant::device::cpu::meet(step, &request);
}

/// The same, but a step that asks is answered alone.
template <auto Take, u32 Rank, class Request>
FN void ask_together(Request& request) {
    if (try_together<Take, Rank>(request)) return;
    void* all[wide_lanes];
    for (void*& each : all) each = &request;
    take_step<Take, Request>(all, 1);
}
