#include "device/cpu/compiler.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spawn.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#include <system_error>
#include <vector>

#include "device/cpu/memory_file.hpp"
#include "device/failure.hpp"

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif

namespace secant::device::cpu {
namespace {

/// Runs a program on `input`, and returns its standard output.
std::string run(std::vector<std::string> command, const std::string& input) {
    const MemoryFile in(input), out, log;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, in.path().c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.path().c_str(), O_RDWR, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.path().c_str(), O_WRONLY, 0);
    std::vector<char*> arguments(command.size() + 1);
    for (size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
    pid_t child = 0;
    int cause = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);

    int status = 0;
    while (cause == 0 && waitpid(child, &status, 0) < 0) cause = errno == EINTR ? 0 : errno;
    if (cause != 0)
        throw Failure(
            SECANT_NO_DEVICE,
            fmt::format("cannot run '{}': {}. Kernels that are not built in need ld and a C++ compiler, which "
                        "SECANT_CXX can name",
                        command[0], std::generic_category().message(cause)));
    if (status != 0) throw CompileFailure(command[0], log.read());
    return out.read();
}

#ifdef __APPLE__
std::string build(std::vector<std::string> compile, const std::string& source) {
    const MemoryFile object;
    compile.insert(compile.end(), {"-dynamiclib", "-o", object.path()});
    run(compile, source);
    return object.read();
}
#else
/// Two steps, because a compiler that links needs a folder for temporary files.
std::string build(std::vector<std::string> compile, const std::string& source) {
    compile.insert(compile.end(), {"-c", "-o", "/proc/self/fd/1"});
    return run({"ld", "-shared", "-Bsymbolic", "-z", "noexecstack", "/proc/self/fd/0", "-o", "/proc/self/fd/1"},
               run(compile, source));
}
#endif

}  // namespace

std::string compile_shared_object(const std::string& source, BinaryCache& cache) {
    const char* chosen = secure_getenv("SECANT_CXX");
    const std::string compiler = chosen != nullptr && *chosen != '\0' ? chosen : "c++";
    // Vector moves of limbs that were just stored one by one would stall the CPU.
    const std::vector<std::string> compile{
        compiler, "-std=c++17", "-O2", "-fPIC", "-fno-tree-vectorize", "-fno-strict-aliasing", "-fno-exceptions", "-w",
        "-pipe",  "-x",         "c++", "-"};
    utsname system{};
    uname(&system);
    const std::string key = fmt::format("{}\n{}\n{}\n{}", static_cast<const char*>(system.machine),
                                        run({compiler, "--version"}, ""), fmt::join(compile, " "), source);
    if (std::optional<std::string> cached = cache.find(key)) return *cached;
    std::string object = build(compile, source);
    cache.store(key, object);
    return object;
}

Handle load_symbol(const std::string& shared_object, const char* symbol) {
    auto file = std::make_unique<MemoryFile>(shared_object);
    void* opened = dlopen(file->path().c_str(), RTLD_NOW | RTLD_LOCAL);
    if (opened == nullptr) throw CompileFailure("the dynamic linker", dlerror());
    // The dynamic linker knows an object by its path, and would take the next file with that descriptor for this one.
    // So the file stays open until the object is really gone.
    Handle library(opened, [kept = file.release()](void* loaded) {
        dlclose(loaded);
        if (void* still = dlopen(kept->path().c_str(), RTLD_NOW | RTLD_NOLOAD))
            dlclose(still);
        else
            delete kept;
    });
    void* address = dlsym(opened, symbol);
    if (address == nullptr) throw CompileFailure("the dynamic linker", std::string(symbol) + " is missing");
    return {std::move(library), address};
}

}  // namespace secant::device::cpu
