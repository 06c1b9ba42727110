#include "protocols/transactions/transaction.hpp"

#include <string_view>

#include "protocols/transactions/rlp.hpp"
#include "secant/transactions.h"

namespace secant::transactions {
namespace {

/// The fields before the signature, for each type, as letters:
///     b, n, u   an integer of up to 8, 64 or 256 bits      d   any bytes
///     a         an address                                 t   an address, or nothing to create a contract
///     h         32 bytes                                   H   a list of those
///     A         an access list (EIP-2930)                  Z   a list of authorizations (EIP-7702)
constexpr std::array<std::string_view, 5> fields_of_type{"nuntud", "ununtudA", "unuuntudA", "unuunaudAuH",
                                                         "unuunaudAZ"};

void skip_fields(RlpReader& reader, std::string_view letters);

/// Whether a list's items each have these fields: in a list of their own, if there are several.
[[gnu::noinline]] bool is_list_of(Bytes content, std::string_view letters) {
    RlpReader items(content);
    while (!items.rest().empty()) {
        if (letters.size() == 1) {
            skip_fields(items, letters);
            continue;
        }
        RlpReader item(items.list());
        skip_fields(item, letters);
        items.require(item.has_ended_right());
    }
    return items.has_ended_right();
}

void skip_fields(RlpReader& reader, std::string_view letters) {
    for (const char letter : letters) {
        if (letter < 'a') {
            reader.require(is_list_of(reader.list(), letter == 'H' ? "h" : letter == 'A' ? "aH" : "uanbuu"));
        } else if (letter == 'u' || letter == 'n' || letter == 'b') {
            reader.integer(letter == 'u' ? 32 : letter == 'n' ? 8 : 1);
        } else {
            const size_t size = reader.string().size();
            reader.require(letter == 'd' || size == (letter == 'h' ? 32 : 20) || (letter == 't' && size == 0));
        }
    }
}

/// v is 27 or 28; or 35 or 36, plus twice the chain's number.
bool read_legacy_v(Bytes v, Transaction& transaction) {
    if (v.empty()) return false;
    transaction.y_parity = (v.back() + 1) % 2;
    transaction.is_from_frontier = v.size() == 1 && (v[0] == 27 || v[0] == 28);
    if (v.size() == 1 && v[0] < 35) return transaction.is_from_frontier;

    std::array<uint8_t, 32> digits{};
    for (int i = static_cast<int>(v.size()) - 1, borrow = 35; i >= 0; --i) {
        digits[i] = static_cast<uint8_t>(v[i] - borrow);
        borrow = v[i] < borrow ? 1 : 0;
    }
    for (size_t i = v.size(); i-- > 0;)
        digits[i] = static_cast<uint8_t>(digits[i] >> 1 | (i != 0 ? digits[i - 1] << 7 : 0));
    Bytes chain(digits.data(), v.size());
    while (!chain.empty() && chain[0] == 0) chain = chain.subspan(1);

    if (chain.size() != 1 || chain[0] >= 0x80) transaction.tail.push_back(static_cast<uint8_t>(0x80 + chain.size()));
    for (const uint8_t digit : chain) transaction.tail.push_back(digit);
    for (int zero = 0; zero < 2; ++zero) transaction.tail.push_back(0x80);
    return true;
}

}  // namespace

// Each item waits for the one before, so the reader must stay in registers: calls would double the time.
[[gnu::flatten]] bool parse_transaction(Bytes raw, Transaction& transaction) {
    if (raw.empty() || raw.size() > SECANT_LARGEST_TRANSACTION) return false;
    const uint8_t type = raw[0] < fields_of_type.size() ? raw[0] : 0;
    RlpReader whole(raw.subspan(type != 0 ? 1 : 0));
    const Bytes content = whole.list();

    RlpReader reader(content);
    skip_fields(reader, fields_of_type[type]);
    transaction.fields = content.first(content.size() - reader.rest().size());
    const Bytes v = reader.integer(32);
    transaction.r = reader.integer(32);
    transaction.s = reader.integer(32);
    if (!whole.has_ended_right() || !reader.has_ended_right()) return false;
    if (type == 0) {
        if (!read_legacy_v(v, transaction)) return false;
    } else {
        if (v.size() > 1 || (!v.empty() && v.front() != 1)) return false;
        transaction.y_parity = v.empty() ? 0 : 1;
        transaction.head.push_back(type);
    }
    append_list_header(transaction.head, transaction.fields.size() + transaction.tail.size());
    return true;
}

}  // namespace secant::transactions
