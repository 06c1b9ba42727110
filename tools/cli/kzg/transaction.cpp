#include "cli/kzg/transaction.hpp"

#include <fmt/format.h>

#include <utility>

#include "secant/kzg.hpp"

namespace secant::cli {
namespace {

constexpr size_t most_items = 1 << 20;

struct Rlp {
    bool is_list;
    std::span<const uint8_t> payload;
};

/// The items that lie one after another in a list. Their own items are left for later.
std::vector<Rlp> items_of(const WholeFile& file, const Rlp& list) {
    if (!list.is_list) file.refuse("the transaction has a string where a list belongs");
    std::vector<Rlp> items;
    for (std::span<const uint8_t> rest = list.payload; !rest.empty();) {
        const auto take = [&](uint64_t size) {
            if (size > rest.size()) file.refuse("the transaction is truncated, or not RLP");
            return std::exchange(rest, rest.subspan(size)).first(size);
        };
        const uint8_t first = rest[0];
        uint64_t size = first < 0x80 ? 1 : take(1)[0] % 0x40;
        if (size > 55)
            for (const uint8_t byte : take(std::exchange(size, 0) - 55)) size = size << 8 | byte;
        if (items.size() == most_items) file.refuse("a list of the transaction has more than 1048576 items");
        items.push_back({first >= 0xc0, take(size)});
    }
    return items;
}

ByteStrings strings_of(const WholeFile& file, const Rlp& list) {
    ByteStrings strings;
    for (const Rlp& item : items_of(file, list))
        strings.emplace_back(item.payload.begin(), item.is_list ? item.payload.begin() : item.payload.end());
    return strings;
}

}  // namespace

Bundle read_transaction(const WholeFile& file, std::span<const uint8_t> bytes) {
    constexpr size_t body_fields = 14, hashes_field = 10;
    if (bytes.empty() || bytes[0] != 3) file.refuse("it is neither JSON nor a blob transaction, which begins with 03");
    const std::vector<Rlp> whole = items_of(file, {true, bytes.subspan(1)});
    if (whole.size() != 1) file.refuse("the transaction must be one RLP list, with nothing after it");
    const std::vector<Rlp> parts = items_of(file, whole[0]);
    if (parts.size() != 4 && parts.size() != 5)
        file.refuse(parts.size() == body_fields
                        ? "the transaction is as a block has it, without its blobs; its network form is needed"
                        : fmt::format("a transaction's network form has 4 or 5 parts, not {}", parts.size()));
    const bool has_version = parts.size() == 5;
    if (has_version && (parts[1].is_list || !std::ranges::equal(parts[1].payload, std::array{1})))
        file.refuse("the version of the transaction's network form must be 1");
    const std::vector<Rlp> body = items_of(file, parts[0]);
    if (body.size() != body_fields) file.refuse(fmt::format("a transaction's body has 14 fields, not {}", body.size()));

    const auto lists = std::span(parts).last(3);
    Bundle bundle{strings_of(file, lists[0]), strings_of(file, lists[1]), strings_of(file, lists[2]),
                  strings_of(file, body[hashes_field])};
    const size_t blobs = bundle.blobs.size(), proofs = blobs * (has_version ? Kzg::cells_per_blob : 1);
    if (bundle.proofs.size() != proofs)
        file.refuse(fmt::format("{} blobs in a transaction {} need {} proofs, not {}", blobs,
                                has_version ? "of version 1" : "without a version", proofs, bundle.proofs.size()));
    return bundle;
}

}  // namespace secant::cli
