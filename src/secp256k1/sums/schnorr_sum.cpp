#include "secp256k1/sums/schnorr_sum.hpp"

#include <utility>

#include "device/random.hpp"
#include "device/rounding.hpp"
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

/// Of the products that one lane adds up, which gives one more term.
constexpr size_t product_run = 64;
constexpr size_t product_bytes = 32;

size_t terms_of(size_t items) { return 2 * items + ceil_div(items, product_run); }

}  // namespace

const size_t SchnorrSum::item_bytes = sizeof(SchnorrRecord) + 1 + 2 * size_t{sum_term_bytes} + product_bytes;

SchnorrSum::SchnorrSum(poly::Workspace& space, device::Transfers& transfers, size_t most)
    : stream_(space.stream()),
      transfers_(transfers),
      module_(space.device().module(modules::secp256k1_schnorr_terms)),
      records_(space.room(most * sizeof(SchnorrRecord))),
      codes_(space.room(most)),
      terms_(space.room(terms_of(most) * sum_term_bytes)),
      products_(space.room(most * product_bytes)),
      seed_(space.room(sizeof(ChachaInput))) {
    ChachaInput seed{};
    device::fill_random(std::as_writable_bytes(std::span(seed.key)));
    stream_.upload(seed_, &seed, sizeof seed);
    stream_.wait();
}

void SchnorrSum::take(const SchnorrBatch& batch) {
    make_terms();
    if (count_ == 0) verdicts_ = batch.verdicts;
    transfers_.pack(records_ + count_ * sizeof(SchnorrRecord), batch.count, sizeof(SchnorrRecord),
                    packer<SchnorrRecord>([&](size_t i, SchnorrRecord& record) { return pack(batch, i, record); }));
    count_ += batch.count;
}

void SchnorrSum::make_terms() {
    const size_t first = std::exchange(with_terms_, count_);
    stream_.clear(codes_ + first, count_ - first);
    msm::launch(stream_, module_, kernels::keep_schnorr_terms, count_ - first, codes_, records_, msm::narrow(first),
                msm::narrow(count_), terms_, products_, seed_);
}

bool SchnorrSum::settle(msm::Engine& msm, std::mutex& turn) {
    make_terms();
    const size_t count = count_;
    count_ = with_terms_ = 0;
    const uint32_t lanes = msm::narrow(terms_of(count) - 2 * count);
    msm::launch(stream_, module_, kernels::total_schnorr_products, lanes, terms_ + 2 * count * sum_term_bytes,
                products_, msm::narrow(count), lanes);
    std::vector<secant_verdict> verdicts(count);
    stream_.download(verdicts.data(), codes_, count);
    stream_.wait();
    for (const secant_verdict verdict : verdicts) checked(verdict.code);

    const std::lock_guard lock(turn);
    if (add_terms(msm, {.device = terms_}, 1, terms_of(count))[0] != plain_generator) return false;
    std::ranges::copy(verdicts, verdicts_);
    return true;
}

}  // namespace secant::secp256k1
