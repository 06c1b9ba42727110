#include "runtime/kernel_cache.hpp"

#include "codegen/catalog.hpp"
#include "codegen/kernel_library.hpp"
#include "device/at_exit.hpp"
#include "runtime/compiled.hpp"
#include "runtime/errors.hpp"
#include "runtime/runtime.hpp"

namespace secant::runtime {

const void* KernelCache::find_or_make(Key key, const std::function<std::shared_ptr<const void>()>& make) {
    std::unique_lock table(mutex_);
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        auto made = std::make_unique<Entry>();
        key.second = made->name = key.second;
        found = entries_.emplace(key, std::move(made)).first;
    }
    Entry& entry = *found->second;
    if (entry.object) return entry.object.get();
    table.unlock();

    const std::lock_guard own(entry.mutex);
    if (entry.object || entry.in_making) return entry.object.get();
    runtime_.device.require_usable();  // it may have been refused while this thread waited
    entry.in_making = true;
    const device::AtExit made([&] { entry.in_making = false; });
    std::shared_ptr<const void> object;
    try {
        object = make();
    } catch (const Failure& failure) {
        if (failure.status != SECANT_OUT_OF_MEMORY) throw;
        runtime_.memory.release();  // a driver needs memory for a module's code, and for its kernels' stacks
        object = make();
    }
    table.lock();
    entry.object = std::move(object);
    return entry.object.get();
}

const device::Module& KernelCache::module(const device::ModuleImage& image) {
    return *once(&image, [&] { return runtime_.device.load(image); });
}

const device::Module& KernelCache::module(const Family& family, const codegen::NamedCurve& curve,
                                          codegen::Group group) {
    if (const device::ModuleImage* image = family.find(curve.name, group)) return module(*image);
    const auto compile = [&] {
        const codegen::Module text{"", std::string(family.file), curve, family.inline_products, group};
        return std::make_unique<Compiled>(
            runtime_, codegen::module_body(text, target_of(runtime_.device), codegen::read_kernel_file));
    };
    return once(&family, compile, (group == codegen::Group::g1 ? "G1 " : "G2 ") + curve.name)->module();
}

void KernelCache::self_test(const void* key, std::string_view what, const std::function<bool()>& test) {
    find_or_make({key, what}, [&] {
        std::string cause;
        try {
            if (test()) return std::make_shared<bool>(true);
        } catch (const Failure& failure) {
            if (failure.status != SECANT_BAD_ARGUMENT) throw;
            cause = fmt::format(" ({})", failure.what());
        }
        runtime_.device.refuse(fmt::format("it gave a wrong result in the known-answer check of {}{}", what, cause));
    });
}

}  // namespace secant::runtime
