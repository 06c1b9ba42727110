// From a raw transaction to its record.
#include "device/rounding.hpp"
#include "hash/host.hpp"
#include "protocols/transactions/operations.hpp"
#include "protocols/transactions/transaction.hpp"
// It needs the types of the kernel dialect.
#include "hash/keccak.h"

namespace secant::transactions {
namespace {

/// Parsing waits for each cache line in turn, so the lines of a later transaction and its record are asked for early.
void prefetch_ahead(const TransactionRecord& record, const runtime::Field& field) {
    constexpr size_t distance = 6, line = 64;
    if (field.index + distance >= field.items.count) return;
    const Bytes raw = field.items.inputs[0][field.index + distance];
    const size_t size = std::min<size_t>(raw.size(), most_device_bytes);
    for (size_t at = 0; at < size; at += line) __builtin_prefetch(&raw[at]);
    if (size != 0) __builtin_prefetch(&raw[size - 1]);
    const auto later = reinterpret_cast<uintptr_t>(&record) + distance * sizeof record;  // it may be past the chunk
    for (size_t at = 0; at < offsetof(TransactionRecord, space) + size + line; at += line)
        __builtin_prefetch(reinterpret_cast<const void*>(later + at), 1);  // NOLINT(performance-no-int-to-ptr)
}

void hash_on_host(TransactionRecord& record, Bytes raw, const Transaction& transaction) {
    std::vector<uint8_t> signed_text(transaction.head.begin(), transaction.head.end());
    signed_text.insert(signed_text.end(), transaction.fields.begin(), transaction.fields.end());
    signed_text.insert(signed_text.end(), transaction.tail.begin(), transaction.tail.end());
    record.size = 0;
    keccak256(record.space.text, 32, raw.data(), raw.size());
    keccak256(record.recovery.message, 32, signed_text.data(), signed_text.size());
}

}  // namespace

bool pack_transaction(TransactionRecord& record, const runtime::Field& field) {
    prefetch_ahead(record, field);
    const Bytes raw = field.bytes;
    const std::optional<Transaction> transaction = parse_transaction(raw);
    if (!transaction) return false;
    record.is_transaction = 1;
    const bool allows_high_s = transaction->is_from_frontier && (field.items.flags & SECANT_BEFORE_HOMESTEAD) != 0;
    record.recovery = {{}, {}, transaction->y_parity, !allows_high_s, 1};
    std::ranges::copy_backward(transaction->r, record.recovery.signature + 32);
    std::ranges::copy_backward(transaction->s, record.recovery.signature + 64);
    if (raw.size() > most_device_bytes) {
        hash_on_host(record, raw, *transaction);
        return true;
    }
    record.size = narrow(raw.size());
    record.fields_start = static_cast<uint32_t>(transaction->fields.data() - raw.data());
    record.fields_end = record.fields_start + narrow(transaction->fields.size());
    record.head_size = static_cast<uint8_t>(transaction->head.size());
    record.tail_size = static_cast<uint8_t>(transaction->tail.size());
    std::ranges::copy(transaction->head, record.head);
    std::ranges::copy(transaction->tail, record.tail);
    std::ranges::copy(raw, record.space.text);
    return true;
}

}  // namespace secant::transactions
