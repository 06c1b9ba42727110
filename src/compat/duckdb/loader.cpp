// What DuckDB opens. The functions need DuckDB's C++ symbols, which Python keeps from other libraries. So this file
// needs none: it makes those of its caller visible, and then opens the functions, which it carries as data.
#include <dlfcn.h>
#include <sys/mman.h>
#include <unistd.h>

#include <stdexcept>
#include <string>
#include <system_error>

asm(".pushsection .rodata\n"
    "functions_start: .incbin \"" FUNCTIONS_FILE
    "\"\n"
    "functions_end:\n"
    ".popsection");
extern "C" [[gnu::visibility("hidden")]] const char functions_start[], functions_end[];

namespace {

using Register = void (*)(void* loader);

Register open_functions(const void* caller) {
    if (Dl_info host{}; dladdr(caller, &host) != 0) dlopen(host.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_GLOBAL);

    // It stays open, since the system knows the library by this file's number.
    const int file = memfd_create("ufsecp.duckdb_extension", MFD_CLOEXEC);
    const ssize_t size = +functions_end - +functions_start;
    if (file < 0 || write(file, functions_start, size) != size)
        throw std::system_error(errno, std::generic_category(), "cannot make a file in memory");
    void* functions = dlopen(("/proc/self/fd/" + std::to_string(file)).c_str(), RTLD_NOW | RTLD_LOCAL);
    if (functions == nullptr) {
        const std::string cause = dlerror();
        close(file);
        throw std::runtime_error(cause +
                                 ". If this program does not export DuckDB's C++ symbols, build the extension with "
                                 "DUCKDB_LIBRARY, as Secant's docs/frigate.md says");
    }
    return reinterpret_cast<Register>(dlsym(functions, "secant_duckdb_register"));
}

}  // namespace

extern "C" [[gnu::visibility("default")]] void ufsecp_duckdb_cpp_init(void* loader) {
    static const Register register_functions = open_functions(__builtin_return_address(0));
    register_functions(loader);
}
