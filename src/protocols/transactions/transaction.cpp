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

bool skip_fields(RlpReader& reader, std::string_view letters);

/// A list whose items each have these fields: in a list of their own, if there are several.
bool skip_list(RlpReader& reader, std::string_view letters) {
    const std::optional<Bytes> content = reader.list();
    if (!content) return false;
    for (RlpReader items(*content); !items.rest().empty();) {
        if (letters.size() == 1) {
            if (!skip_fields(items, letters)) return false;
            continue;
        }
        RlpReader item(items.list().value_or(Bytes()));
        if (!skip_fields(item, letters) || !item.rest().empty()) return false;
    }
    return true;
}

bool skip_string(RlpReader& reader, size_t size, bool or_empty = false) {
    const std::optional<Bytes> content = reader.string();
    return content && (content->size() == size || (or_empty && content->empty()));
}

bool skip_fields(RlpReader& reader, std::string_view letters) {
    return std::ranges::all_of(letters, [&](char letter) {
        switch (letter) {
            case 'b': return reader.integer(1).has_value();
            case 'n': return reader.integer(8).has_value();
            case 'u': return reader.integer(32).has_value();
            case 'd': return reader.string().has_value();
            case 'a': return skip_string(reader, 20);
            case 't': return skip_string(reader, 20, true);
            case 'h': return skip_string(reader, 32);
            case 'H': return skip_list(reader, "h");
            case 'A': return skip_list(reader, "aH");
            default: return skip_list(reader, "uanbuu");
        }
    });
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

std::optional<Transaction> parse_transaction(Bytes raw) {
    if (raw.empty() || raw.size() > SECANT_LARGEST_TRANSACTION) return std::nullopt;
    const uint8_t type = raw[0] < fields_of_type.size() ? raw[0] : 0;
    RlpReader whole(raw.subspan(type != 0 ? 1 : 0));
    const std::optional<Bytes> content = whole.list();
    if (!content || !whole.rest().empty()) return std::nullopt;

    RlpReader reader(*content);
    if (!skip_fields(reader, fields_of_type[type])) return std::nullopt;
    Transaction transaction;
    transaction.fields = content->first(content->size() - reader.rest().size());
    const std::optional<Bytes> v = reader.integer(32), r = reader.integer(32), s = reader.integer(32);
    if (!v || !r || !s || !reader.rest().empty()) return std::nullopt;
    transaction.r = *r;
    transaction.s = *s;
    if (type == 0) {
        if (!read_legacy_v(*v, transaction)) return std::nullopt;
    } else {
        if (v->size() > 1 || (!v->empty() && v->front() != 1)) return std::nullopt;
        transaction.y_parity = v->empty() ? 0 : 1;
        transaction.head.push_back(type);
    }
    append_list_header(transaction.head, transaction.fields.size() + transaction.tail.size());
    return transaction;
}

}  // namespace secant::transactions
