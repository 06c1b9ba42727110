// Hashing to G1 and G2.
#include "protocols/bls/fixture.hpp"
#include "support/failure.hpp"

namespace secant::test {
namespace {

using BlsHashing = BlsTest;

TEST_P(BlsHashing, GivesThePointsOfRfc9380) {
    NEEDS_ETHEREUM_VECTORS();
    for (const std::string suite : {"g1-ro", "g1-nu", "g2-ro", "g2-nu"}) {
        const json file = ethereum_cases("rfc9380-" + suite);
        std::vector<Blob> messages;
        Blob expected;
        for (const json& one : file["vectors"]) {
            messages.push_back(bytes_of_text(one["msg"]));
            std::istringstream numbers(one["P"]["x"].get<std::string>() + "," + one["P"]["y"].get<std::string>());
            for (std::string number; std::getline(numbers, number, ',');)
                expected = expected + little_endian(big(number), 48);
        }
        Blob points(expected.size());
        bls_hash_to_curve(context, suite[1] == '1' ? Group::g1 : Group::g2, file["dst"].get<std::string>(), messages,
                          {points.data(), messages.size()}, suite.ends_with("ro"));
        EXPECT_EQ(messages.size(), 4);
        EXPECT_EQ(hex(points), hex(expected)) << suite;
    }
}

TEST_P(BlsHashing, GivesDistinctPointsOfTheGroupWhateverTheChunks) {
    std::vector<Blob> messages;
    for (size_t size = 0; size < 140; ++size) messages.push_back(random_bytes(random, size == 139 ? 100000 : size));
    for (const Group group : {Group::g1, Group::g2}) {
        const size_t size = CurveGroup(curve, group).point_bytes();
        Blob points(messages.size() * size), again(points.size());
        bls_hash_to_curve(context, group, "tag", messages, {points.data(), messages.size()});
        EXPECT_TRUE(all_valid(validate_points(context, {curve, group}, {points.data(), messages.size()})));
        std::set<Blob> distinct{Blob(size)};
        for (size_t at = 0; at < points.size(); at += size) distinct.emplace(&points[at], &points[at] + size);
        EXPECT_EQ(distinct.size(), messages.size() + 1);
        bls_hash_to_curve(open(1 << 20), group, "tag", messages, {again.data(), messages.size()});
        EXPECT_EQ(again, points);
        EXPECT_THAT(
            [&] {
                bls_hash_to_curve(context, group, "", messages, {again.data(), messages.size()});
            },
            fails(SECANT_BAD_ARGUMENT, "`tag` is empty"));
    }
}

ON_EVERY_DEVICE(BlsHashing);

}  // namespace
}  // namespace secant::test
