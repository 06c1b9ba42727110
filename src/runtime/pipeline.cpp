#include "runtime/pipeline.hpp"

#include <algorithm>
#include <boost/container/static_vector.hpp>
#include <boost/intrusive/list.hpp>
#include <condition_variable>
#include <cstring>

#include "device/rounding.hpp"
#include "device/threads.hpp"
#include "runtime/execution.hpp"
#include "runtime/kernel_time.hpp"

namespace secant::runtime {
namespace {

/// On an H200, 8 to 16 slots give large batches the same rate, and 8 take the least memory.
constexpr size_t gpu_slots = 8;
/// With all slots busy, a multiprocessor has twice the lanes that it can hold. On an H200, half as many cost 4%, and
/// twice as many gain nothing.
constexpr size_t gpu_items_per_unit = 128;
/// Different large kernels slow each other down, most likely in the instruction cache. Fewer and longer chunks overlap
/// less: on an H200, these sign 8% faster than the usual ones.
constexpr size_t long_chunk_slots = 4, long_chunk_scale = 5;
/// A few milliseconds of one thread, and scratch memory that stays in its cache.
constexpr size_t cpu_items = 128;
/// The same time for kernels as light as hashes, whose smaller chunks would mostly wait for the pool.
constexpr size_t cpu_light_items = 2048;
/// Packing fewer items than this takes less time than waking a thread to share in it.
constexpr size_t least_chunk = 2048;
/// Under a small cap, a few useful slots are better than many tiny ones.
constexpr size_t least_slot_bytes = 256 << 10;

/// Half of a recent core's second-level cache.
constexpr size_t cached_bytes = 1 << 20;
/// More would only wait for the driver's lock.
constexpr size_t most_packing_threads = 16;

/// Calls that may share a launch.
constexpr size_t most_jobs_in_chunk = 64;

constexpr size_t alignment = 128;

size_t aligned(size_t bytes) { return ceil_div(bytes, alignment) * alignment; }

}  // namespace

/// The state of one call, guarded by the pipeline's mutex.
struct Pipeline::Job {
    const Batch& batch;
    Progress& progress;
    size_t capacity, chunk_length;
    std::thread::id thread = std::this_thread::get_id();
    size_t claimed = 0, in_flight = 0, reported = 0;
    std::exception_ptr error{};
    std::condition_variable changed{};

    size_t unclaimed() const { return error ? 0 : batch.count - claimed; }
    size_t done() const { return claimed - in_flight; }
};

/// A thread's place in the queue for a slot, and then its chunk.
struct Pipeline::Ticket : boost::intrusive::list_base_hook<> {
    /// The items that one call has in the chunk.
    struct Part {
        Job* job;
        size_t first, count;
        std::exception_ptr error{};  ///< of its own packing or unpacking, which the other calls need not share

        /// Does nothing after an attempt that failed.
        template <class Work>
        void attempt(Work work) {
            try {
                if (!error) work();
            } catch (...) {
                error = std::current_exception();
            }
        }
    };

    explicit Ticket(Job& own) : job(own) {}

    void claim(Job& from, size_t items) {
        parts.push_back({&from, from.claimed, items});
        from.claimed += items;
        from.in_flight += items;
        count += items;
    }

    /// Calls `visit(part, first, items, place)` for what each part has of a range of the chunk.
    template <class Visit>
    void for_parts(size_t first, size_t items, Visit visit) {
        size_t end = 0;
        for (Part& part : parts) {
            const size_t start = std::exchange(end, end + part.count);
            const size_t from = std::max(first, start), to = std::min(first + items, end);
            if (from < to) visit(part, part.first + from - start, to - from, from - first);
        }
    }

