// Sorts entries by bucket, and drops those that have none.
#pragma once

#include "device/device.hpp"

namespace secant::msm {

struct Sort {
    device::Pointer entries;
    device::Pointer spare;  ///< as large
    device::Pointer counters;
    size_t count, buckets;
    /// Only on a GPU: each bucket is padded with `no_point` to a multiple of 2^block_bits. The arrays have space for
    /// that.
    uint32_t block_bits = 0;
};

struct Sorted {
    device::Pointer entries;  ///< in either array of the Sort
    device::Pointer length;   ///< the number that are left
};

size_t sort_counter_bytes(size_t buckets);

/// `module` is of sort.h.
Sorted enqueue_sort(device::Stream& stream, const device::Module& module, const device::Properties& device,
                    const Sort& sort);

/// The same for the CPU back end. No smaller sort needs more counters.
size_t radix_sort_counter_bytes(size_t count, size_t buckets, size_t threads);

/// `module` is of radix_sort.h.
Sorted enqueue_radix_sort(device::Stream& stream, const device::Module& module, size_t threads, const Sort& sort);

}  // namespace secant::msm
