#include "secp256k1/sums/schnorr_sums.hpp"

#include <future>
#include <utility>

#include "device/random.hpp"
#include "secp256k1/known_answers.hpp"
#include "secp256k1/packing.hpp"
#include "secp256k1/progress.hpp"
#include "secp256k1/sums/schnorr_terms.kernels.hpp"
#include "secp256k1/sums/terms.hpp"

#include "device/rounding.hpp"
#include "hash/chacha20.h"
#include "secp256k1/sums/records.h"

namespace secant::modules {
extern const device::ModuleImage secp256k1_schnorr_terms;
}

namespace secant::secp256k1 {
namespace {

/// Items that are verified first, for each compute unit: a GPU takes as long for fewer.
constexpr size_t trial_items = 128;
/// In trials. A smaller batch is quicker item by item, and a larger sum would take a signature context past 1 GiB.
constexpr size_t least_batch = 8, largest_piece = 16;
/// In trials. So much of the first sum goes up during the trial. More would delay a batch that fails it.
constexpr size_t head_start = 3;
static_assert(2 * head_start < least_batch, "it must fit in a sum");
/// Of the products that one lane adds up, which gives one more term.
constexpr size_t product_run = 64;
constexpr size_t product_bytes = 32;

/// The terms of some signatures, on the device.
class Sum {
public:
    Sum(poly::Workspace& space, device::Pipeline& pipeline, size_t most)
        : space_(space),
          pipeline_(pipeline),
          module_(space.device().module(modules::secp256k1_schnorr_terms)),
          terms_(space.room(length(most) * sum_term_bytes)),
          products_(space.room(most * product_bytes)),
          seed_(space.room(sizeof(ChachaInput))) {
        ChachaInput seed{};
        device::fill_random(std::as_writable_bytes(std::span(seed.key)));
        space.stream().upload(seed_, &seed, sizeof seed);
        space.stream().wait();
    }

    size_t count() const { return count_; }

    /// Adds items, and returns at once. The verdicts that they get stand if the sum `holds`.
    void take(const SchnorrBatch& batch) {
        if (batch.count == 0) return;
        taken_.push_back(std::async(std::launch::async, &Sum::make_terms, this, batch, count_));
        count_ += batch.count;
    }

    /// Leaves the sum empty.
    bool holds(msm::Engine& msm) {
        for (std::future<void>& part : std::exchange(taken_, {})) part.get();
        const size_t count = std::exchange(count_, 0);
        const uint32_t lanes = msm::narrow(length(count) - 2 * count);
        msm::launch(space_.stream(), module_, kernels::total_schnorr_products, lanes,
                    terms_ + 2 * count * sum_term_bytes, products_, msm::narrow(count), lanes);
        space_.stream().wait();
        return add_terms(msm, {.device = terms_}, 1, length(count))[0] == plain_generator;
    }

private:
    static size_t length(size_t count) { return 2 * count + ceil_div(count, product_run); }

    void make_terms(const SchnorrBatch& batch, size_t first_place) {
        const auto launch = [&](device::Stream& stream, const device::Chunk& chunk) {
            msm::launch(stream, module_, kernels::keep_schnorr_terms, chunk.count, chunk.output, chunk.input,
                        chunk.count, terms_, products_, seed_);
        };
        const auto pack_with_place = [&](size_t i, PlacedSchnorrRecord& record) {
            record.index = msm::narrow(first_place + i);
            if (!pack(batch, i, record.item)) record.item = {};
            return true;
        };
        run_records<PlacedSchnorrRecord, uint8_t>({pipeline_, {sizeof(PlacedSchnorrRecord), 1, 0, launch}}, batch.count,
                                                  {}, pack_with_place,
                                                  [&](size_t i, uint8_t code) { batch.verdicts[i] = checked(code); });
    }

    poly::Workspace& space_;
    device::Pipeline& pipeline_;
    const device::Module& module_;
    device::Pointer terms_, products_, seed_;
    size_t count_ = 0;
    std::vector<std::future<void>> taken_;  ///< last, so that they are waited for before the rest goes
};

}  // namespace

void SchnorrSums::verify(const SchnorrBatch& batch, const secant_monitor& monitor) {
    const Runner singly = signatures_.runner(Task::schnorr, batch.count);
    const size_t trial = trial_items * device_.properties().compute_units;
    // Two sums are on the device at once, in a sixteenth of the cap.
    const size_t most =
        std::min(largest_piece * trial, device_.memory().cap() / 32 / (2 * sum_term_bytes + product_bytes));
    if (std::min(batch.count, most) < least_batch * trial || monitor.kernel_seconds != nullptr ||
        !msm::Engine::is_compiled_in("secp256k1"))
        return run(singly, batch, monitor);

    Progress progress(monitor, batch.count);
    size_t done = 0;
    const auto passes_trial = [&] {
        if (done == 0) run(singly, batch.part(0, trial), progress.watch(true));
        done = std::max(done, trial);
        return std::ranges::count(batch.verdicts, batch.verdicts + trial, SECANT_INVALID, &secant_verdict::code) == 0;
    };
    const size_t piece = ceil_div(batch.count - trial, ceil_div(batch.count - trial, most));
    const auto settle = [&](poly::Workspace& space) {
        // One sum fills while the device adds up the other.
        std::array sums{Sum(space, pipeline_, piece), Sum(space, pipeline_, piece)};
        size_t next = std::max(done, trial);
        const auto fill = [&](Sum& sum, size_t level) {
            const size_t count = std::min(level - sum.count(), batch.count - next);
            sum.take(batch.part(next, count));
            next += count;
        };
        fill(sums[0], head_start * trial);
        if (!passes_trial()) return;
        for (size_t side = 0; done < batch.count; side ^= 1) {
            progress.check();
            fill(sums[side], piece);
            fill(sums[side ^ 1], piece);
            const size_t count = sums[side].count();
            if (!sums[side].holds(msm_)) return;
            progress.advance(count);
            done += count;
        }
    };
    try {
        first_use_.ensure(device_, [&] { return gives_known_answers(); });
        workspaces_.run(settle);
    } catch (const device::Failure& failure) {
        if (failure.status != SECANT_OUT_OF_MEMORY) throw;
    }
    if (done < batch.count) run(singly, batch.part(done, batch.count - done), progress.watch(true));
}

bool SchnorrSums::gives_known_answers() {
    return sums_give_known_answers([&](const SchnorrBatch& batch) {
        bool holds = false;
        workspaces_.run([&](poly::Workspace& space) {
            Sum sum(space, pipeline_, batch.count);
            sum.take(batch);
            holds = sum.holds(msm_);
        });
        return holds;
    });
}

}  // namespace secant::secp256k1