    Job& job;
    size_t count = 0;  ///< stays 0 if the job's last items went with another thread
    // Nothing is allocated, so handing out slots cannot fail halfway.
    boost::container::static_vector<Part, most_jobs_in_chunk> parts{};
};

struct Pipeline::Queue : boost::intrusive::list<Ticket> {};

Pipeline::~Pipeline() = default;

Pipeline::Pipeline(Runtime& runtime, Bound bound)
    : runtime_(runtime), bound_(bound), waiting_(std::make_unique<Queue>()) {
    const size_t wanted = !runtime.properties().is_gpu ? runtime.properties().compute_units
                          : bound == Bound::host       ? std::min(device::hardware_threads(), most_packing_threads)
                                                       : gpu_slots;
    free_slots_ = slots_ = std::clamp<size_t>(runtime.memory.allowance(Use::pipeline) / least_slot_bytes, 1, wanted);
}

size_t Pipeline::capacity(const ItemKernel& kernel, size_t scale) const {
    const device::Properties& properties = runtime_.properties();
    const bool is_light = bound_ == Bound::host;
    const size_t bytes =
        std::min(runtime_.memory.allowance(Use::pipeline) / slots_, is_light ? cached_bytes : SIZE_MAX);
    return std::clamp<size_t>((bytes - std::min(bytes, 2 * alignment)) /
                                  (kernel.most_input_bytes() + kernel.result_bytes + kernel.scratch_bytes),
                              1,
                              properties.is_gpu ? scale * gpu_items_per_unit * properties.compute_units
                              : is_light        ? cpu_light_items
                                                : cpu_items);
}

size_t Pipeline::chunk_length(size_t items, size_t most, size_t slots) const {
    const size_t each = ceil_div(items, slots);
    if (runtime_.properties().is_gpu) return std::min(most, std::max(each, least_chunk));
    // A CPU spreads a lone chunk's launches over its cores. Several chunks would compete for the idle ones, so they are
    // cut to give every core the same work.
    return items <= std::min(most, cpu_items) ? most : ceil_div(each, ceil_div(each, most));
}

void Pipeline::run(const Batch& batch, Progress& progress) {
    const size_t usual = capacity(batch.kernel), longer = long_chunk_scale * usual;
    const bool is_long = batch.kernel.has_several_launches && batch.count > slots_ * usual &&
                         capacity(batch.kernel, long_chunk_scale) == longer;
    const size_t most = is_long ? longer : usual, slots = is_long ? std::min(slots_, long_chunk_slots) : slots_;
    if (!progress.has_begun()) {
        if (double* seconds = progress.take_kernel_seconds()) {
            *seconds = run_timing_kernels(runtime_, batch, most, slots);
            return;
        }
        progress.begin(batch.count);
    }
    if (batch.count == 0) return;

    Job job{batch, progress, most, chunk_length(batch.count, most, slots)};
    const size_t drivers = std::min(slots, ceil_div(batch.count, job.chunk_length));
    device::run_with_helpers(drivers - 1, [&](bool on_caller) { drive(job, on_caller); });
    if (job.error) std::rethrow_exception(job.error);
    progress.advance(batch.count - job.reported);
}

/// Returns when the job has no items left to claim, and none in another call's chunk.
void Pipeline::drive(Job& job, bool on_caller) {
    std::unique_lock lock(mutex_);
    const auto unlocked = [&](const auto& work) {
        std::exception_ptr error;
        lock.unlock();
        try {
            work();
        } catch (...) {
            error = std::current_exception();
        }
        lock.lock();
        return error;
    };
    while (job.unclaimed() != 0) {
        Ticket ticket(job);
        waiting_->push_back(ticket);
        hand_out_slots();
        job.changed.wait(lock, [&] { return ticket.count != 0 || (!ticket.is_linked() && job.in_flight == 0); });
        if (ticket.count == 0) return;
        settle(ticket, unlocked([&] { process(ticket); }));

        if (!on_caller || !job.progress.is_watched() || job.unclaimed() == 0) continue;
        const size_t more = job.done() - std::exchange(job.reported, job.done());
        const std::exception_ptr cancelled = unlocked([&] { job.progress.advance(more); });
        if (!job.error) job.error = cancelled;
    }
}

void Pipeline::process(Ticket& ticket) const {
    const ItemKernel& kernel = ticket.job.batch.kernel;
    Execution execution(runtime_, {}, {.secret = kernel.secret, .helps = ticket.job.thread});
    // Calls `visit(batch, first, items, place)` for a range of the chunk. Cores that drive no slot take a share.
    const auto for_pieces = [&](size_t first, size_t count, auto visit) {
        ticket.for_parts(first, count, [&](Ticket::Part& part, size_t from, size_t items, size_t place) {
            const bool shares = items > 2 * least_chunk && device::hardware_threads() > slots_;
            const size_t length = shares ? 2 * least_chunk : items;
            part.attempt([&] {
                device::parallel_chunks(items, length, [&](size_t done, size_t now) {
                    visit(part.job->batch, from + done, now, place + done);
                });
            });
        });
    };
    const auto send = [&](size_t first, size_t count, size_t capacity) {
        const auto results_at = [&](size_t items) { return aligned(items * kernel.most_input_bytes()); };
        const auto scratch_at = [&](size_t items) { return results_at(items) + aligned(items * kernel.result_bytes); };
        const auto end = [&](size_t items) { return scratch_at(items) + items * kernel.scratch_bytes; };
        // Before the memory, which is slow to make: the first large batch then leaves a stream for each slot.
        execution.stream();
        const Pointer memory = execution.scratch(end(count), end(capacity));
        uint8_t* const records = execution.staging(scratch_at(count), scratch_at(capacity));
        uint8_t* const results = records + results_at(count);

        Texts texts(records + count * kernel.record_bytes);
        for_pieces(first, count, [&](const Batch& batch, size_t from, size_t items, size_t place) {
            batch.pack_all(from, items, records + place * kernel.record_bytes, texts);
        });
        ticket.for_parts(first, count, [&](const Ticket::Part& part, size_t, size_t items, size_t place) {
            if (part.error) std::memset(records + place * kernel.record_bytes, 0, items * kernel.record_bytes);
        });

        const Chunk chunk{execution.stream(),         memory,        memory + results_at(count),
                          memory + scratch_at(count), narrow(count), ticket.parts.front().first + first};
        chunk.stream.upload(chunk.records, records, static_cast<size_t>(texts.end() - records));
        chunk.stream.clear(chunk.results, count * kernel.result_bytes);
        kernel.launch(chunk);
        chunk.stream.download(results, chunk.results, count * kernel.result_bytes);
        execution.then([&, first, count, results] {
            for_pieces(first, count, [&](const Batch& batch, size_t from, size_t items, size_t place) {
                batch.unpack(from, items, results + place * kernel.result_bytes);
            });
        });
    };
    // Memory is taken for a full chunk, so that the pool's blocks suit every later one.
    for (size_t done = 0, capacity = ticket.job.capacity; done < ticket.count; done += capacity) {
        capacity = execution.fit(capacity, [&](size_t most) { send(done, std::min(most, ticket.count - done), most); });
        execution.wait();
    }
}

void Pipeline::settle(const Ticket& ticket, const std::exception_ptr& error) {
    for (const Ticket::Part& part : ticket.parts) {
        Job& job = *part.job;
        job.in_flight -= part.count;
        if (!job.error) job.error = part.error ? part.error : error;
        if (job.in_flight == 0) job.changed.notify_all();
    }
    ++free_slots_;
    hand_out_slots();
}

void Pipeline::hand_out_slots() {
    while (free_slots_ != 0 && !waiting_->empty()) {
        Ticket& first = waiting_->front();
        waiting_->pop_front();
        first.job.changed.notify_all();
        if (first.job.unclaimed() == 0) continue;

        --free_slots_;
        first.claim(first.job, std::min(first.job.chunk_length, first.job.unclaimed()));
        waiting_->remove_if([&](const Ticket& other) {
            Job& job = other.job;
            const bool whole_and_small =
                job.claimed == 0 && job.unclaimed() != 0 &&
                job.unclaimed() <= std::min(first.job.capacity - first.count, job.chunk_length);
            if (!whole_and_small || &job.batch.kernel != &first.job.batch.kernel ||
                first.parts.size() == most_jobs_in_chunk)
                return false;
            first.claim(job, job.unclaimed());
            return true;
        });
    }
}

}  // namespace secant::runtime
