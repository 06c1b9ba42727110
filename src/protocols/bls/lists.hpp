// Lists of keys or of signatures in each of the forms that callers have, and their sums.
#pragma once

#include "protocols/bls/key_table.hpp"
#include "secant/bls.h"

namespace secant::bls {

/// A list for each item of a call.
struct Lists {
    enum class Form {
        compressed,  ///< points, one after another
        indices,     ///< into a table
        bit_vector,  ///< indices of a committee, and a bit for each
        bit_list     ///< the same, with a marker after the last bit
    };

    Lists from(size_t first) const { return {group, form, members.from(first), bits.from(first), table}; }
    /// The end of the slice that begins at `first`: as many lists as are worked on together.
    size_t slice_end(runtime::Runtime& runtime, size_t first, size_t end) const;

    const ec::Group& group;
    Form form;
    Column members;
    Column bits{};
    KeyTable::View table{};
};

/// Of the first `count` lists.
struct Sums {
    Sums(Placement& placement, const Lists& lists, size_t count);

    runtime::HostBytes memory;
    Bytes points = memory.bytes();  ///< affine, in the kernels' own form
    /// The worst of each list's members. One of a wrong size, or too long, or with an index that the table lacks is
    /// malformed. An empty one is valid.
    std::vector<secant_verdict> verdicts;
    std::vector<bool> is_empty;
};

/// Loads the kernels that decode and add such points.
void load_kernels(Placement& placement, const ec::Group& group);

/// Compressed sums of the lists, or zeros for one that is not valid. An empty one is malformed. It begins the
/// execution's progress, which counts lists.
void aggregate(Execution& execution, const Lists& lists, size_t count, const runtime::Output& sums,
               secant_verdict* verdicts);

}  // namespace secant::bls
