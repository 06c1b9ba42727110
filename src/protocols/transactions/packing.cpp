// From a raw transaction to its record.
#include "device/rounding.hpp"
#include "hash/host.hpp"
#include "protocols/transactions/operations.hpp"
#include "protocols/transactions/transaction.hpp"
// It needs the types of the kernel dialect.
#include "hash/keccak.h"

namespace secant::transactions {
namespace {

/// Parsing waits for each cache line in turn, so the lines of a later transaction are asked for early.
/// Unless it is inlined, GCC drops a function that only prefetches.
[[gnu::always_inline]] inline void prefetch_ahead(const runtime::Field& field) {
    constexpr size_t distance = 6, line = 64;
    if (field.index + distance >= field.items.count) return;
    const Bytes raw = field.items.inputs[0][field.index + distance];
    const size_t size = std::min<size_t>(raw.size(), most_device_bytes);
    for (size_t at = 0; at < size; at += line) __builtin_prefetch(&raw[at]);
    if (size != 0) __builtin_prefetch(&raw[size - 1]);
}

void hash_on_host(TransactionRecord& record, Bytes raw, const Transaction& transaction) {
    std::vector<uint8_t> signed_text(transaction.head.begin(), transaction.head.end());
    signed_text.insert(signed_text.end(), transaction.fields.begin(), transaction.fields.end());
    signed_text.insert(signed_text.end(), transaction.tail.begin(), transaction.tail.end());
    record.size = 0;
    keccak256(record.tail, 32, raw.data(), raw.size());
    keccak256(record.recovery.message, 32, signed_text.data(), signed_text.size());
}

}  // namespace

bool pack_transaction(TransactionRecord& record, const runtime::Field& field) {
    prefetch_ahead(field);
    const Bytes raw = field.bytes;
    Transaction transaction;
    if (!parse_transaction(raw, transaction)) return false;
    record.is_transaction = 1;
    const bool allows_high_s = transaction.is_from_frontier && (field.items.flags & SECANT_BEFORE_HOMESTEAD) != 0;
    record.recovery.recovery_id = transaction.y_parity;
    record.recovery.reject_high_s = !allows_high_s;
    record.recovery.wants_address = 1;
    std::ranges::fill(record.recovery.signature, 0);
    std::ranges::copy_backward(transaction.r, record.recovery.signature + 32);
    std::ranges::copy_backward(transaction.s, record.recovery.signature + 64);
    if (raw.size() > most_device_bytes) {
        hash_on_host(record, raw, transaction);
        return true;
    }
    record.size = narrow(raw.size());
    record.fields_start = static_cast<uint32_t>(transaction.fields.data() - raw.data());
    record.fields_end = record.fields_start + narrow(transaction.fields.size());
    record.head_size = static_cast<uint8_t>(transaction.head.size());
    record.tail_size = static_cast<uint8_t>(transaction.tail.size());
    std::ranges::copy(transaction.head, record.head);
    std::ranges::copy(transaction.tail, record.tail);
    return true;
}

}  // namespace secant::transactions
