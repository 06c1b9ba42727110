// What the mock HIP and Metal runtimes share: a GPU that is the host's compiler and one coroutine for each lane.
//   MOCK_EDIT  a sed script that each source goes through, to stand for a faulty compiler
//   MOCK_LOG   a file that gets a line for each compilation
//   MOCK_FULL  no device memory can be had
#pragma once

#include <dlfcn.h>
#include <ucontext.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <mutex>
#include <sstream>
#include <string>

namespace mock {

constexpr unsigned largest_group = 4;
constexpr size_t memory = 256 << 20;

/// A misuse of the interface ends the program.
inline void expect(bool holds, const char* rule) {
    if (holds) return;
    std::fprintf(stderr, "mock runtime: %s\n", rule);
    _exit(70);
}

inline std::recursive_mutex& mutex() {
    static auto& one = *new std::recursive_mutex;
    return one;
}

class Folder {
public:
    Folder() { expect(mkdtemp(path.data()) != nullptr, "no temporary folder"); }
    Folder(const Folder&) = delete;
    ~Folder() { std::filesystem::remove_all(path); }

    void write(const char* name, const std::string& text) const { std::ofstream(path + "/" + name) << text; }
    std::string read(const char* name) const {
        return (std::ostringstream() << std::ifstream(path + "/" + name).rdbuf()).str();
    }

    std::string path = std::filesystem::temp_directory_path() / "secant-mock-XXXXXX";
};

/// Each module has one, under the name `mock_lane`.
struct Lane {
    unsigned index, group, size, groups;
    void (*barrier)();
};

struct Compiled {
    std::string object, log;  ///< the object is empty after an error
};

/// `header` comes before the source, and is also there as <metal_stdlib>.
inline Compiled compile(const std::string& header, const std::string& source) {
    if (const char* log = std::getenv("MOCK_LOG")) std::ofstream(log, std::ios::app) << "compiled\n";
    const Folder folder;
    folder.write(
        "metal_stdlib",
        "#pragma once\nstruct MockLane { unsigned index, group, size, groups; void (*barrier)(); } mock_lane;" +
            header);
    folder.write("source", source);
    const int status = std::system(
        ("cd '" + folder.path +
         "' && sed -e 's/\\[\\[[a-z_]*\\(([0-9]*)\\)*]]//g' -e \"$MOCK_EDIT\" source | c++ -x c++ -O1 -w -fPIC "
         "-shared -fno-strict-aliasing -I. -include metal_stdlib - -o object 2>log")
            .c_str());
    return {status == 0 ? folder.read("object") : "", folder.read("log")};
}

/// It is never unloaded.
inline void* load(const std::string& object) {
    const Folder folder;
    folder.write("object", object);
    void* module = dlopen((folder.path + "/object").c_str(), RTLD_NOW);
    expect(module != nullptr, "the code is not what the compiler gave");
    return module;
}

/// The lanes of a group take turns from barrier to barrier, the last one first.
inline void run(void* module, unsigned groups, unsigned size, const std::function<void(const Lane&)>& kernel) {
    static ucontext_t scheduler;
    static std::array<ucontext_t, largest_group> lanes;
    static std::array<std::array<char, 256 << 10>, largest_group> stacks;
    static std::array<bool, largest_group> running;
    static const std::function<void(const Lane&)>* work;
    static Lane* lane;
    expect(groups != 0 && size != 0 && size <= largest_group, "the grid is empty, or its groups are too large");
    work = &kernel;
    lane = static_cast<Lane*>(dlsym(module, "mock_lane"));
    for (unsigned group = 0; group < groups; ++group) {
        for (unsigned i = 0; i < size; ++i) {
            getcontext(&lanes[i]);
            lanes[i].uc_stack = {.ss_sp = stacks[i].data(), .ss_flags = 0, .ss_size = stacks[i].size()};
            lanes[i].uc_link = &scheduler;
            running[i] = true;
            makecontext(
                &lanes[i],
                [] {
                    (*work)(*lane);
                    running[lane->index] = false;
                },
                0);
        }
        while (running != decltype(running){})
            for (unsigned i = size; i-- > 0;) {
                *lane = {i, group, size, groups, [] { swapcontext(&lanes[lane->index], &scheduler); }};
                if (running[i]) swapcontext(&scheduler, &lanes[i]);
            }
    }
}

}  // namespace mock
