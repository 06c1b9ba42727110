// Ethereum's vectors for EIP-196 and EIP-2537.
#include <nlohmann/json.hpp>

#include "msm/fixture.hpp"

namespace secant::test {
namespace {

class PublishedMsms : public MsmTest {
protected:
    /// Big-endian coordinates of `padded` bytes and scalars of 32, as the precompiles take them.
    Blob precompile(const GroupOracle& on, const Blob& input, size_t padded) {
        const size_t size = element_bytes(on.p), numbers = on.group.point_bytes() / size;
        Blob points, output;
        std::vector<Big> scalars;
        for (std::span<const uint8_t> rest = input; !rest.empty(); rest = rest.subspan(32)) {
            for (size_t i = 0; i < numbers; ++i, rest = rest.subspan(padded))
                points = std::move(points) + little_endian(from_big_endian(rest.first(padded)), size);
            scalars.push_back(from_big_endian(rest.first(32)));
        }
        const Blob result = sum(on, points, scalars, {.validate = true});
        for (size_t i = 0; i < numbers; ++i)
            output = output + big_endian(from_little_endian(std::span(result).subspan(i * size, size)), padded);
        return output;
    }

    static nlohmann::json cases(const std::string& name) {
        return nlohmann::json::parse(read_file(shared_file("vectors/msm/" + name + ".json")));
    }
};

TEST_P(PublishedMsms, OfBls12381) {
    SKIP_UNLESS(exists(shared_file("vectors/msm")), "no shared vectors");
    for (const Group group : {Group::g1, Group::g2}) {
        const GroupOracle on("bls12-381", group);
        const std::string name = group == Group::g1 ? "bls12_381_g1_msm" : "bls12_381_g2_msm";
        for (const nlohmann::json& item : cases(name))
            EXPECT_EQ(hex(precompile(on, from_hex(item["Input"]), 64)), item["Expected"].get<std::string>())
                << item["Name"];

        // The other four have a wrong length or padding, which no array of points can have.
        size_t refused = 0;
        for (const nlohmann::json& item : cases(name + "_fail")) {
            const std::string title = item["Name"];
            if (title.ends_with("_input") || title.ends_with("top_bytes")) continue;
            EXPECT_THAT([&] { precompile(on, from_hex(item["Input"]), 64); }, fails(SECANT_BAD_ARGUMENT, " is not "))
                << title;
            ++refused;
        }
        EXPECT_EQ(refused, 4);
    }
}

TEST_P(PublishedMsms, OfBn254) {
    SKIP_UNLESS(exists(shared_file("vectors/msm")), "no shared vectors");
    for (const nlohmann::json& item : cases("bn254_mul")) {
        Blob input = from_hex(item["Input"]);
        input.resize(96);
        EXPECT_EQ(hex(precompile(bn254, input, 32)), item["Expected"].get<std::string>()) << item["Name"];
    }
    const Blob one = big_endian(1, 32);
    for (const nlohmann::json& item : cases("bn254_add")) {
        Blob input = from_hex(item["Input"]);
        input.resize(128);
        input.insert(input.begin() + 64, one.begin(), one.end());
        EXPECT_EQ(hex(precompile(bn254, input + one, 32)), item["Expected"].get<std::string>()) << item["Name"];
    }
}

ON_EVERY_BACKEND(PublishedMsms);

}  // namespace
}  // namespace secant::test
