// The reader of Ethereum's transactions, against a lax reader of RLP and a strict writer.
#include "fuzz/readers.hpp"
#include "protocols/transactions/rlp_writer.hpp"
#include "protocols/transactions/transaction.hpp"

namespace secant::test {
namespace {

using runtime::Bytes;

/// The items in these bytes, each encoded again.
std::vector<Blob> rewritten(Bytes rest) {
    std::vector<Blob> items;
    while (!rest.empty()) {
        const size_t code = rest[0] < 0x80 ? 1 : rest[0] % 64, digits = code < 56 ? 0 : code - 55;
        const size_t start = rest[0] < 0x80 ? 0 : 1 + digits;
        insist(start <= rest.size(), "a header is whole");
        const Big size = digits == 0 ? Big(code) : from_big_endian(rest.subspan(1, digits));
        insist(size <= rest.size() - start, "an item is whole");
        const Bytes content = rest.subspan(start, size.get_ui());
        items.push_back(rest[0] >= 0xc0 ? rlp::list(rewritten(content))
                                        : rlp::string({content.begin(), content.end()}));
        rest = rest.subspan(start + content.size());
    }
    return items;
}

bool transaction(const std::string& input) {
    const Blob raw(input.begin(), input.end());
    transactions::Transaction read;
    if (!transactions::parse_transaction(raw, read)) return false;
    const int type = raw[0] < 0x80 ? raw[0] : 0;
    const Bytes after = Bytes(raw).subspan(static_cast<size_t>(read.fields.data() - raw.data()) + read.fields.size());
    std::vector<Blob> fields = rewritten(read.fields), all = fields;
    const std::vector<Blob> signature = rewritten(after);
    all.insert(all.end(), signature.begin(), signature.end());
    insist(signature.size() == 3 && rlp::typed(type, all) == raw, "it has the only encoding of its fields");
    insist(
        signature[1] == rlp::integer(from_big_endian(read.r)) && signature[2] == rlp::integer(from_big_endian(read.s)),
        "r and s are the last two");

    const Big v = from_big_endian(Bytes(signature[0]).subspan(signature[0][0] < 0x80 ? 0 : 1));
    insist(read.y_parity == (type != 0 ? v : Big((v + 1) % 2)), "v gives the parity");
    if (type == 0 && v >= 35)
        fields.insert(fields.end(), {rlp::integer((v - 35) / 2), rlp::integer(0), rlp::integer(0)});
    insist(Blob(read.head.begin(), read.head.end()) + Blob(read.fields.begin(), read.fields.end()) +
                   Blob(read.tail.begin(), read.tail.end()) ==
               rlp::typed(type, fields),
           "the signed text is that of its type");
    insist(std::ssize(read.head) <= read.fields.data() - raw.data() && read.tail.size() <= after.size(),
           "the signed text fits in the place of the raw one");
    return true;
}

Examples examples() {
    Examples all;
    for (const auto& [type, v] : {std::pair(0, 27), {0, 37}, {0, 22310258}, {1, 0}, {2, 1}, {3, 0}, {4, 1}}) {
        std::vector<Blob> fields = rlp::example_fields(type, Blob(type == 2 ? 60 : 2, 0x80));
        fields.insert(fields.end(), {rlp::integer(v), rlp::integer(300), rlp::integer(5)});
        const Blob raw = rlp::typed(type, fields);
        all.emplace_back(raw.begin(), raw.end());
    }
    return all;
}

}  // namespace

std::vector<Reader> transaction_readers() { return {{"raw_transaction", transaction, examples}}; }

}  // namespace secant::test
