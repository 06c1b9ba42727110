#include "bench/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <map>

#ifdef __APPLE__
extern "C" char** environ;
#endif

namespace secant::cli::bench {
namespace {

namespace fs = std::filesystem;

void require(bool done, const std::string& what) {
    if (!done) throw std::system_error(errno, std::generic_category(), what);
}

/// Returns its exit status, or -1 if a signal ended it.
int run_process(std::vector<std::string> words, const fs::path& out, const fs::path& err) {
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, out.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, err.c_str(), O_WRONLY | O_CREAT, 0600);
    pid_t child = 0;
    const int error = posix_spawn(&child, arguments[0], &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run " + words[0]);
    int status = 0;
    require(waitpid(child, &status, 0) == child, "cannot wait for " + words[0]);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

/// What the command printed on standard error.
struct Messages {
    explicit Messages(const fs::path& path) {
        constexpr std::string_view prefix = "timeline: ";
        std::ifstream file(path);
        for (std::string line; std::getline(file, line);) {
            if (!line.starts_with(prefix)) {
                last = line;
                continue;
            }
            const size_t colon = line.rfind(':');
            events[line.substr(prefix.size(), colon - prefix.size())] = std::stod(line.substr(colon + 1));
            peak_bytes = std::max<size_t>(peak_bytes, std::stoull(line.substr(line.rfind(',') + 1)) << 10);
        }
    }

    std::map<std::string, double> events;
    size_t peak_bytes = 0;
    std::string last;
};

}  // namespace

CommandRun::CommandRun() {
    std::string pattern = fs::temp_directory_path() / "secant-bench-XXXXXX";
    require(mkdtemp(pattern.data()) != nullptr, "cannot make " + pattern);
    folder_ = pattern;
}

CommandRun::~CommandRun() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

void CommandRun::write(std::string_view text) {
    std::ofstream stream(input(), std::ios::binary | std::ios::app);
    require((stream << text).flush().good(), "cannot write in " + folder_.string());
}

Timing CommandRun::time(std::vector<std::string> arguments, const DeviceChoice& choice, int status, bool with_memory) {
    arguments.insert(arguments.begin(), fs::canonical("/proc/self/exe"));
    // A process inherits the peak of the one that starts it, so a small one stands between.
    if (with_memory) arguments.insert(arguments.begin(), {"/bin/sh", "-c", R"("$@"; exit $?)", "sh"});
    if (!choice.device.empty()) arguments.insert(arguments.end(), {"--device", choice.device});
    if (choice.memory_cap != 0) arguments.insert(arguments.end(), {"--memory-cap", std::to_string(choice.memory_cap)});

    setenv("SECANT_TIMELINE", "1", 1);
    int found = 0;
    Timing timing{bench::time([&] { found = run_process(arguments, results(), folder_ / "messages"); })};
    unsetenv("SECANT_TIMELINE");
    const Messages messages(folder_ / "messages");
    if (found != status)
        throw Error(SECANT_DEVICE_FAILED,
                    "the command ended with status " + std::to_string(found) + ": " + messages.last);
    for (const auto& [event, seconds] : messages.events) timing.parts.push_back({event, seconds});
    timing.ran_on = messages.last.substr(messages.last.rfind(" on ") + 4);
    if (with_memory) timing.host_memory = messages.peak_bytes;
    return timing;
}

}  // namespace secant::cli::bench
