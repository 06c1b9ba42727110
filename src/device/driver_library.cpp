#include "device/driver_library.hpp"

#include <dlfcn.h>
#include <link.h>
#include <unistd.h>

#include <filesystem>

#include "device/failure.hpp"

namespace secant::device {

DriverLibrary::DriverLibrary(const char* file)
    : file_(file), handle_(dlopen(file, RTLD_NOW | RTLD_LOCAL)), process_(getpid()) {
    if (handle_ == nullptr) throw Failure(SECANT_NO_DEVICE, std::string("no driver: ") + dlerror());
}

void* DriverLibrary::symbol(const char* name) const {
    void* address = dlsym(handle_, name);
    if (address == nullptr) throw Failure(SECANT_NO_DEVICE, file_ + " is too old: it lacks " + name);
    return address;
}

std::string DriverLibrary::identity() const {
    const link_map* loaded = nullptr;
    std::error_code ignored;
    return dlinfo(handle_, RTLD_DI_LINKMAP, &loaded) == 0 ? std::filesystem::canonical(loaded->l_name, ignored).string()
                                                          : file_;
}

void DriverLibrary::require_same_process() const {
    if (process_ != getpid())
        throw Failure(SECANT_NO_DEVICE, file_ + " was started before fork(), and cannot be used in the child");
}

}  // namespace secant::device
