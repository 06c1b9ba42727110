#include "poly/workspace.hpp"

namespace secant::poly {
namespace {

/// Up to this size the driver's own staging is quicker than handing a copy to another stream.
constexpr size_t small_copy = 256 << 10;

/// Only this is tried again. A copy or a launch that runs out of memory may already have overwritten an input.
struct NoRoom : device::Failure {
    explicit NoRoom(const Failure& cause) : Failure(cause) {}
};

}  // namespace

Workspace::~Workspace() {
    try {
        for (const device::Buffer& buffer : rooms_) wipe(buffer);
    } catch (const device::Failure&) {
        return;  // a device that has failed cannot be wiped
    }
}

void Workspace::wipe(const device::Buffer& buffer) {
    if (buffer.size() == 0) return;
    stream_->clear(buffer.at(), buffer.size());
    stream_->wait();
}

device::Buffer Workspace::allocate(size_t bytes) try {
    return device_.allocate(bytes);
} catch (const device::Failure& failure) {
    stream_->wait();  // the exception will free what queued work uses
    if (failure.status == SECANT_OUT_OF_MEMORY) throw NoRoom(failure);
    throw;
}

device::Pointer Workspace::room(size_t bytes) {
    if (taken_ == rooms_.size()) rooms_.emplace_back();
    device::Buffer& buffer = rooms_[taken_++];
    if (buffer.native() == nullptr || buffer.size() < bytes) {
        wipe(buffer);
        buffer = {};  // first, so that the two need not fit together
        buffer = allocate(bytes);
    }
    return buffer.at();
}

device::Pointer Workspace::input(const Operand& operand) try {
    if (is_usable(operand)) return operand.device;
    const device::Pointer copy = room(operand.bytes);
    if (operand.is_on_device())
        stream_->copy(copy, operand.device, operand.bytes);
    else if (operand.bytes <= small_copy)
        stream_->upload(copy, operand.host, operand.bytes);
    else
        transfers_.upload(copy, operand.host, operand.bytes);
    return copy;
} catch (...) {
    stream_->wait();
    throw;
}

void Workspace::deliver(const Operand& operand, device::Pointer from) {
    if (operand.is_on_device()) {
        if (from.buffer != operand.device.buffer) stream_->copy(operand.device, from, operand.bytes);
    } else if (operand.bytes <= small_copy) {
        stream_->download(operand.host, from, operand.bytes);
    } else {
        stream_->wait();
        transfers_.download(operand.host, from, operand.bytes);
    }
}

void Workspace::finish() {
    stream_->wait();
    taken_ = 0;
}

size_t Workspace::held() const {
    size_t bytes = 0;
    for (const device::Buffer& buffer : rooms_) bytes += buffer.size();
    return bytes;
}

void Workspaces::run(const std::function<void(Workspace&)>& work) {
    try {
        return run_once(work);
    } catch (const NoRoom&) {
        release();
    }
    run_once(work);
}

/// A workspace on which anything fails is dropped. So is one that would crowd out other kinds of work.
void Workspaces::run_once(const std::function<void(Workspace&)>& work) {
    std::unique_ptr<Workspace> space;
    std::unique_lock lock(mutex_);
    if (!idle_.empty()) {
        space = std::move(idle_.back());
        idle_.pop_back();
    }
    lock.unlock();
    if (!space) space = std::make_unique<Workspace>(device_, transfers_);
    work(*space);
    space->finish();
    lock.lock();
    size_t kept = space->held();
    for (const auto& other : idle_) kept += other->held();
    if (kept <= device_.memory().cap() / 8) idle_.push_back(std::move(space));
}

void Workspaces::release() {
    for (const auto& drop : caches_) drop();
    const std::lock_guard lock(mutex_);
    idle_.clear();
}

}  // namespace secant::poly
