#include "bench/peer_library.hpp"

#include <dlfcn.h>

#include <filesystem>

#include "common/exit_status.hpp"
#include "secant/context.h"

namespace secant::cli::bench {

PeerLibrary::PeerLibrary(const std::string& file) : path(file), handle_(dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL)) {
    if (handle_ == nullptr) throw InputError(dlerror());
}

PeerLibrary PeerLibrary::own(const std::string& name) {
    Dl_info libsecant{};
    dladdr(secant_version(), &libsecant);  // the text lies in it
    return PeerLibrary(std::filesystem::path(libsecant.dli_fname).replace_filename(name));
}

bool PeerLibrary::has(const std::string& function) const { return dlsym(handle_, function.c_str()) != nullptr; }

void* PeerLibrary::find(const std::string& function) const {
    void* found = dlsym(handle_, function.c_str());
    if (found == nullptr) throw InputError(path + " has no function " + function + ", which this job needs");
    return found;
}

}  // namespace secant::cli::bench
