#include "protocols/bip352/scanner.hpp"

#include <algorithm>
#include <optional>

#include "device/at_exit.hpp"
#include "protocols/bip352/marks.hpp"

namespace secant::bip352 {
namespace {

/// About two million rows. A segment that has changed is uploaded again.
constexpr size_t most_segment_bytes = 160 << 20, least_segment_bytes = 64 << 10;
/// Payments are followed and reported after the segment that brings a scan to this many rows a compute unit. On an H100
/// that is half a second, beside the 4 ms that the GPU then idles.
constexpr size_t rows_between_reports = 1 << 17;
/// Resident images leave this much of a large cap to the pipeline and to other work, and half of a small one.
constexpr size_t most_spare_bytes = 1 << 30;

Keys with_change(Keys keys) {
    keys.labels.push_back(0);
    std::ranges::sort(keys.labels);
    keys.labels.erase(std::unique(keys.labels.begin(), keys.labels.end()), keys.labels.end());
    return keys;
}

}  // namespace

Scanner::Scanner(const Kernels& on, size_t output_bytes)
    : on_(on),
      output_bytes_(output_bytes),
      segment_bytes_(
          std::clamp(on.runtime.memory.allowance(runtime::Use::idle), least_segment_bytes, most_segment_bytes)) {
    runtime::require(output_bytes == 8 || output_bytes == 32, "a scanner keeps outputs of 8 or 32 bytes");
}

Segment& Scanner::last_for_writing() {
    if (segments_.back().use_count() > 1) segments_.back() = std::make_shared<Segment>(*segments_.back());
    return *segments_.back();
}

void Scanner::cut(uint64_t rows) {
    // What can fail comes first.
    size_t whole = 0;
    uint64_t rest = rows;
    for (; whole < segments_.size() && segments_[whole]->rows() <= rest && rest != 0; ++whole)
        rest -= segments_[whole]->rows();
    if (rest != 0) {
        std::shared_ptr<Segment>& last = segments_[whole++];
        if (last.use_count() > 1) last = std::make_shared<Segment>(*last);
        last->truncate(rest);
    }
    segments_.resize(whole);
    rows_ = rows;
}

void Scanner::append(size_t count, const Column& tweaks, const Column& outputs, const uint64_t* tags,
                     secant_verdict* verdicts, Progress& progress) {
    const std::vector<Coordinates> points = read_points(on_, count, tweaks, verdicts, progress);
    const std::lock_guard lock(mutex_);
    try {
        for (size_t i = 0; i < count; ++i) {
            const size_t listed = outputs[i].size() / output_bytes_;
            if (outputs[i].size() % output_bytes_ != 0 || listed > SECANT_BIP352_MAX_OUTPUTS)
                verdicts[i] = {SECANT_MALFORMED};
            if (segments_.empty() || segments_.back()->image_bytes() + Segment::image_bytes(1, listed) > segment_bytes_)
                segments_.push_back(std::make_shared<Segment>());
            last_for_writing().append(points[i], verdicts[i].code == SECANT_VALID ? outputs[i] : Bytes(), output_bytes_,
                                      tags != nullptr ? tags[i] : 0);
        }
    } catch (...) {
        cut(rows_);
        throw;
    }
    rows_ += count;
}

void Scanner::truncate(uint64_t rows) {
    const std::lock_guard lock(mutex_);
    runtime::require(rows <= rows_, "the scanner has {} rows, so it cannot keep {}", rows_, rows);
    cut(rows);
}

secant_scanner_info Scanner::describe() const {
    const std::lock_guard lock(mutex_);
    secant_scanner_info info{rows_, 0, 0};
    for (const auto& segment : segments_) {
        info.outputs += segment->prefixes.size();
        if (segment->resident) info.resident_rows += segment->rows();
    }
    return info;
}

std::shared_ptr<const Image> Scanner::image_of(Segment& segment, std::unique_lock<std::mutex>& uploading) {
    const auto resident = [&] {
        const std::lock_guard lock(mutex_);
        return segment.resident;
    };
    std::shared_ptr<const Image> image = resident();
    if (image) return image;
    runtime::MemoryPool& memory = on_.runtime.memory;
    memory.lock_as_waiter(uploading);  // since this scan holds its wallet
    image = resident();                // another scan may have made it meanwhile
    if (!image) runtime::Execution(on_.runtime).fit(1, [&](size_t) { image = segment.upload(on_); });
    if (segment_bytes_ + std::min(memory.cap() / 2, most_spare_bytes) <= memory.available()) {
        const std::lock_guard lock(mutex_);
        segment.resident = image;
        uploading.unlock();
    }
    return image;
}

void Scanner::scan(const Keys& given, uint64_t first, uint64_t count, const Report& report, Progress& progress) {
    const Keys keys = with_change(given);
    runtime::require(keys.spend_key_count != 0, "a scan needs a spend key");
    const Wallet wallet(on_, keys);
    const std::string problem = wallet.problem();
    runtime::require(problem.empty(), "{}", problem);
    std::optional<LabelTable> table;
    if (output_bytes_ == 32 && LabelTable::pays_for(keys.count())) table.emplace(wallet);

    Segments held;
    const device::AtExit let_go([&] {
        const std::lock_guard lock(mutex_);  // so that a writer which finds a segment its own also sees our reads done
        held.clear();
    });
    {
        const std::lock_guard lock(mutex_);
        runtime::require(first <= rows_ && (count == SECANT_ALL_ROWS || count <= rows_ - first),
                         "the range passes the scanner's {} rows", rows_);
        count = std::min(count, rows_ - first);
        held = segments_;
    }
    progress.begin(count);
    const uint64_t end = first + count, enough = rows_between_reports * on_.runtime.properties().compute_units;
    std::unique_lock uploading(uploading_, std::defer_lock);
    std::vector<RowRange> row_ranges;
    uint64_t next = 0;
    for (const auto& segment : held) {
        const uint64_t start = std::exchange(next, next + segment->rows());
        const uint64_t from = std::max(first, start), to = std::min(end, next);
        if (from >= to) continue;
        row_ranges.push_back({{segment.get(), static_cast<uint32_t>(from - start), from},
                              to - from,
                              table ? nullptr : image_of(*segment, uploading)});
        if (!uploading && to != end && to - row_ranges.front().first.number < enough) continue;
        const std::vector<Row> marked =
            table ? mark(*table, row_ranges, progress) : mark(on_, wallet, row_ranges, progress);
        row_ranges.clear();
        if (uploading) uploading.unlock();
        follow(wallet, table ? &*table : nullptr, marked, progress, report);
    }
}

}  // namespace secant::bip352
