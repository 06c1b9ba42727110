// The set of rows that wallets are scanned against. Safe to use from many threads.
#pragma once

#include <mutex>

#include "protocols/bip352/payments.hpp"

namespace secant::bip352 {

/// Rows are kept in segments. A scan holds those that were there when it began, and a segment that one holds is copied
/// before it changes, so neither ever waits long for the other.
class Scanner {
public:
    Scanner(const Kernels& on, size_t output_bytes);

    size_t output_bytes() const { return output_bytes_; }

    /// Appends all rows or, if it throws, none. `tags` may be null.
    void append(size_t count, const Column& tweaks, const Column& outputs, const uint64_t* tags,
                secant_verdict* verdicts, Progress& progress);
    void truncate(uint64_t rows);
    secant_scanner_info describe() const;

    /// It tries the change label too.
    void scan(const Keys& given, uint64_t first, uint64_t count, const Report& report, Progress& progress);

private:
    using Segments = std::vector<std::shared_ptr<Segment>>;

    // These need `mutex_`.
    Segment& last_for_writing();
    void cut(uint64_t rows);

    /// The segment's rows on the device. If there is no memory to keep them there, it leaves `uploading` locked.
    std::shared_ptr<const Image> image_of(Segment& segment, std::unique_lock<std::mutex>& uploading);

    Kernels on_;
    size_t output_bytes_, segment_bytes_;
    mutable std::mutex mutex_;  ///< for the list of segments, and for each one's `resident`
    std::mutex uploading_;      ///< so that there is only one image at a time that is not resident
    Segments segments_;
    uint64_t rows_ = 0;
};

}  // namespace secant::bip352
