#include "runtime/execution.hpp"

#include <algorithm>
#include <cstring>

#include "device/address.hpp"
#include "device/at_exit.hpp"
#include "device/wipe.hpp"

namespace secant::runtime {
namespace {

/// Up to here a copy through the execution's own stream is quicker than handing it to other threads.
constexpr size_t small_copy = 1 << 20;
constexpr size_t least_staging = 64 << 10;

size_t bytes_of(const std::list<Block>& blocks) {
    size_t bytes = 0;
    for (const Block& block : blocks) bytes += block.size();
    return bytes;
}

bool is_dropped(const std::shared_ptr<device::Buffer>& buffer) { return buffer.use_count() == 1; }

}  // namespace

Execution::Execution(Runtime& on, const secant_monitor& monitor, ExecutionOptions options)
    : runtime(on),
      progress(monitor),
      options_(options),
      holder_(options.helps == std::thread::id() ? std::this_thread::get_id() : std::thread::id()) {}

Execution::~Execution() {
    if (busy_) stream_.reset();  // which waits
    spare_.splice(spare_.end(), blocks_);
    if (options_.secret) device::wipe(runtime.device, spare_);
    runtime.memory.take_back(spare_, holder_);
    give_back_staging(staging_, staging_used_);
    if (stream_) runtime.memory.take_back(std::move(stream_));
}

device::Stream& Execution::stream() {
    if (!stream_) stream_ = runtime.memory.lend_stream();
    busy_ = true;
    return *stream_;
}

void Execution::then(std::function<void()> step) { steps_.push_back(std::move(step)); }

void Execution::advance_when_done(size_t items) {
    if (progress.counts() && progress.is_watched()) then([this, items] { progress.advance(items); });
}

void Execution::settle() {
    if (busy_) stream_->wait();
    busy_ = false;
}

void Execution::give_back_staging(std::list<device::Staging>& staging, std::vector<size_t>& used) noexcept {
    auto size = used.begin();
    if (options_.secret)
        for (const device::Staging& block : staging) device::wipe({block.data(), *size++});
    runtime.memory.take_back(staging);
}

void Execution::wipe_spare_scratch() {
    if (!options_.secret) return;
    for (Block& block : spare_) {
        if (block.used != 0) stream().clear(block.at(), block.used);
        block.used = 0;
    }
}

void Execution::wait() {
    wipe_spare_scratch();
    settle();
    runtime.memory.take_back(spare_, holder_);
    run_steps();
}

void Execution::wait_before_wiping() {
    settle();
    wipe_spare_scratch();
    run_steps();
}

void Execution::run_steps() {
    kept_.clear();
    std::erase_if(allocated_, is_dropped);
    auto staging = std::exchange(staging_, {});
    auto used = std::exchange(staging_used_, {});
    const device::AtExit after_steps([&] { give_back_staging(staging, used); });
    steps_done_ += steps_.size();
    for (const auto& step : std::exchange(steps_, {})) step();
}

template <class Take>
auto Execution::taking(Take take) {
    for (;;) try {
            return take();
        } catch (const NoMemory& refusal) {
            refused_need_ = bytes_of(blocks_) + refusal.bytes;
            const bool has_spare = !spare_.empty();
            wait();  // the exception would free what queued work uses
            if (!has_spare) throw;
        }
}

Pointer Execution::input_scratch(size_t bytes) {
    taking([&] { runtime.memory.lend(bytes, blocks_, holder_); });
    blocks_.back().used = bytes;
    return blocks_.back().at();
}

Pointer Execution::scratch(size_t bytes, size_t capacity) {
    capacity = std::max(bytes, capacity);
    const auto found = std::ranges::find_if(
        spare_, [&](const Block& block) { return block.size() >= capacity && block.size() / 4 <= capacity; });
    if (found == spare_.end())
        taking([&] { runtime.memory.lend(capacity, blocks_, holder_); });
    else
        blocks_.splice(blocks_.end(), spare_, found);
    blocks_.back().used = std::max(blocks_.back().used, bytes);
    return blocks_.back().at();
}

Pointer Execution::cleared_scratch(size_t bytes) {
    const Pointer cleared = scratch(bytes);
    stream().clear(cleared, bytes);
    return cleared;
}

device::Buffer Execution::allocate(size_t bytes) {
    if (std::ranges::any_of(allocated_, is_dropped)) wait();
    const auto buffer = std::make_shared<device::Buffer>(taking([&] { return runtime.memory.allocate(bytes); }));
    allocated_.push_back(buffer);
    return {device::Handle(buffer, buffer->native()), bytes};
}

uint8_t* Execution::staging(size_t bytes, size_t capacity) {
    bytes = ceil_div(bytes, 128) * 128;
    if (staging_.empty() || bytes > staging_.back().size() - staging_used_.back()) {
        staging_used_.reserve(staging_.size() + 1);
        staging_.push_back(runtime.memory.lend_staging(std::max({bytes, capacity, least_staging})));
        staging_used_.push_back(0);
    }
    return staging_.back().data() + std::exchange(staging_used_.back(), staging_used_.back() + bytes);
}

Execution::Scope::Scope(Execution& execution)
    : execution_(execution),
      blocks_(execution.blocks_.size()),
      first_step_(execution.steps_done_ + execution.steps_.size()) {}

Execution::Scope::~Scope() {
    Execution& e = execution_;
    e.spare_.splice(e.spare_.end(), e.blocks_, std::next(e.blocks_.begin(), static_cast<ptrdiff_t>(blocks_)),
                    e.blocks_.end());
    if (std::uncaught_exceptions() > exceptions_) e.steps_.resize(first_step_ - std::min(first_step_, e.steps_done_));
}

size_t Execution::fit(size_t size, const std::function<void(size_t)>& work) {
    size_t unexplained = 0;
    for (const size_t first = size;;) try {
            refused_need_ = 0;
            const Scope scope(*this);
            work(size);
            return size;
        } catch (const NoMemory& refusal) {
            wait();
            const size_t need =
                std::max({refused_need_ - std::min(refused_need_, bytes_of(blocks_)), refusal.bytes, size_t{1}});
            const std::thread::id waiter = holder_ != std::thread::id() ? holder_ : options_.helps;
            // If the need is there already, another call has just given it back, or else the driver knows better.
            const bool is_there = runtime.memory.available() >= need;
            if (is_there ? ++unexplained <= (size > 1 ? 1 : 32)
                         : runtime.memory.wait_for(need, waiter, std::chrono::seconds(size > 1 ? 1 : 60),
                                                   [&] { progress.poll(); }))
                continue;
            if (size <= 1) throw;
            // An eighth stays free for small calls.
            const size_t there = std::min(runtime.memory.available(), runtime.properties().largest_allocation);
            const double part = there >= need ? 0.25 : 0.875 * static_cast<double>(there) / static_cast<double>(need);
            size = std::max<size_t>(
                static_cast<size_t>(static_cast<double>(size) * (size == first ? part : std::min(part, 0.5))), 1);
        }
}

void Execution::in_chunks(size_t count, size_t bytes_each, const std::function<void(size_t, size_t)>& work,
                          size_t most) {
    // Kernels index with 31 bits. On a CPU, larger chunks would only report progress less often.
    const size_t most_bytes = runtime.properties().is_gpu ? size_t{4} << 30 : 32 << 20;
    const size_t bytes = std::min(runtime.memory.allowance(Use::chunk), most_bytes);
    size_t length = std::clamp<size_t>(bytes / std::max<size_t>(bytes_each, 1), 1, most);
    if (count == 0) progress.advance(0);
    for (size_t done = 0, now = 0; done < count; done += now) {
        const size_t even = ceil_div(count - done, ceil_div(count - done, length));
        {
            const Progress::Uncounted uncounted(progress);
            now = fit(even, [&](size_t items) { work(done, items); });
            wait();
        }
        if (now < even) length = now;
        progress.advance(now);
    }
}

void Execution::upload(Pointer to, const void* from, size_t bytes) {
    if (bytes == 0) return;
    if (runtime.transfers.is_direct(from, bytes)) return runtime.transfers.enqueue_direct(stream(), to, from, bytes);
    if (bytes > small_copy) return runtime.transfers.upload(to, from, bytes, options_.secret);
    stream().upload(to, std::memcpy(staging(bytes), from, bytes), bytes);
}

Pointer Execution::gather(size_t count, size_t size, const Transfers::Source& item) {
    const size_t bytes = count * size;
    const Pointer to = input_scratch(bytes);
    if (bytes > small_copy) {
        runtime.transfers.gather(to, count, size, item, options_.secret);
    } else {
        uint8_t* packed = staging(bytes);
        Transfers::gather_on_host(packed, 0, bytes, size, item);
        stream().upload(to, packed, bytes);
    }
    return to;
}

bool Execution::is_usable(const Array& array, size_t alignment) const {
    if (!array.is_on_device()) return false;
    const bool may_be_wrapped = runtime.buffers_are_addresses();
    return (may_be_wrapped ? reinterpret_cast<uintptr_t>(device::address(array.device)) : array.device.offset) %
               alignment ==
           0;
}

Array Execution::input(const Array& array, size_t alignment) {
    if (is_usable(array, alignment)) return array;
    const Pointer copy = input_scratch(array.bytes());
    if (array.is_on_device())
        stream().copy(copy, array.device, array.bytes());
    else
        upload(copy, array.host, array.bytes());
    return array.copied_to(copy);
}

Array Execution::output(const Array& array, size_t alignment) {
    return is_usable(array, alignment) ? array : array.packed_at(scratch(array.count * array.size));
}

void Execution::deliver(const Array& to, Pointer from) {
    const size_t bytes = to.count * to.size;
    if (to.is_on_device()) {
        if (from.buffer != to.device.buffer) stream().copy(to.device, from, bytes);
    } else if (to.stride != to.size) {
        scatter([to](size_t i) { return to.host + i * to.stride; }, from, to.count, to.size);
    } else if (runtime.transfers.is_direct(to.host, bytes)) {
        stream().download(to.host, from, bytes);
    } else {
        scatter([to](size_t) { return to.host; }, from, 1, bytes);
    }
}

void Execution::scatter(Transfers::Target item, Pointer from, size_t count, size_t size) {
    const size_t bytes = count * size;
    if (bytes > small_copy) {
        wait();
        runtime.transfers.scatter(item, from, count, size, options_.secret);
    } else if (bytes != 0) {
        download_then(from, bytes, [item = std::move(item), bytes, size](const uint8_t* packed) {
            Transfers::scatter_on_host(item, packed, 0, bytes, size);
        });
    }
}

void Execution::download_then(Pointer from, size_t bytes, std::function<void(const uint8_t*)> read) {
    uint8_t* copy = staging(bytes);
    stream().download(copy, from, bytes);
    then([copy, read = std::move(read)] { read(copy); });
}

std::vector<uint8_t> Execution::download(Pointer from, size_t bytes) {
    std::vector<uint8_t> copy(bytes);
    const Scope scope(*this);
    deliver(Array::of(copy, 1), from);
    wait();
    return copy;
}

}  // namespace secant::runtime
