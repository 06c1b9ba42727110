// A proving key in host memory, checked. Devices copy or stream it from here, and the CPU can redo a GPU's work with
// it.
#pragma once

#include "msm/density.hpp"
#include "protocols/groth16/zkey.hpp"

namespace secant::groth16 {

/// Items in host memory, which the CPU's kernels read where they are.
struct HostArray {
    HostArray() = default;
    HostArray(Runtime& host, size_t items, size_t item_size, uint32_t item_layout = 0);

    uint8_t* data() const { return static_cast<uint8_t*>(memory.native()); }
    size_t bytes() const { return count * size; }
    /// As kernels of that device find it.
    Array on(const Runtime& runtime) const;

    device::Buffer memory;
    size_t count = 0, size = 0;
    uint32_t layout = 0;
};

struct ProvingKey {
    /// Reads the sections and checks the coefficients. Bytes count as progress.
    ProvingKey(Runtime& host, const Zkey& zkey, const secant_monitor& monitor);

    /// Refuses a point outside its group. A GPU may do the work, but only the CPU blames the key. Points count as
    /// progress.
    void check_points(Execution& execution) const;
    /// Drops the points of B that are infinity in both groups, if there are enough of them. Checked points only.
    void drop_unused_points();

    const ec::Group& group(Query query) const { return query == query_b2 ? g2 : g1; }
    /// Queries that have their scalars and their density in common.
    std::vector<std::vector<Query>> shared_sorts() const;

    std::string name;
    ec::Group g1, g2;
    size_t wires, public_values, domain_size;
    std::vector<uint8_t> alpha, beta1, beta2, delta1, delta2;
    /// Those of one row of one matrix follow each other.
    HostArray coefficients;
    /// In the kernels' own form. C begins with infinity for each wire that it lacks.
    std::array<HostArray, queries> points;
    /// Which wires have a point in B. It is empty if all have.
    std::vector<uint8_t> b_bitmap;
    msm::Density b_density;
};

}  // namespace secant::groth16
