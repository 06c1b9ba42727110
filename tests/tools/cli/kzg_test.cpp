// secant kzg, on real blobs and on its own output.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/environment.hpp"
#include "support/numbers.hpp"
#include "support/refusal.hpp"

namespace secant::test {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

Outcome kzg(const std::string& arguments, const std::string& input) {
    return command("--device cpu kzg " + arguments, input);
}

class KzgCommand : public testing::Test {
protected:
    void SetUp() override {
        SKIP_UNLESS(exists(shared_file("samples/mainnet-blob-tx.hex")), "the samples are missing");
    }
    static std::string sample(const std::string& name) { return read_file(shared_file("samples/" + name)); }
};

TEST_F(KzgCommand, RealTransactionsAndSidecarsVerify) {
    for (const auto& [name, count] :
         {std::pair("mainnet-blob-tx.hex", 2), {"sepolia-cell-proof-tx.hex", 3}, {"goerli-blob-sidecars.json", 5}}) {
        std::string expected = "blob,result\n";
        for (int i = 0; i < count; ++i) expected += std::to_string(i) + ",valid\n";
        const Outcome outcome = kzg("verify -", sample(name));
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(outcome.out, expected);
    }
}

TEST_F(KzgCommand, ProvesAsTheChainDidAndJudgesEachBlobAlone) {
    Json sidecars = Json::parse(sample("goerli-blob-sidecars.json"));
    Json& data = sidecars["data"];
    const TemporaryFolder folder;
    const Blob raw = from_hex(data[1]["blob"].get<std::string>().substr(2));
    const Json bundle =
        Json::parse(kzg("prove --blob-proofs - " + folder.write("raw", {raw.begin(), raw.end()}), data[0]["blob"]).out);
    for (const size_t i : {0, 1}) {
        EXPECT_EQ(bundle["commitments"][i], data[i]["kzg_commitment"]);
        EXPECT_EQ(bundle["proofs"][i], data[i]["kzg_proof"]);
        EXPECT_TRUE(bundle["blobs"][i] == data[i]["blob"]);
    }
    data[1]["kzg_proof"] = data[0]["kzg_proof"];
    data[2]["blob"] = "0xzz";
    data[4].erase("kzg_commitment");
    const Outcome outcome = kzg("verify -", sidecars.dump());
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "blob,result\n0,valid\n1,invalid\n2,malformed\n3,valid\n4,malformed\n");
}

TEST_F(KzgCommand, ATransactionMustNameItsBlobsAndHaveItsVersionsProofs) {
    std::string text = sample("mainnet-blob-tx.hex");
    expect_refused("kzg verify -", text.substr(0, 2000), "truncated");
    std::string versioned = sample("sepolia-cell-proof-tx.hex");
    const size_t version = versioned.find("01fa06000cba020000");
    versioned[version + 1] = '2';
    expect_refused("kzg verify -", versioned, "network form must be 1");
    // Without the byte of its version, in a list that is shorter by one.
    const size_t length = versioned.find("03fa") + 4;
    versioned.erase(version, 2).replace(length, 6, hex(big_endian(big("0x" + versioned.substr(length, 6)) - 1, 3)));
    expect_refused("kzg verify -", versioned, "3 blobs in a transaction without a version need 3 proofs, not 384");

    char& digit = text[text.find("f842a001") + 10];
    digit = digit == '0' ? '1' : '0';
    const Outcome outcome = kzg("verify -", text);
    EXPECT_EQ(outcome.out, "blob,result\n0,invalid\n1,valid\n");
    EXPECT_THAT(outcome.err, HasSubstr("versioned hash"));
}

TEST_F(KzgCommand, HalfOfTheColumnsGiveTheBlobBack) {
    const Json sidecar = Json::parse(sample("goerli-blob-sidecars.json"))["data"][0];
    const Json all = Json::parse(kzg("prove --columns -", sidecar["blob"]).out)["data"];
    Json half;
    for (size_t i = 0; i < 128; i += 2) half.push_back(all.at(127 - i));
    const Json bundle = Json::parse(kzg("recover --no-proofs -", half.dump()).out);
    EXPECT_TRUE(bundle["blobs"] == Json::array({sidecar["blob"]}));
    half[1]["column"] = half[0]["column"];
    expect_refused("kzg recover --no-proofs -", half.dump(), "contradict its commitment");
    EXPECT_THAT(kzg("verify -", half.dump()).out,
                testing::StartsWith("column,result\n127,valid\n125,invalid\n123,valid\n"));
    expect_refused("kzg recover --blob 1 -", half.dump(), "it has no blob 1");
    half.erase(0);
    expect_refused("kzg recover -", half.dump(), "needs 64 columns, and it has 63");
}

TEST(KzgFiles, WhatCannotBeReadIsRefusedWithTheCause) {
    expect_refused("kzg verify -", "", "it is empty");
    expect_refused("kzg verify -", "{\"blobs\": [", "parse error");
    expect_refused("kzg verify -", "{}", "there is no list");
    expect_refused("kzg verify -", "0x02c0", "begins with 03");
    expect_refused("kzg verify -", R"({"blobs": [""], "commitments": [""], "proofs": ["", ""]})",
                   "1 blobs need 1 blob proofs or 128 cell proofs, not 2");
    expect_refused("kzg prove -", "00\r\n0x11\r\nblob", "line 3 is not hexadecimal");
    expect_refused("kzg prove -", std::string(100, '\0'), "it has 100 raw bytes, and a blob has 131072");
    expect_refused("kzg prove --blob-proofs -", std::string(262144, 'f'), "blob 0 has 32 bytes that");
}

}  // namespace
}  // namespace secant::test
