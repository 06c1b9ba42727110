#include "secp256k1/sums/schnorr_sums.hpp"

#include <future>

#include "device/rounding.hpp"
#include "secp256k1/known_answers.hpp"
#include "secp256k1/progress.hpp"

namespace secant::secp256k1 {
namespace {

/// Items that are verified first, for each compute unit: a GPU takes as long for fewer.
constexpr size_t trial_items = 128;
/// In trials. A smaller batch is quicker item by item, and a larger sum would take a signature context past 1 GiB.
constexpr size_t least_batch = 8, largest_piece = 16;
/// On the device at once: one goes up, one gets its terms, and one is added up. On an H100, two cost 4% and a fourth
/// gains nothing.
constexpr size_t most_sums = 3;
/// Of the memory cap, for each of them.
constexpr size_t cap_fraction = 32;

}  // namespace

void SchnorrSums::verify(const SchnorrBatch& batch, const secant_monitor& monitor) {
    const Runner singly = signatures_.runner(Task::schnorr, batch.count);
    const size_t trial = trial_items * device_.properties().compute_units;
    const size_t most = std::min(largest_piece * trial, device_.memory().cap() / cap_fraction / SchnorrSum::item_bytes);
    if (std::min(batch.count, most) < least_batch * trial || monitor.kernel_seconds != nullptr ||
        !msm::Engine::is_compiled_in("secp256k1"))
        return run(singly, batch, monitor);

    Progress progress(monitor, batch.count);
    const size_t pieces = ceil_div(batch.count - trial, most), piece = ceil_div(batch.count - trial, pieces);
    size_t done = 0, taken = trial;
    const auto has_room = [&](const SchnorrSum& sum) { return sum.count() < piece && taken < batch.count; };
    const auto take_half = [&](SchnorrSum& sum) {
        const size_t count = std::min({ceil_div(piece, 2), piece - sum.count(), batch.count - taken});
        sum.take(batch.part(std::exchange(taken, taken + count), count));
    };
    const auto passes_trial = [&](SchnorrSum& first) {
        std::future<void> meanwhile = std::async(std::launch::async, take_half, std::ref(first));
        run(singly, batch.part(0, trial), progress.watch(true));
        done = trial;
        meanwhile.get();
        return std::ranges::count(batch.verdicts, batch.verdicts + trial, SECANT_INVALID, &secant_verdict::code) == 0;
    };
    const auto settle_all = [&](std::span<SchnorrSum> sums) {
        if (!passes_trial(sums[0])) return;
        std::mutex turn;
        std::array<std::future<bool>, most_sums> settled;
        for (size_t i = 0; done < batch.count; i = (i + 1) % sums.size()) {
            progress.check();
            if (settled[i].valid()) {
                if (!settled[i].get()) return;
                const size_t count = std::min(piece, batch.count - done);
                progress.advance(count);
                done += count;
            }
            while (has_room(sums[i])) take_half(sums[i]);
            if (sums[i].count() != 0)
                settled[i] = std::async(std::launch::async, [&, i] { return sums[i].settle(msm_, turn); });
        }
    };
    try {
        first_use_.ensure(device_, [&] { return gives_known_answers(); });
        with_sums(std::min(pieces, most_sums), piece, settle_all);
    } catch (const device::Failure& failure) {
        if (failure.status != SECANT_OUT_OF_MEMORY) throw;
    }
    if (done < batch.count) run(singly, batch.part(done, batch.count - done), progress.watch(true));
}

void SchnorrSums::with_sums(size_t count, size_t most, const std::function<void(std::span<SchnorrSum>)>& work,
                            std::vector<SchnorrSum> made) {
    if (made.size() == count) return work(made);
    workspaces_.run([&](poly::Workspace& space) {
        std::vector<SchnorrSum> more = made;
        more.emplace_back(space, transfers_, most);
        with_sums(count, most, work, std::move(more));
    });
}

bool SchnorrSums::gives_known_answers() {
    return sums_give_known_answers([&](const SchnorrBatch& batch) {
        bool holds = false;
        with_sums(1, batch.count, [&](std::span<SchnorrSum> sums) {
            std::mutex turn;
            sums[0].take(batch);
            holds = sums[0].settle(msm_, turn);
        });
        return holds;
    });
}

}  // namespace secant::secp256k1
