// Senders of real transactions, and of built ones.
#include <future>

#include "protocols/transactions/rlp_writer.hpp"
#include "support/context_test.hpp"
#include "support/vector_table.hpp"

namespace secant::test {
namespace {

using enum Verdict;
using namespace rlp;
using Fields = std::vector<Blob>;

const Big order = big("0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141");
/// That of the secret 1.
const std::string address_of_one = "7e5f4552091a69125d5dfcb7b8c2659029395bdf";

class Senders : public ContextTest {
protected:
    struct Found {
        std::vector<Verdict> verdicts;
        std::vector<Bytes<32>> hashes;
        std::vector<Bytes<20>> senders;
    };

    [[nodiscard]] Found recover(const std::vector<Blob>& raw, SenderOptions options = {}) const {
        Found found{{}, std::vector<Bytes<32>>(raw.size(), {1}), std::vector<Bytes<20>>(raw.size(), {1})};
        found.verdicts = transaction_senders(context, raw, found.hashes, found.senders, options);
        for (size_t i = 0; i < raw.size(); ++i) {
            EXPECT_EQ(found.hashes[i], found.verdicts[i] == malformed ? Bytes<32>() : keccak(raw[i])) << i;
            EXPECT_EQ(found.senders[i] != Bytes<20>(), found.verdicts[i] == valid) << i;
        }
        return found;
    }
    [[nodiscard]] Verdict verdict(const Blob& raw, SenderOptions options = {}) const {
        return recover({raw}, options).verdicts[0];
    }

    [[nodiscard]] Bytes<32> keccak(const Blob& text) const {
        Bytes<32> digest{};
        hash_all(cpu, Hash::keccak256, {text.data(), 1, text.size()}, {digest.data(), 1, 32});
        return digest;
    }

    /// With v, r and s for the secret 1 after them. Only a legacy one takes a chain.
    [[nodiscard]] Fields sign(int type, Fields fields, const std::optional<Big>& chain = {},
                              bool high_s = false) const {
        Fields preimage = fields;
        if (chain) preimage.insert(preimage.end(), {integer(*chain), integer(0), integer(0)});
        const std::vector message{keccak(typed(type, preimage))};
        std::vector<Bytes<65>> signature(1);
        EXPECT_TRUE(all_valid(ecdsa_sign(cpu, message, std::vector<Blob>{big_endian(1, 32)}, signature)));
        const Big s = from_big_endian(std::span(signature[0]).subspan(32, 32));
        const Big base = type != 0 ? Big(0) : chain ? Big(2 * *chain + 35) : Big(27);
        fields.insert(fields.end(), {integer(base + (signature[0][64] ^ int{high_s})),
                                     integer(from_big_endian(std::span(signature[0]).first(32))),
                                     integer(high_s ? Big(order - s) : s)});
        return fields;
    }

