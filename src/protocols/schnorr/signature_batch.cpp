#include "protocols/schnorr/signature_batch.hpp"

#include "protocols/schnorr/batch_terms.kernels.hpp"
#include "protocols/schnorr/operations.hpp"
#include "protocols/secp256k1/msm.hpp"
#include "runtime/hex.hpp"
#include "runtime/random.hpp"
// It needs the types of the kernel dialect.
#include "hash/chacha20.h"

namespace secant::secp256k1 {
namespace {

/// Of the products that one lane adds up, which gives one more term.
constexpr size_t product_run = 64;
constexpr size_t product_bytes = 32;

size_t terms_of(size_t items) { return 2 * items + ceil_div(items, product_run); }

/// The known answers of single signatures hold as a batch, but only without the invalid one, which is last.
bool gives_known_answers(runtime::Runtime& runtime) {
    const runtime::KnownItems known(schnorr_verify);
    const auto holds = [&](size_t count) {
        SignatureBatch batch(runtime, count);
        std::mutex turn;
        batch.take(known.items().part(0, count));
        return batch.verify(turn);
    };
    const secant_verdict* verdicts = known.items().verdicts;
    return !holds(3) && holds(2) && verdicts[0].code == SECANT_VALID && verdicts[1].code == SECANT_MALFORMED;
}

}  // namespace

const size_t SignatureBatch::item_bytes = sizeof(SchnorrRecord) + 1 + 2 * size_t{msm_term_bytes} + product_bytes;

void SignatureBatch::load(runtime::Runtime& runtime) {
    runtime.kernels.self_test(&modules::schnorr_batch_terms, "BIP-340 batch verification",
                              [&] { return gives_known_answers(runtime); });
}

SignatureBatch::SignatureBatch(runtime::Runtime& runtime, size_t most)
    : execution_(runtime),
      module_(runtime.kernels.module(modules::schnorr_batch_terms)),
      records_(execution_.input_scratch(most * sizeof(SchnorrRecord))),
      codes_(execution_.scratch(most)),
      terms_(execution_.scratch(terms_of(most) * msm_term_bytes)),
      products_(execution_.scratch(most * product_bytes)) {
    ChachaInput seed{};
    runtime::fill_random(std::as_writable_bytes(std::span(seed.key)));
    seed_ = execution_.upload(std::span(&seed, 1));
}

void SignatureBatch::take(const Items& items) {
    make_terms();
    if (count_ == 0) verdicts_ = items.verdicts;
    execution_.runtime.transfers.pack(
        records_ + count_ * sizeof(SchnorrRecord), items.count, sizeof(SchnorrRecord),
        [&](size_t first, size_t count, uint8_t* records) { pack(schnorr_verify, items, first, count, records); });
    count_ += items.count;
}

void SignatureBatch::make_terms() {
    const size_t first = std::exchange(with_terms_, count_);
    execution_.stream().clear(codes_ + first, count_ - first);
    execution_.launch(module_, kernels::keep_schnorr_terms, count_ - first, codes_, records_, narrow(first),
                      narrow(count_), terms_, products_, seed_);
}

bool SignatureBatch::verify(std::mutex& turn) {
    make_terms();
    const size_t count = count_;
    count_ = with_terms_ = 0;
    const uint32_t lanes = narrow(terms_of(count) - 2 * count);
    execution_.launch(module_, kernels::total_schnorr_products, lanes, terms_ + 2 * count * msm_term_bytes, products_,
                      narrow(count), lanes);
    const std::vector<uint8_t> codes = execution_.download(codes_, count);

    std::unique_lock lock(turn);
    const PlainPoint sum = add_terms(execution_, runtime::Array::on_device(terms_, terms_of(count), msm_term_bytes));
    lock.unlock();
    if (!std::ranges::equal(sum, group().generator(false))) return false;
    std::ranges::transform(codes, verdicts_, [](uint8_t code) { return runtime::public_verdict_of(code); });
    return true;
}

}  // namespace secant::secp256k1
