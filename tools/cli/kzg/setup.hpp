// What the kzg subcommands share: a trusted setup, loaded on a device.
#pragma once

#include "cli/kzg/containers.hpp"
#include "common/subcommand.hpp"
#include "secant/kzg.hpp"

namespace secant::cli {

/// Of a file of blobs or columns.
constexpr size_t most_kzg_mib = 256;

/// The work on blobs, by which a job is judged small.
struct KzgWork {
    size_t verified = 0, committed = 0;
    std::optional<size_t> with_cell_proofs{};  ///< any number needs the table
};

struct LoadedSetup {
    /// An empty path is the mainnet's.
    LoadedSetup(const DeviceChoice& choice, const std::string& path, const KzgWork& work);

    Device device;
    Kzg kzg;
};

void declare_setup(Options& options, std::string& path);

/// Items of `size` bytes, from ones that hold any number of them.
template <size_t Size>
ByteStrings split(const std::vector<Bytes<Size>>& items, size_t size = Kzg::point_bytes) {
    ByteStrings parts;
    for (const Bytes<Size>& item : items)
        for (size_t i = 0; i < Size; i += size) parts.emplace_back(&item[i], &item[i] + size);
    return parts;
}

}  // namespace secant::cli
