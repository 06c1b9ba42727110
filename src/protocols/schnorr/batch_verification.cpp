#include "protocols/schnorr/batch_verification.hpp"

#include <deque>
#include <future>

#include "msm/modules.hpp"
#include "protocols/schnorr/operations.hpp"
#include "protocols/schnorr/signature_batch.hpp"

namespace secant::secp256k1 {
namespace {

using runtime::Execution;
using runtime::Runtime;

/// Items that are verified first, for each compute unit: a GPU takes as long for fewer.
constexpr size_t trial_items = 128;
/// In trials. A smaller call is quicker item by item, and a larger batch would take a signature context past 1 GiB.
constexpr size_t least_call = 8, largest_batch = 16;
/// On the device at once: one goes up, one gets its terms, and one is added up. On an H100, two cost 4% and a fourth
/// gains nothing.
constexpr size_t most_batches = 3;

/// Counts in `done` the items from the first on that have their verdicts.
void verify_while_valid(Execution& execution, const Items& items, size_t trial, size_t most, size_t& done) {
    const size_t count = ceil_div(items.count - trial, most), length = ceil_div(items.count - trial, count);
    std::deque<SignatureBatch> batches;
    while (batches.size() < std::min(count, most_batches)) batches.emplace_back(execution.runtime, length);

    size_t taken = trial;
    const auto take_half = [&](SignatureBatch& batch) {
        const size_t now = std::min({ceil_div(length, 2), length - batch.count(), items.count - taken});
        batch.take(items.part(std::exchange(taken, taken + now), now));
    };
    std::future<void> meanwhile =
        std::async(std::launch::async | std::launch::deferred, take_half, std::ref(batches[0]));
    run(execution, schnorr_verify, items.part(0, trial));
    done = trial;
    meanwhile.get();
    if (std::ranges::count(items.verdicts, items.verdicts + trial, SECANT_INVALID, &secant_verdict::code) != 0) return;

    std::mutex turn;
    std::array<std::future<bool>, most_batches> holds;
    for (size_t i = 0; done < items.count; i = (i + 1) % batches.size()) {
        if (holds[i].valid()) {
            if (!holds[i].get()) return;
            const size_t now = std::min(length, items.count - done);
            done += now;
            execution.progress.advance(now);
        }
        while (batches[i].count() < length && taken < items.count) take_half(batches[i]);
        if (batches[i].count() != 0)
            holds[i] =
                std::async(std::launch::async | std::launch::deferred, [&, i] { return batches[i].verify(turn); });
    }
}

}  // namespace

void verify_schnorr_in_batches(Execution& execution, const Items& items) {
    Runtime& runtime = execution.runtime;
    const size_t trial = trial_items * runtime.properties().compute_units;
    if ((items.count != 0 && items.count < least_call * trial) || execution.progress.wants_kernel_seconds() ||
        !msm::is_compiled_in("secp256k1"))
        return run(execution, schnorr_verify, items);

    execution.progress.begin(items.count);
    size_t done = 0;
    try {
        const size_t most = std::min(largest_batch * trial,
                                     runtime.memory.allowance(runtime::Use::table) / 2 / SignatureBatch::item_bytes);
        if (most >= least_call * trial) SignatureBatch::load(runtime);
        if (most >= least_call * trial && items.count != 0) verify_while_valid(execution, items, trial, most, done);
    } catch (const runtime::Failure& failure) {
        if (failure.status != SECANT_OUT_OF_MEMORY) throw;
    }
    if (done < items.count || done == 0) run(execution, schnorr_verify, items.part(done, items.count - done));
}

}  // namespace secant::secp256k1
