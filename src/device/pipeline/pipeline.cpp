#include "device/pipeline/pipeline.hpp"

#include <algorithm>
#include <boost/container/static_vector.hpp>
#include <boost/intrusive/list.hpp>
#include <condition_variable>

#include "device/failure.hpp"
#include "device/pipeline/kernel_time.hpp"
#include "device/rounding.hpp"
#include "device/threads.hpp"

namespace secant::device {
namespace {

/// On an H200, 8 to 16 slots give large batches the same rate, and 8 take the least memory.
constexpr size_t gpu_slots = 8;
/// With all slots busy, a multiprocessor has twice the lanes that it can hold. On an H200, half as many cost 4%, and
/// twice as many gain nothing.
constexpr size_t gpu_items_per_unit = 128;
/// A few milliseconds of one thread, and scratch memory that stays in its cache.
constexpr size_t cpu_items = 128;
/// Packing fewer items than this takes less time than waking a thread to share in it.
constexpr size_t least_share = 2048;
/// Under a small cap, a few useful slots are better than many tiny ones.
constexpr size_t least_slot_bytes = 256 << 10;

/// Half of a recent core's second-level cache.
constexpr size_t cached_bytes = 1 << 20;
/// More would only wait for the driver's lock.
constexpr size_t most_packing_threads = 16;

/// Calls that may share a launch.
constexpr size_t most_jobs_in_chunk = 64;

}  // namespace

/// The state of one call, guarded by the pipeline's mutex.
struct Pipeline::Job {
    const Batch& batch;
    size_t capacity, share;
    size_t claimed = 0, in_flight = 0;
    std::exception_ptr error{};
    std::condition_variable changed{};

    size_t unclaimed() const { return error ? 0 : batch.count - claimed; }
    size_t done() const { return claimed - in_flight; }
};

/// A thread's place in the queue for a slot.
struct Pipeline::Ticket : boost::intrusive::list_base_hook<> {
    explicit Ticket(Job& own) : job(own) {}

    Job& job;
    Slot* slot = nullptr;  ///< stays null if the job's last items went with another thread
    // Nothing is allocated, so handing out slots cannot fail halfway.
    boost::container::static_vector<Job*, most_jobs_in_chunk> jobs{};
    boost::container::static_vector<Piece, most_jobs_in_chunk> pieces{};  ///< one for each of `jobs`

    size_t claim(Job& from, size_t count) {
        jobs.push_back(&from);
        pieces.push_back({&from.batch, from.claimed, count});
        from.claimed += count;
        from.in_flight += count;
        return count;
    }
};

struct Pipeline::Queue : boost::intrusive::list<Ticket> {};

Pipeline::~Pipeline() = default;

Pipeline::Pipeline(Device& device, Bound bound) : device_(device), waiting_(std::make_unique<Queue>()) {
    const Properties& properties = device.properties();
    const bool by_host = bound == Bound::host;
    const size_t bytes = device.memory().cap() / (by_host ? 16 : 2);
    const size_t wanted = !properties.is_gpu ? properties.compute_units
                          : by_host          ? std::min(hardware_threads(), most_packing_threads)
                                             : gpu_slots;
    slots_.resize(std::clamp<size_t>(bytes / least_slot_bytes, 1, wanted));
    chunk_items_ = properties.is_gpu ? gpu_items_per_unit * properties.compute_units : cpu_items;
    chunk_bytes_ = std::min(bytes / slots_.size(), by_host ? cached_bytes : SIZE_MAX);
    for (Slot& slot : slots_) free_.push_back(&slot);
}

size_t Pipeline::capacity(const Operation& operation) const {
    const size_t fitting = Slot::items_within(chunk_bytes_, operation);
    if (fitting == 0) throw Failure(SECANT_OUT_OF_MEMORY, "the memory cap leaves no room for even one item");
    return std::min(fitting, chunk_items_);
}

size_t Pipeline::share(size_t items, size_t most) const {
    const size_t each = ceil_div(items, slots_.size());
    if (device_.properties().is_gpu) return std::min(most, std::max(each, least_share));
    // A CPU spreads a lone chunk's launches over its cores. Several chunks would compete for the idle ones, so they are
    // cut to give every core the same work.
    return items <= most ? most : ceil_div(each, ceil_div(each, most));
}

void Pipeline::run(const Batch& batch) {
    const secant_monitor& monitor = batch.monitor;
    const size_t most = capacity(batch.operation);
    if (monitor.kernel_seconds != nullptr) {
        *monitor.kernel_seconds = run_timing_kernels(device_, batch, most, slots_.size());
        return;
    }
    if (batch.count == 0) return;

    Job job{batch, most, share(batch.count, most)};
    const size_t drivers = std::min(slots_.size(), ceil_div(batch.count, job.share));
    run_with_helpers(drivers - 1, [&](bool on_caller) { drive(job, on_caller); });
    if (job.error) std::rethrow_exception(job.error);
    if (monitor.progress != nullptr) monitor.progress(monitor.user, batch.count, batch.count);
}

/// Returns when the job has no items left to claim, and none in another call's chunk.
void Pipeline::drive(Job& job, bool on_caller) {
    const secant_monitor& monitor = job.batch.monitor;
    std::unique_lock lock(mutex_);
    while (job.unclaimed() != 0) {
        Ticket ticket(job);
        waiting_->push_back(ticket);
        hand_out_slots();
        job.changed.wait(lock, [&] { return ticket.slot != nullptr || (!ticket.is_linked() && job.in_flight == 0); });
        if (ticket.slot == nullptr) return;

        lock.unlock();
        std::exception_ptr error;
        try {
            ticket.slot->process(device_, job.capacity, {ticket.pieces.data(), ticket.pieces.size()});
        } catch (...) {
            error = std::current_exception();
        }
        lock.lock();
        settle(ticket, error);

        if (!on_caller || monitor.progress == nullptr || job.unclaimed() == 0) continue;
        const size_t done = job.done();
        lock.unlock();
        if (monitor.progress(monitor.user, done, job.batch.count) != 0)
            error = std::make_exception_ptr(Failure(SECANT_CANCELLED, "the call was cancelled"));
        lock.lock();
        if (!job.error) job.error = error;
    }
}

void Pipeline::settle(const Ticket& ticket, const std::exception_ptr& error) {
    for (size_t i = 0; i < ticket.jobs.size(); ++i) {
        Job& job = *ticket.jobs[i];
        job.in_flight -= ticket.pieces[i].count;
        if (!job.error) job.error = error;
        if (job.in_flight == 0) job.changed.notify_all();
    }
    free_.push_back(ticket.slot);
    hand_out_slots();
}

void Pipeline::hand_out_slots() {
    while (!free_.empty() && !waiting_->empty()) {
        Ticket& first = waiting_->front();
        waiting_->pop_front();
        first.job.changed.notify_all();
        if (first.job.unclaimed() == 0) continue;

        first.slot = free_.back();
        free_.pop_back();
        size_t room = first.job.capacity - first.claim(first.job, std::min(first.job.share, first.job.unclaimed()));
        waiting_->remove_if([&](const Ticket& other) {
            Job& job = other.job;
            const bool whole_and_small =
                job.claimed == 0 && job.unclaimed() != 0 && job.unclaimed() <= std::min(room, job.share);
            if (!whole_and_small || &job.batch.operation != &first.job.batch.operation ||
                first.jobs.size() == most_jobs_in_chunk)
                return false;
            room -= first.claim(job, job.unclaimed());
            return true;
        });
    }
}

}  // namespace secant::device
