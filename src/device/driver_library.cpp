#include "device/driver_library.hpp"

#include <dlfcn.h>
#include <unistd.h>
#ifndef __APPLE__
#include <link.h>
#endif

#include <filesystem>

#include "device/failure.hpp"

namespace secant::device {

DriverLibrary::DriverLibrary(const char* file)
    : file_(file), handle_(dlopen(file, RTLD_NOW | RTLD_LOCAL)), process_(getpid()) {
    if (handle_ == nullptr) throw Failure(SECANT_NO_DEVICE, std::string("no driver: ") + dlerror());
}

DriverLibrary DriverLibrary::first_of(const std::vector<std::string>& files, const std::string& need) {
    std::string tried;
    for (const std::string& file : files) try {
            return DriverLibrary(file.c_str());
        } catch (const Failure&) {
            tried += (tried.empty() ? "" : ", ") + file;
        }
    throw Failure(SECANT_NO_DEVICE, need + ". None of these could be loaded: " + tried);
}

void* DriverLibrary::symbol(const char* name) const {
    void* address = dlsym(handle_, name);
    if (address == nullptr) throw Failure(SECANT_NO_DEVICE, file_ + " is too old: it lacks " + name);
    return address;
}

std::string DriverLibrary::identity() const {
#ifdef __APPLE__
    return file_;  // drivers are part of the system, and report its version
#else
    const link_map* loaded = nullptr;
    std::error_code ignored;
    return dlinfo(handle_, RTLD_DI_LINKMAP, &loaded) == 0 ? std::filesystem::canonical(loaded->l_name, ignored).string()
                                                          : file_;
#endif
}

void DriverLibrary::require_same_process() const {
    if (process_ != getpid())
        throw Failure(SECANT_NO_DEVICE, file_ + " was started before fork(), and cannot be used in the child");
}

}  // namespace secant::device
