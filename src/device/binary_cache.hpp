// Compiled modules, kept on disk for the next process.
#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>

namespace secant::device {

/// Its folder is SECANT_CACHE, or else "secant" in XDG_CACHE_HOME or ~/.cache. There is none if SECANT_CACHE is empty,
/// or if another user could write to it. A cache that cannot be read or written only costs time, so nothing here fails.
///
/// A key is all that decides the binary: compiler, device, driver, options and source. An entry holds the whole of its
/// key and a checksum, so neither a clash of file names nor damage can give a wrong binary.
class BinaryCache {
public:
    BinaryCache();

    std::optional<std::string> find(const std::string& key);
    /// Also removes the entries that were used longest ago, beyond 256 MiB.
    void store(const std::string& key, const std::string& binary);
    /// Removes every entry that this object found or stored.
    void discard_used();

private:
    std::string use(const std::string& key);

    std::string folder_;
    std::mutex mutex_;
    std::set<std::string> used_;
};

}  // namespace secant::device
