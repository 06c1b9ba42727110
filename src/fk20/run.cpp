#include "fk20/run.hpp"

#include "device/rounding.hpp"

namespace secant::fk20 {

Pointer Run::cleared_room(size_t bytes) const {
    const Pointer cleared = room(bytes);
    space.stream().clear(cleared, bytes);
    return cleared;
}

std::vector<uint8_t> Run::download(Pointer from, size_t bytes) const {
    std::vector<uint8_t> copy(bytes);
    space.stream().download(copy.data(), from, bytes);
    space.stream().wait();
    return copy;
}

void run_once(const Engines& engines, const std::function<void(const Run&)>& work) {
    engines.workspaces.run([&](poly::Workspace& space) { work({engines, space}); });
}

void run_in_pieces(const Engines& engines, size_t count, size_t bytes_each, const secant_monitor& monitor,
                   const std::function<void(const Run&, size_t, size_t)>& work) {
    // A GPU needs hundreds of rows to be full, and its workspaces are kept up to an eighth of the cap. Indices have 31
    // bits. On a CPU, larger pieces would only report progress less often.
    const size_t most = engines.is_gpu() ? std::min(engines.device.memory().cap() / 12, size_t{4} << 30) : 32 << 20;
    msm::Progress progress(monitor, count);
    if (count == 0) progress.advance(0);
    for (size_t done = 0, now = 0; done < count; done += now) {
        run_once(engines, [&](const Run& run) {
            const size_t fitting = std::max<size_t>(std::min(most, run.space.available() / 2) / bytes_each, 1);
            now = ceil_div(count - done, ceil_div(count - done, fitting));
            work(run, done, now);
        });
        progress.advance(now);
    }
}

}  // namespace secant::fk20