    const Context cpu{"cpu"};
};

TEST_P(Senders, OfRealTransactions) {
    SKIP_UNLESS(exists(shared_file("vectors/ethereum")), "the Ethereum vectors are missing");
    std::vector<Blob> raw;
    std::vector<std::string> expected, found;
    for (const std::string file : {"mainnet", "sepolia", "blob"})
        for (const auto& row : read_vector_table(shared_file("vectors/ethereum/" + file + "-transactions.csv"))) {
            raw.push_back(from_hex(row.at("raw").substr(2)));
            expected.push_back(row.at("sender"));
        }
    for (const Bytes<20>& sender : recover(raw).senders) found.push_back("0x" + hex(sender));
    EXPECT_EQ(found.size(), 320 + 71 + 20);
    EXPECT_EQ(found, expected);
}

TEST_P(Senders, OfEveryTypeLengthAndChain) {
    std::vector<Blob> raw;
    for (size_t size = 0; size < 560; ++size) {
        const int type = size % 2 == 0 ? 0 : static_cast<int>(size / 2 % 5);
        const std::optional<Big> chain = type == 0 && size % 3 != 0 ? std::optional(Big(1)) : std::nullopt;
        raw.push_back(
            typed(type, sign(type, example_fields(type, random_bytes(random, size == 559 ? 70000 : size)), chain)));
    }
    for (const Big& chain : {Big(0), Big(46), Big(110), Big(111), Big(127), Big(128), Big(32751), Big(Big(1) << 64),
                             Big((Big(1) << 255) - 19)})
        raw.push_back(typed(0, sign(0, example_fields(0, {}), chain)));
    for (const Bytes<20>& sender : recover(raw).senders) ASSERT_EQ(hex(sender), address_of_one);
}

TEST_P(Senders, OfManyThreadsWhoseCallsShareLaunches) {
    std::vector<std::future<void>> threads;
    for (size_t thread = 0; thread < 16; ++thread) {
        std::vector<Blob> raw{Blob{0xc0}};
        for (size_t i = 0; i <= thread; ++i)
            raw.push_back(typed(2, sign(2, example_fields(2, random_bytes(random, random() % 600)))));
        threads.push_back(std::async(std::launch::async, [this, raw] {
            for (int round = 0; round < 8; ++round) {
                const Found found = recover(raw);
                EXPECT_EQ(found.verdicts[0], malformed);
                for (const Bytes<20>& sender : std::span(found.senders).subspan(1))
                    EXPECT_EQ(hex(sender), address_of_one);
            }
        }));
    }
    for (std::future<void>& thread : threads) thread.get();
}

TEST_P(Senders, HighSIsValidOnlyInTheFormAndTimeOfFrontier) {
    const std::vector raw{typed(0, sign(0, example_fields(0, {}), {}, true)),
                          typed(0, sign(0, example_fields(0, {}), 1, true)),
                          typed(2, sign(2, example_fields(2, {}), {}, true))};
    EXPECT_EQ(recover(raw).verdicts, std::vector(3, invalid));
    const Found early = recover(raw, {.before_homestead = true});
    EXPECT_EQ(early.verdicts, std::vector({valid, invalid, invalid}));
    EXPECT_EQ(hex(early.senders[0]), address_of_one);
}

TEST_P(Senders, AnyOtherEncodingIsMalformed) {
    const auto with = [&](int type, int place, const Blob& field) {
        Fields fields = sign(type, example_fields(type, {}));
        *((place < 0 ? fields.end() : fields.begin()) + place) = field;
        return typed(type, fields);
    };
    const Blob address = string(Blob(20)), good = typed(2, sign(2, example_fields(2, {})));
    Fields longer = sign(2, example_fields(2, {})), shorter = longer;
    longer.push_back(integer(0));
    shorter.pop_back();
    const Blob content(good.begin() + 3, good.end());
    const std::map<std::string, Blob> cases{
        {"nothing", {}},
        {"only a type", {2}},
        {"type 0", Blob{0} + typed(0, sign(0, example_fields(0, {})))},
        {"type 5", Blob{5} + Blob(good.begin() + 1, good.end())},
        {"a byte after the end", good + Blob{0}},
        {"cut short", Blob(good.begin(), good.end() - 1)},
        {"wrapped as a string", string(good)},
        {"with its blobs", typed(3, {list(sign(3, example_fields(3, {}))), list({}), list({}), list({})})},
        {"a field too many", typed(2, longer)},
        {"a field too few", typed(2, shorter)},
        {"a length with a leading zero", Blob{2, 0xf9, 0, good[2]} + content},
        {"a length of 2^64 - 1", Blob{2, 0xff} + Blob(8, 0xff) + content},
        {"a short string in the long form", with(0, 5, {0xb8, 2, 1, 2})},
        {"a small byte with a header", with(0, 5, {0x81, 5})},
        {"a zero as a byte", with(0, 0, {0})},
        {"a leading zero", with(0, 1, {0x82, 0, 0xff})},
        {"a leading zero in r", with(0, -2, string(Blob{0} + Blob(31, 1)))},
        {"a nonce of 65 bits", with(0, 0, integer(Big(1) << 64))},
        {"a value of 257 bits", with(0, 4, integer(Big(1) << 256))},
        {"a list for a number", with(0, 0, list({}))},
        {"a short address", with(0, 3, string(Blob(19, 1)))},
        {"type 3 without a recipient", with(3, 5, string({}))},
        {"type 4 without a recipient", with(4, 5, string({}))},
        {"a string for an access list", with(1, 7, string({}))},
        {"an access without slots", with(1, 7, list({list({address})}))},
        {"a short slot", with(1, 7, list({list({address, list({integer(1)})})}))},
        {"a short blob hash", with(3, 10, list({address}))},
        {"an authorization that is a string", with(4, 9, list({address}))},
        {"v of 0", with(0, -3, integer(0))},
        {"v of 29", with(0, -3, integer(29))},
        {"v of 34", with(0, -3, integer(34))},
        {"a parity of 27", with(2, -3, integer(27))},
        {"too long", with(0, 5, string(Blob(SECANT_LARGEST_TRANSACTION)))}};
    for (const auto& [name, raw] : cases)
        EXPECT_EQ(recover({good, raw, good}).verdicts, std::vector({valid, malformed, valid})) << name;
    for (const Blob& raw :
         {with(0, -2, integer(0)), with(0, -1, integer(0)), with(2, -2, integer(order)), with(2, -2, integer(5))})
        EXPECT_EQ(verdict(raw), invalid);
    EXPECT_EQ(verdict(with(0, 3, string({}))), valid);
}

ON_EVERY_DEVICE(Senders);

}  // namespace
}  // namespace secant::test
