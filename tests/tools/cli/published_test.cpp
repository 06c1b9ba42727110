// The command on published vectors and real chain data.
#include <gmock/gmock.h>

#include <boost/algorithm/string.hpp>

#include "support/environment.hpp"
#include "support/process.hpp"

namespace secant::test {
namespace {

using Strings = std::vector<std::string>;

Strings split(const std::string& text, const char* separators) {
    Strings parts;
    return boost::split(parts, boost::trim_copy(text), boost::is_any_of(separators));
}

class Published : public testing::TestWithParam<std::string> {
protected:
    Outcome verify(const std::string& scheme, const std::string& table) {
        return command("verify " + scheme + " - --device " + backend_.selector(), table);
    }

private:
    BackendScope backend_{GetParam()};
};

TEST_P(Published, Bip340VectorsGiveTheirResults) {
    const std::string table = read_file(shared_file("vectors/secp256k1/bip340.csv"));
    SKIP_UNLESS(!table.empty(), "the shared vectors are missing");
    const Strings rows = split(table, "\n"), results = split(verify("schnorr", table).out, "\n");
    ASSERT_EQ(rows.size(), 20);
    ASSERT_EQ(results.size(), rows.size());
    for (size_t i = 1; i < rows.size(); ++i)
        EXPECT_EQ(results[i].ends_with(",valid"), split(rows[i], ",").at(6) == "TRUE") << rows[i];
}

TEST_P(Published, EverySignatureOfABitcoinBlockIsValidAndADamagedCopyOfEachInvalid) {
    for (const auto& [scheme, count] : {std::pair<std::string, size_t>{"ecdsa", 1500}, {"schnorr", 700}}) {
        const std::string table = read_file(shared_file("samples/bitcoin-866342-" + scheme + ".csv"));
        SKIP_UNLESS(!table.empty(), "the shared samples are missing");
        const Strings rows = split(table, "\n");
        std::string damaged = rows[0] + "\n", all_valid = "row,result\n", all_invalid = all_valid;
        for (size_t i = 1; i <= count; ++i) {
            Strings cells = split(rows.at(i), ",");
            // A digit of the message, of r or of s, but none so high that the number could leave its range.
            char& digit = i % 3 == 0 ? cells[2][i % 64] : cells[4][(i % 3 - 1) * 64 + 16 + i % 48];
            digit = digit == '0' ? '1' : '0';
            damaged += boost::join(cells, ",") + "\n";
            all_valid += std::to_string(i) + ",valid\n";
            all_invalid += std::to_string(i) + ",invalid\n";
        }
        const Outcome real = verify(scheme, table), forged = verify(scheme, damaged);
        EXPECT_EQ(real.out, all_valid);
        EXPECT_EQ(real.status, 0) << real.err;
        EXPECT_EQ(forged.out, all_invalid);
        EXPECT_EQ(forged.status, 1);
    }
}

ON_EVERY_BACKEND(Published);

}  // namespace
}  // namespace secant::test
