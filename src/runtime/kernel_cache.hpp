// All that is made once on a device and kept: modules, the outcome of their self-tests, and fixed tables.
#pragma once

#include <map>
#include <mutex>

#include "device/device.hpp"
#include "runtime/family.hpp"

namespace secant::codegen {
struct NamedCurve;
}

namespace secant::runtime {

class Runtime;

/// Safe to use from many threads. Making one thing holds up only the calls that need it.
class KernelCache {
public:
    explicit KernelCache(Runtime& runtime) : runtime_(runtime) {}

    const device::Module& module(const device::ModuleImage& image);
    /// Compiles it if it is not built in.
    const device::Module& module(const Family& family, const codegen::NamedCurve& curve,
                                 codegen::Group group = codegen::Group::g1);

    /// Unless it has passed for this key and `what`, runs `test`, which returns whether the device gave the known
    /// answers of `what`. A device that did not, or that took the test's input for bad, is refused for good. Other
    /// threads wait. The test itself passes straight through, so it can make the very calls that it guards.
    void self_test(const void* key, std::string_view what, const std::function<bool()>& test);

    /// What `make` returned when it first succeeded. A key stands for one Object.
    template <class Make, class Object = std::invoke_result_t<Make>>
    const Object& once(const void* key, Make make, std::string_view name = {}) {
        return *static_cast<const Object*>(find_or_make({key, name}, [&] { return std::make_shared<Object>(make()); }));
    }

private:
    using Key = std::pair<const void*, std::string_view>;

    struct Entry {
        std::recursive_mutex mutex;
        bool in_making = false;
        std::shared_ptr<const void> object;
        std::string name;
    };

    /// Null if this thread is making it.
    const void* find_or_make(Key key, const std::function<std::shared_ptr<const void>()>& make);

    Runtime& runtime_;
    std::mutex mutex_;
    std::map<Key, std::unique_ptr<Entry>> entries_;  ///< whose keys view their names
};

}  // namespace secant::runtime
