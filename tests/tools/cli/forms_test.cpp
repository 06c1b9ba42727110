// The command on the forms in which users have their keys, signatures and blobs.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/environment.hpp"
#include "support/refusal.hpp"

namespace secant::test {
namespace {

using Json = nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

constexpr const char* key_and_address =
    "0296a90464200d6fda0f5e84ad6242865d1e0936dba6ac871e324e5cf645d3195b,bc1dbff9b43002c6640459f09c657d34158d7c32";
constexpr const char* commitment =
    "0xb5448a1106779b3e707451917b25be6ba718d7f8224d9bab314e61c9404e72fb7c17e1374bc3bf3c4fe6bc583b9d69d1";

class Forms : public testing::Test {
protected:
    void SetUp() override { SKIP_UNLESS(exists(shared_file("samples/forms")), "the samples are missing"); }

    static std::string sample(const std::string& name) {
        const auto path = shared_file("samples/forms/" + name);
        return exists(path) ? read_file(path) : shell("gzip -dc " + quote(path.string() + ".gz")).out;
    }
    static Json json(const std::string& name) { return Json::parse(sample(name + ".json")); }

    static Outcome run(const std::string& arguments, const std::string& input) {
        return command("--device cpu " + arguments + " -", input);
    }
    /// Returns the messages.
    static std::string expect_results(const std::string& arguments, const std::string& input,
                                      const std::string& results, int status) {
        const Outcome outcome = run(arguments, input);
        EXPECT_EQ(outcome.out, results) << outcome.err;
        EXPECT_EQ(outcome.status, status);
        return outcome.err;
    }
    static void expect_key(const std::string& options, const std::string& name, int rows) {
        std::string results = "row,public key,address\n";
        for (int i = 1; i <= rows; ++i) results += std::to_string(i) + "," + key_and_address + "\n";
        expect_results("recover " + options, sample(name), results, 0);
    }
    /// It stays below r.
    static void damage(Json& blob) {
        char& digit = blob.get_ref<std::string&>()[200];
        digit = digit == '0' ? '1' : '0';
    }
};

TEST_F(Forms, AStrayQuoteASortedFileAndBareHexAreRefusedAtTheirLine) {
    EXPECT_THAT(expect_results("verify ecdsa", sample("stray-quote.csv"), "row,result\n1,valid\n", 2),
                HasSubstr("input:3: a cell begins with a quote"));
    expect_refused("verify ecdsa -", sample("sorted.csv"), "input:1: this line reads as data");
    expect_refused("ntt --curve bn254 -", sample("bare-hex.csv"), "input:2: row 1: value has leading zeros");
}

TEST_F(Forms, RecoveryTakesEachFormOfV) {
    expect_key("", "v-eip155.csv", 3);
    expect_key("", "r-s-v-quantities.csv", 3);
    expect_key("--compact", "compact-2098.csv", 2);
    expect_key("--header-first", "header-first.csv", 2);
    EXPECT_THAT(run("recover", sample("compact-2098.csv")).err, HasSubstr("pass --compact"));
    EXPECT_THAT(run("recover", sample("header-first.csv")).err, HasSubstr("pass --header-first"));
    EXPECT_THAT(expect_results("recover", sample("key-spki.csv"), "row,public key,address\n1,,\n", 1),
                HasSubstr("'signature' is DER"));
    EXPECT_THAT(run("recover --header-first", sample("v-eip155.csv")).err, HasSubstr("is 184, and not 27 to 42"));
    expect_refused("recover -", "message,r,s\n", "no column 'v'");
}

TEST_F(Forms, AKeyMayLackItsPrefixOrBeX509) {
    expect_results("verify ecdsa", sample("key-64-bytes.csv"), "row,result\n1,valid\n", 0);
    std::string table = sample("key-spki.csv");
    expect_results("verify ecdsa --der", table, "row,result\n1,valid\n", 0);
    EXPECT_THAT(run("verify ecdsa", table).err, HasSubstr("pass --der"));
    const size_t key = table.find("3056301006");
    const std::string compressed = table.substr(0, key) + "3036301006072a8648ce3d020106052b8104000a032200" +
                                   std::string(key_and_address, 66) + table.substr(key + 176);
    expect_results("verify ecdsa --der", compressed, "row,result\n1,valid\n", 0);
    table.replace(table.find("2b8104000a"), 10, "2b81040021");  // another curve
    EXPECT_THAT(expect_results("verify ecdsa --der", table, "row,result\n1,malformed\n", 1), HasSubstr("X.509"));
}

TEST_F(Forms, SidecarsAreNumberedByTheirIndex) {
    Json sidecars = json("filtered-sidecars");
    expect_results("kzg verify", sidecars.dump(), "blob,result\n4,valid\n0,invalid\n", 1);
    sidecars["data"][0]["index"] = "4096";
    expect_results("kzg verify", sidecars.dump(), "blob,result\n4096,malformed\n0,invalid\n", 1);
    sidecars["data"][1].erase("index");
    expect_refused("kzg verify -", sidecars.dump(), "'index' is missing");
}

TEST_F(Forms, ATransactionInJsonMustNameItsBlobs) {
    Json transaction = json("transaction-wrong-hash");
    EXPECT_THAT(expect_results("kzg verify", transaction.dump(), "blob,result\n0,invalid\n", 1),
                HasSubstr("versioned hash"));
    const std::string hash =
        shell("python3 -c 'import hashlib; print(hashlib.sha256(bytes.fromhex(input())).hexdigest())'", commitment + 2)
            .out;
    transaction.update({{"blobVersionedHashes", {"0x01" + hash.substr(2, 62)}}, {"data", "0x"}});
    expect_results("kzg verify", Json{{"result", transaction}}.dump(), "blob,result\n0,valid\n", 0);
    transaction["blob_versioned_hashes"] = Json::array();
    expect_refused("kzg verify -", transaction.dump(), "two lists of versioned hashes");
    transaction.erase("blobVersionedHashes");
    expect_refused("kzg verify -", transaction.dump(), "1 blobs and 0 versioned hashes");
}

TEST_F(Forms, AColumnWithoutCellsIsMalformed) {
    expect_results("kzg verify", sample("column-without-blobs.json"), "column,result\n7,malformed\n500,malformed\n", 1);
    expect_refused("kzg recover -", sample("column-without-blobs.json"), "column 7 has no cells");
}

TEST_F(Forms, BlobsAloneCanBeProvedAndNotVerified) {
    const Outcome outcome = run("kzg prove --blob-proofs", sample("beacon-blobs.json"));
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(Json::parse(outcome.out)["commitments"], Json::array({commitment}));
    expect_refused("kzg verify -", sample("beacon-blobs.json"), "nothing to check them against");
    expect_refused("kzg prove -", R"({"data": ["0x00"]})", "item 0 of the list is not a blob");
}

TEST_F(Forms, ASidecarWithAPlaceholderProofIsJudgedByItsCommitment) {
    Json sidecars = json("placeholder-proof")["data"];
    for (size_t i = 0; i < 3; ++i) {
        sidecars.push_back(sidecars[i % 2]);
        sidecars.back()["index"] = 2 + i;
    }
    damage(sidecars[2]["blob"]);
    damage(sidecars[3]["blob"]);
    sidecars[4]["kzg_commitment"] = sidecars[1]["kzg_proof"];
    EXPECT_THAT(expect_results("kzg verify", sidecars.dump(),
                               "blob,result\n0,valid\n1,valid\n2,invalid\n3,invalid\n4,malformed\n", 1),
                HasSubstr("placeholders"));
    const Json bundle{
        {"blobs", {sidecars[0]["blob"]}}, {"commitments", {commitment}}, {"proofs", {sidecars[0]["kzg_proof"]}}};
    expect_results("kzg verify", bundle.dump(), "blob,result\n0,invalid\n", 1);
}

TEST_F(Forms, TheEnginesProofsAreCheckedAgainstTheBlobsOwnCommitment) {
    Json answer = json("engine-get-blobs");
    expect_results("kzg verify", answer.dump(), "blob,result\n0,valid\n", 0);
    Json& list = answer["result"];
    list = {nullptr, list[0], list[0], list[0]};
    damage(list[1]["blob"]);
    list[2]["proofs"].erase(0);
    expect_results("kzg verify", answer.dump(), "blob,result\n0,malformed\n1,invalid\n2,malformed\n3,valid\n", 1);

    const Json sidecars = json("filtered-sidecars")["data"];
    list = Json::array();
    for (const Json& sidecar : sidecars)
        list.push_back({{"blob", sidecar["blob"]}, {"proof", sidecars[0]["kzg_proof"]}});
    expect_results("kzg verify", answer.dump(), "blob,result\n0,valid\n1,invalid\n", 1);
}

TEST_F(Forms, ColumnsWithoutCommitmentsCanBeRecoveredAndNotVerified) {
    Json columns = json("columns-without-commitments");
    const Outcome outcome = run("kzg recover --no-proofs", columns.dump());
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(Json::parse(outcome.out)["commitments"], Json::array({commitment}));
    EXPECT_THAT(outcome.err, HasSubstr("nothing was compared"));
    expect_refused("kzg verify -", columns.dump(), "nothing to check them against");
    columns["data"][5]["kzg_commitments"] = {commitment};
    expect_refused("kzg recover -", columns.dump(), "there is no list 'kzg_commitments'");
}

TEST_F(Forms, ABinaryFileGetsTheListOfForms) {
    for (const std::string& file :
         {sample("sidecars.ssz"), sample("beacon-blobs.json.gz"), "[" + sample("sidecars.ssz")})
        for (const std::string subcommand : {"prove", "verify", "recover"}) {
            const Outcome outcome = run("kzg " + subcommand, file);
            EXPECT_EQ(outcome.status, 2);
            EXPECT_THAT(outcome.err, AllOf(HasSubstr("The forms that are read"),
                                           HasSubstr("SSZ and compressed files are not read")));
        }
}

TEST_F(Forms, ASetupThatCannotBeReadIsRefusedInPlainWords) {
    const TemporaryFolder folder;
    const std::string prove = "kzg prove " + folder.write("blob", std::string(131072, '\0')) + " --setup ";
    expect_refused(prove + "-", sample("older-names.json"), "standard input: there is no list 'g1_lagrange'");
    expect_refused(prove + "-", R"({"g1_lagrange": [], "g2_monomial": [1]})", "no list 'g2_monomial' of strings");
    expect_refused(prove + "-", "{", "standard input: parse error at line 1");
    expect_refused(prove + "-", "4096\n64\n", "standard input:2: the count of G2 points");
    expect_refused(prove + "''", "", "--setup: its value is empty");
}

}  // namespace
}  // namespace secant::test
