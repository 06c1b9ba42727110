// The readers on seeded mutations of their examples. scripts/fuzz.sh searches further.
#include "fuzz/readers.hpp"
#include "support/environment.hpp"
#include "support/numbers.hpp"

namespace secant::test {
namespace {

std::string mutated(std::string text, Random& random) {
    do {
        const size_t at = random() % (text.size() + 1), size = random() % 8;
        switch (random() % 4) {
            case 0: text.erase(at, size); break;
            case 1: text.insert(at, text.substr(random() % (text.size() + 1), size)); break;
            case 2: text.replace(at, 1, 1, static_cast<char>(random())); break;
            default: text.replace(at, 1, 1, static_cast<char>(text[at] ^ 1 << size));
        }
    } while (random() % 2 == 0);
    return text;
}

class Readers : public testing::TestWithParam<size_t> {};

TEST_P(Readers, AcceptOrRefuseEachMutationAndKeepTheirProperties) {
    const Reader reader = all_readers().at(GetParam());
    Random random(1);
    size_t refused = 0;
    for (const std::string& example : reader.examples()) {
        EXPECT_TRUE(reader.accepts(example)) << example;
        for (int i = 0; i < 100; ++i) {
            const std::string input = mutated(example, random);
            ASSERT_NO_THROW(refused += reader.accepts(input) ? 0 : 1) << testing::PrintToString(input);
        }
    }
    EXPECT_GT(refused, 20);
}

INSTANTIATE_TEST_SUITE_P(Of, Readers, testing::Range<size_t>(0, all_readers().size()),
                         [](const auto& test) { return all_readers().at(test.param).name; });

}  // namespace
}  // namespace secant::test
