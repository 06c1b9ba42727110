// Public keys, signatures and ECDH against the vectors of BIP-324, BIP-340 and BIP-341.
#include <boost/algorithm/string/split.hpp>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "protocols/secp256k1/secrets/reference.hpp"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

using Cells = std::map<std::string, std::string>;
using Item = std::array<Blob, 1>;

/// The cells of each row, by the names in the header.
std::vector<Cells> rows_of(std::istream& file) {
    std::vector<std::string> header, cells;
    std::vector<Cells> rows;
    for (std::string line; std::getline(file, line);) {
        boost::split(header.empty() ? header : cells, line, [](char c) { return c == ','; });
        if (cells.empty()) continue;
        Cells& row = rows.emplace_back();
        for (size_t i = 0; i < header.size(); ++i) row[header[i]] = cells.at(i);
    }
    return rows;
}

class PublishedKeys : public ContextTest {
protected:
    Blob x_only_key(const Blob& secret) {
        Outputs key(1, 32);
        EXPECT_TRUE(all_valid(public_keys(context, Item{secret}, key)));
        return key[0];
    }

    Blob signature(const Blob& secret, const Blob& message, const Blob& aux) {
        Outputs made(1, 64);
        EXPECT_TRUE(all_valid(schnorr_sign(context, Item{message}, Item{secret}, made, Item{aux})));
        return made[0];
    }
};

TEST_P(PublishedKeys, SignAsBip340Does) {
    std::ifstream file(shared_file("vectors/secp256k1/bip340.csv"));
    SKIP_UNLESS(file.is_open(), "the published vectors are missing");
    std::vector<Cells> rows = rows_of(file);
    std::erase_if(rows, [](const Cells& row) { return row.at("secret key").empty(); });
    ASSERT_EQ(rows.size(), 8U);
    for (const Cells& row : rows) {
        const auto cell = [&](const char* name) { return from_hex(row.at(name)); };
        EXPECT_EQ(x_only_key(cell("secret key")), cell("public key"));
        EXPECT_EQ(signature(cell("secret key"), cell("message"), cell("aux_rand")), cell("signature"));
    }
}

TEST_P(PublishedKeys, SpendTheKeyPathsOfBip341) {
    std::ifstream file(shared_file("vectors/secp256k1/bip341_wallet.json"));
    SKIP_UNLESS(file.is_open(), "the published vectors are missing");
    const nlohmann::json inputs = nlohmann::json::parse(file)["keyPathSpending"][0]["inputSpending"];
    ASSERT_EQ(inputs.size(), 7U);
    for (const nlohmann::json& input : inputs) {
        const nlohmann::json& steps = input["intermediary"];
        EXPECT_EQ(hex(x_only_key(from_hex(input["given"]["internalPrivkey"]))),
                  steps["internalPubkey"].get<std::string>());
        EXPECT_EQ(hex(signature(from_hex(steps["tweakedPrivkey"]), from_hex(steps["sigHash"]), {})),
                  input["expected"]["witness"][0].get<std::string>().substr(0, 128));
    }
}

TEST_P(PublishedKeys, AgreeOnTheSharedPointsOfBip324) {
    std::ifstream file(shared_file("vectors/secp256k1/bip324_packet_encoding.csv"));
    SKIP_UNLESS(file.is_open(), "the published vectors are missing");
    const std::vector<Cells> rows = rows_of(file);
    ASSERT_EQ(rows.size(), 7U);
    for (const Cells& row : rows) {
        const Blob secret = from_hex(row.at("in_priv_ours"));
        Outputs shared(1, 32);
        EXPECT_EQ(hex(x_only_key(secret)), row.at("mid_x_ours"));
        EXPECT_TRUE(all_valid(ecdh(context, Item{secret}, Item{from_hex("02" + row.at("mid_x_theirs"))}, {}, shared)));
        EXPECT_EQ(hex(shared[0]), row.at("mid_x_shared"));
    }
}

ON_EVERY_BACKEND(PublishedKeys);

}  // namespace
}  // namespace secant::test
