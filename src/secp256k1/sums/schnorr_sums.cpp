#include "secp256k1/sums/schnorr_sums.hpp"

#include <future>

#include "device/random.hpp"
#include "secp256k1/known_answers.hpp"
#include "secp256k1/packing.hpp"
#include "secp256k1/sums/schnorr_terms.kernels.hpp"
#include "secp256k1/sums/terms.hpp"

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

    /// The verdicts that it gives stand if the sum `holds`.
    void take(const SchnorrBatch& batch) {
        count_ = batch.count;
        const auto launch = [&](device::Stream& stream, const device::Chunk& chunk) {
            msm::launch(stream, module_, kernels::keep_schnorr_terms, chunk.count, chunk.output, chunk.input,
                        chunk.count, terms_, products_, seed_);
        };
        const auto pack_with_place = [&](size_t i, PlacedSchnorrRecord& record) {
            record.index = msm::narrow(i);
            if (!pack(batch, i, record.item)) record.item = {};
            return true;
        };
        run_records<PlacedSchnorrRecord, uint8_t>({pipeline_, {sizeof(PlacedSchnorrRecord), 1, 0, launch}}, count_, {},
                                                  pack_with_place,
                                                  [&](size_t i, uint8_t code) { batch.verdicts[i] = checked(code); });
    }

    bool holds(msm::Engine& msm) const {
        const uint32_t lanes = msm::narrow(length(count_) - 2 * count_);
        msm::launch(space_.stream(), module_, kernels::total_schnorr_products, lanes,
                    terms_ + 2 * count_ * sum_term_bytes, products_, msm::narrow(count_), lanes);
        space_.stream().wait();
        return add_terms(msm, {.device = terms_}, 1, length(count_))[0] == plain_generator;
    }

private:
    static size_t length(size_t count) { return 2 * count + msm::ceil_div(count, product_run); }

    poly::Workspace& space_;
    device::Pipeline& pipeline_;
    const device::Module& module_;
    device::Pointer terms_, products_, seed_;
    size_t count_ = 0;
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
    run(singly, batch.part(0, trial), progress.watch(true));
    progress.check();
    size_t done = trial;
    if (std::ranges::count(batch.verdicts, batch.verdicts + trial, SECANT_INVALID, &secant_verdict::code) == 0) {
        try {
            first_use_.ensure(device_, [&] { return gives_known_answers(); });
            settle(batch, msm::ceil_div(batch.count - trial, msm::ceil_div(batch.count - trial, most)), done, progress);
        } catch (const device::Failure& failure) {
            if (failure.status != SECANT_OUT_OF_MEMORY) throw;
        }
    }
    if (done < batch.count) run(singly, batch.part(done, batch.count - done), progress.watch(true));
}

void SchnorrSums::settle(const SchnorrBatch& batch, size_t piece, size_t& done, Progress& progress) {
    const auto from = [&](size_t first) { return batch.part(first, std::min(piece, batch.count - first)); };
    workspaces_.run([&](poly::Workspace& space) {
        std::array sums{Sum(space, pipeline_, piece), Sum(space, pipeline_, piece)};
        sums[0].take(from(done));
        for (size_t side = 0; done < batch.count; side ^= 1) {
            progress.check();
            const size_t next = done + from(done).count;
            // The next sum's signatures go up while the device adds up this one.
            std::future<void> taken = std::async(std::launch::async, [&] { sums[side ^ 1].take(from(next)); });
            const bool holds = sums[side].holds(msm_);
            taken.get();
            if (!holds) return;
            progress.advance(next - done);
            done = next;
        }
    });
}

bool SchnorrSums::gives_known_answers() {
    return sums_give_known_answers([&](const SchnorrBatch& batch) {
        size_t done = 0;
        Progress unwatched({}, batch.count);
        settle(batch, batch.count, done, unwatched);
        return done == batch.count;
    });
}

}  // namespace secant::secp256k1
