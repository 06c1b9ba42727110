// Where tests put mock drivers.
#pragma once

#include <dlfcn.h>
#include <link.h>

#include "secant/secant.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"

namespace secant::test {

/// A folder at the head of the library path, in which neither driver can be loaded until a test puts one there.
class LibraryFolder {
public:
    LibraryFolder() {
        folder_.write("libcuda.so.1", "");
        folder_.write("libOpenCL.so.1", "");
    }

    void install(const std::string& name, const std::filesystem::path& library) const {
        std::filesystem::remove(folder_.path / name);
        std::filesystem::create_symlink(library, folder_.path / name);
    }

    /// False if the machine has no OpenCL device to put behind it.
    [[nodiscard]] bool install_mock_opencl() const {
        const std::vector<DeviceInfo> devices = list_devices();
        if (std::ranges::count(devices, "opencl:0", &DeviceInfo::id) == 0) return false;
        link_map* real = nullptr;
        dlinfo(dlopen("libOpenCL.so.1", RTLD_NOW), RTLD_DI_LINKMAP, &real);
        install("libRealOpenCL.so", real->l_name);
        install("libOpenCL.so.1", built_file("lib/libmock_opencl.so"));
        return true;
    }

    /// For a shell's command line.
    [[nodiscard]] std::string variable() const {
        return "LD_LIBRARY_PATH=" + quote(folder_.path) + ":\"$LD_LIBRARY_PATH\"";
    }

private:
    TemporaryFolder folder_;
};

}  // namespace secant::test
