#include "device/binary_cache.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zstd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <memory>
#include <sstream>

namespace secant::device {
namespace {

namespace fs = std::filesystem;

constexpr size_t most_bytes = 256 << 20;
constexpr std::string_view suffix = ".secant-module";

std::string configured_folder() {
    if (const char* chosen = secure_getenv("SECANT_CACHE")) return chosen;
    for (const auto& [variable, rest] : {std::pair("XDG_CACHE_HOME", "/secant"), std::pair("HOME", "/.cache/secant")})
        if (const char* root = secure_getenv(variable); root != nullptr && root[0] == '/')
            return std::string(root) + rest;
    return "";
}

/// Entries are code that this process will run.
bool is_private(const std::string& folder) {
    struct stat status {};
    return stat(folder.c_str(), &status) == 0 && status.st_uid == geteuid() &&
           (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

std::string header(const std::string& key) { return std::to_string(key.size()) + "\n" + key; }

std::optional<std::string> pack(const std::string& content) {
    const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context) return std::nullopt;
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(content.size()), '\0');
    const size_t size = ZSTD_compress2(context.get(), packed.data(), packed.size(), content.data(), content.size());
    if (ZSTD_isError(size) != 0) return std::nullopt;
    return packed.substr(0, size);
}

std::optional<std::string> unpack(const std::string& packed) {
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > most_bytes) return std::nullopt;  // as are the codes for an error
    std::string content(size, '\0');
    if (ZSTD_decompress(content.data(), size, packed.data(), packed.size()) != size) return std::nullopt;
    return content;
}

void trim(const std::string& folder) try {
    std::multimap<fs::file_time_type, fs::directory_entry, std::greater<>> newest_first;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        if (entry.path().extension().string().starts_with(suffix)) newest_first.emplace(entry.last_write_time(), entry);
    size_t total = 0;
    for (const auto& [time, entry] : newest_first) {
        total += entry.file_size();
        if (total > most_bytes) fs::remove(entry);
    }
} catch (const fs::filesystem_error&) {
    return;  // another process is changing the folder, and will trim it.
}

}  // namespace

BinaryCache::BinaryCache() : folder_(configured_folder()) {}

std::string BinaryCache::use(const std::string& key) {
    const std::string path = fmt::format("{}/{:016x}{}", folder_, std::hash<std::string>()(key), suffix);
    const std::lock_guard lock(mutex_);
    return *used_.insert(path).first;
}

std::optional<std::string> BinaryCache::find(const std::string& key) {
    if (!is_private(folder_)) return std::nullopt;
    const std::string path = use(key), expected = header(key);
    const std::optional<std::string> content =
        unpack((std::ostringstream() << std::ifstream(path, std::ios::binary).rdbuf()).str());
    if (!content || !content->starts_with(expected)) return std::nullopt;
    std::error_code ignored;
    fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);
    return content->substr(expected.size());
}

void BinaryCache::store(const std::string& key, const std::string& binary) {
    std::error_code ignored;
    if (fs::create_directories(folder_, ignored)) fs::permissions(folder_, fs::perms::owner_all, ignored);
    if (!is_private(folder_)) return;
    const std::optional<std::string> packed = pack(header(key) + binary);
    if (!packed) return;

    // Written under another name first, so that no process reads half an entry.
    const std::string path = use(key);
    std::string unfinished = path + "-XXXXXX";
    const int file = mkostemp(unfinished.data(), O_CLOEXEC);
    if (file < 0) return;
    const bool written = write(file, packed->data(), packed->size()) == std::ssize(*packed);
    if (close(file) != 0 || !written || rename(unfinished.c_str(), path.c_str()) != 0) unlink(unfinished.c_str());
    trim(folder_);
}

void BinaryCache::discard_used() {
    const std::lock_guard lock(mutex_);
    for (const std::string& path : used_) unlink(path.c_str());
}

}  // namespace secant::device
