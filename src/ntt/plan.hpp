// A transform over Fr on one device: its passes, and their tables.
#pragma once

#include "ntt/request.hpp"
#include "runtime/execution.hpp"

namespace secant::ntt {

struct Limits {
    /// The best for the device.
    static Limits of(Runtime& runtime, size_t element_bytes);

    unsigned tile_bits;    ///< a tile has at most 2^tile_bits elements
    unsigned stages;       ///< of a pass, unless the whole transform fits a tile; at most `tile_bits`
    unsigned factor_bits;  ///< a pass with more than 2^factor_bits factors takes each as a product from two tables
};

/// Any number of threads may share it. Work that uses it must end before it is destroyed.
class Plan {
public:
    /// Loads the kernels, and the first time tries them on known answers. The tables are complete when it returns.
    Plan(Execution& execution, const Request& request);
    Plan(Execution& execution, const Request& request, Limits limits);

    size_t bytes() const { return tables_.size(); }
    /// Whether the first pass moves values between tiles, and so cannot work in place.
    bool moves(Orders orders) const { return passes_.size() > 1 && orders.reversed_input == orders.reversed_output; }

    /// Launches `count` transforms. The values lie at `between` from the first pass to the last. Any of the three
    /// places may be the same, except that `between` is not `in` if the plan `moves`.
    void launch(Execution& execution, Orders orders, size_t count, Pointer in, Pointer between, Pointer out) const;

private:
    /// The arguments of transform_pass. Tables are offsets in `tables_`.
    struct Pass {
        uint32_t done, stages, left, flags = 0, low_k_bits = 0;
        size_t roots = 0, low = 0, high = 0, after = 0;
    };

    const device::Module& module_;
    size_t element_bytes_;
    Limits limits_;
    std::vector<Pass> passes_;
    device::Buffer tables_;
};

}  // namespace secant::ntt
