// The secant command: the state in which it runs, and its exit status.
#include <fcntl.h>

#include <csignal>
#include <new>

#include "common/console.hpp"
#include "common/provenance.hpp"
#include "common/subcommand.hpp"
#include "common/timeline.hpp"

namespace secant::cli {
namespace {

/// Undoes what a parent process may have left.
void prepare_process() {
    for (const int silent_end : {SIGPIPE, SIGXFSZ}) std::signal(silent_end, SIG_IGN);  // the write fails, and says why
    std::signal(SIGCHLD, SIG_DFL);  // or no compiler could be waited for
    // The next file to be opened would take the place of a closed stream. This takes it, and fails as the stream would.
    for (const int stream : {0, 1, 2})
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == 0 ? O_WRONLY : O_RDONLY);
}

Exit run(std::span<char* const> arguments) try {
    prepare_process();
    remember_command(arguments);
    const Exit status = Subcommand::dispatch(arguments);
    flush_results();
    mark_time("ended");
    return status;
} catch (const Error& error) {
    const bool by_input = error.status() == SECANT_BAD_ARGUMENT;
    note(error.what(), !by_input);  // a driver's log has many lines
    return by_input ? Exit::bad_input : Exit::device;
} catch (const std::bad_alloc&) {
    note("the host is out of memory");
    return Exit::bad_input;
} catch (const std::exception& error) {
    note(error.what());
    return Exit::bad_input;
}

}  // namespace
}  // namespace secant::cli

int main(int argc, char** argv) { return static_cast<int>(secant::cli::run({argv, argv + argc})); }
