#include "progress.hpp"

#include <mutex>

namespace secant::frigate {
namespace {

struct Running {
    std::mutex mutex;
    std::vector<std::weak_ptr<const Progress>> scans;
};

Running& running() {
    static auto* const all = new Running;  // DuckDB's threads may outlive a static
    return *all;
}

}  // namespace

std::shared_ptr<Progress> begin_scan(std::shared_ptr<const Wallet> wallet, uint64_t announced_rows) {
    auto progress = std::make_shared<Progress>();
    progress->wallet = std::move(wallet);
    progress->announced = announced_rows;
    const std::lock_guard lock(running().mutex);
    std::erase_if(running().scans, [](const auto& scan) { return scan.expired(); });
    running().scans.push_back(progress);
    return progress;
}

double percent_done(std::string_view scan_key) {
    uint64_t done = 0;
    double total = 0;
    const std::lock_guard lock(running().mutex);
    for (const auto& entry : running().scans) {
        const std::shared_ptr<const Progress> scan = entry.lock();
        if (!scan || !scan->wallet->has_scan_key(scan_key)) continue;
        done += scan->done;  // first, so that it cannot pass what was received
        total += static_cast<double>(std::max({scan->announced, scan->received.load(), uint64_t{1}}));
    }
    return total == 0 ? -1 : 100 * static_cast<double>(done) / total;
}

}  // namespace secant::frigate
