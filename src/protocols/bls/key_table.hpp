// A table of validated keys that can grow.
#pragma once

#include "protocols/bls/decoding.hpp"
#include "runtime/devices.hpp"

namespace secant::bls {

/// The host has all keys, and a device gets its copy when it first adds some up. Safe to use from many threads: an
/// append neither waits for a verification nor holds one up.
class KeyTable {
    struct Store;

public:
    static constexpr size_t most_keys = size_t{1} << 30;

    /// The keys that the table had at one moment.
    struct View {
        /// Affine, in the kernels' own form. A key that is not valid is infinity.
        Bytes points() const;
        std::span<const secant_verdict> verdicts() const;
        /// Whether `points_on` can keep them there.
        bool fits(runtime::Runtime& runtime) const;
        Array points_on(Execution& execution) const;

        std::shared_ptr<Store> store;
        size_t count = 0;
    };

    explicit KeyTable(runtime::Devices& devices);

    /// Every key takes an index, whatever its verdict. If this throws, none has.
    void append(size_t count, const Column& keys, secant_verdict* verdicts, const secant_monitor& monitor);
    View view() const;

private:
    runtime::Devices& devices_;
    std::mutex appending_;
    mutable std::mutex mutex_;
    View current_;
};

}  // namespace secant::bls
