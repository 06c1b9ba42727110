// What a drop-in library has loaded on the best device. It moves to the CPU if that device fails and nobody asked for
// it.
#pragma once

#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <mutex>

#include "secant/context.hpp"

namespace secant::compat {

/// Safe to use from many threads.
template <class Loaded>
class WithFallback {
public:
    using Load = std::function<Loaded(const Context&)>;

    /// `library` begins the line on standard error that tells of a move.
    WithFallback(const char* library, Load load) : library_(library), load_(std::move(load)) {
        try {
            backend_ = std::make_shared<Backend>("", load_);
        } catch (const Error& error) {
            if (!automatic_ || is_callers(error)) throw;
            has_failed_ = true;
            backend_ = move_to_cpu("the default device", error);
        }
    }

    /// What `work(loaded)` returns. It may be run twice.
    template <class Work>
    auto run(const Work& work) {
        const std::shared_ptr<const Backend> backend = current();
        try {
            return work(backend->loaded);
        } catch (const Error& error) {
            if (!is_callers(error)) has_failed_ = true;
            // No context works in the child of a fork, where the original libraries do.
            const bool may_move = backend->id == "cpu" ? backend->process != getpid() : automatic_;
            if (!may_move || is_callers(error)) throw;
            return work(replace(backend, error)->loaded);
        }
    }

    [[nodiscard]] std::string device() { return current()->id; }
    [[nodiscard]] bool has_failed() const { return has_failed_; }

private:
    struct Backend {
        Backend(const std::string& device, const Load& load) : context(open(device)), loaded(load(context)) {}

        Context context;
        Loaded loaded;
        std::string id = context.device().id;
        pid_t process = getpid();
    };

    static bool is_callers(const Error& error) {
        return error.status() == SECANT_BAD_ARGUMENT || error.status() == SECANT_UNSATISFIED;
    }
    static bool is_named(const char* device) { return device != nullptr && *device != '\0'; }

    /// A name that the library does not take is no fault of the caller's arguments.
    static Context open(const std::string& device) try { return Context(device); } catch (const Error& error) {
        throw Error(error.status() == SECANT_BAD_ARGUMENT ? SECANT_NO_DEVICE : error.status(), error.what());
    }

    [[nodiscard]] std::shared_ptr<const Backend> move_to_cpu(const std::string& from, const Error& cause) const {
        auto cpu = std::make_shared<const Backend>("cpu", load_);
        if (from != "cpu")
            std::fprintf(stderr, "%s: %s failed, so the CPU takes over: %s\n", library_, from.c_str(), cause.what());
        return cpu;
    }

    std::shared_ptr<const Backend> current() {
        const std::lock_guard lock(mutex_);
        return backend_;
    }

    /// Only calls that failed too wait for the CPU to load.
    std::shared_ptr<const Backend> replace(const std::shared_ptr<const Backend>& failed, const Error& cause) {
        const std::lock_guard one_at_a_time(loading_);
        if (current() == failed) {
            std::shared_ptr<const Backend> cpu = move_to_cpu(failed->id, cause);
            const std::lock_guard lock(mutex_);
            backend_.swap(cpu);
        }
        return current();
    }

    const char* library_;
    Load load_;
    bool automatic_ = !is_named(std::getenv("SECANT_DEVICE"));
    std::atomic<bool> has_failed_ = false;
    std::mutex mutex_, loading_;
    std::shared_ptr<const Backend> backend_;
};

}  // namespace secant::compat
