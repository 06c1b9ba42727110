// Products of pairings, and compressed points, on each built-in curve that has them.
#include <nlohmann/json.hpp>

#include "ec/group_oracle.hpp"
#include "support/context_test.hpp"
#include "support/failure.hpp"

namespace secant::test {
namespace {

using nlohmann::json;

const std::array pairing_curves{"bn254", "bls12-381", "bls12-377"};

class PairingProducts : public ContextTest {
protected:
    PairingProducts() { context.keep_on_device(); }

    [[nodiscard]] std::vector<Verdict> products(const Curve& curve, const Blob& g1, const Blob& g2,
                                                const std::vector<size_t>& sizes) const {
        const size_t count = g1.size() / curve.coordinate_bytes() / 2;
        return pairing_products(context, curve, {g1.data(), count}, {g2.data(), count}, sizes);
    }

    /// The cases of a precompile, whose numbers are big-endian in `width` bytes. `order` has the places of a pair's
    /// six.
    void expect_published(const std::string& file, const Curve& curve, size_t width, const std::array<size_t, 6>& order,
                          size_t cases) const {
        const std::filesystem::path path = shared_file("vectors/ethereum/" + file);
        SKIP_UNLESS(exists(path), "the Ethereum vectors are missing");
        std::array<Blob, 2> points;
        std::vector<size_t> sizes;
        std::vector<Verdict> expected;
        for (const json& one : json::parse(read_file(path))) {
            if (one.value("ExpectedError", "") == "invalid input length") continue;
            const Blob input = from_hex(one["Input"]);
            sizes.push_back(input.size() / (6 * width));
            for (size_t i = 0; i < 6 * sizes.back(); ++i) {
                const Big number = from_big_endian({&input[(i / 6 * 6 + order[i % 6]) * width], width});
                const Big most = (Big(1) << 8 * curve.coordinate_bytes()) - 1;
                Blob& to = points.at(i % 6 < 2 ? 0 : 1);
                to = to + little_endian(std::min(number, most), curve.coordinate_bytes());
            }
            expected.push_back(!one.contains("Expected")                           ? Verdict::malformed
                               : one["Expected"].get<std::string>().ends_with("1") ? Verdict::valid
                                                                                   : Verdict::invalid);
        }
        EXPECT_EQ(expected.size(), cases);
        EXPECT_EQ(products(curve, points[0], points[1], sizes), expected);
    }
};

TEST_P(PairingProducts, AreBilinearAndNotDegenerate) {
    for (const char* name : pairing_curves) {
        // Compiling a pairing takes PoCL long, and the published cases have BLS12-381.
        if (GetParam().starts_with("opencl") && !context.device().is_gpu && std::string(name) != "bn254") continue;
        const GroupOracle g1(name), g2(name, Group::g2);
        Blob p, q;
        std::vector<size_t> sizes;
        std::vector<Verdict> expected;
        for (const size_t size : {1, 2, 2, 5, 9, 17}) {
            const int error = size == 1 || sizes.size() % 2 == 0 ? 1 : 0;
            Big total = error;
            for (size_t i = 1; i < size; ++i) {
                const Big a = i == 3 ? Big(0) : skewed_below(random, g1.r), b = i == 4 ? 0 : random() % 1000;
                p = p + g1.multiple(a);
                q = q + g2.multiple(b);
                total -= a * b;
            }
            p = p + g1.multiple(total);
            q = q + g2.multiple(1);
            sizes.push_back(size);
            expected.push_back(error == 0 ? Verdict::valid : Verdict::invalid);
        }
        sizes.push_back(0);
        expected.push_back(Verdict::valid);
        EXPECT_EQ(products(g1.group.curve, p, q, sizes), expected) << name;
        q[2 * g2.group.point_bytes()] ^= 1;
        expected[1] = Verdict::malformed;
        EXPECT_EQ(products(g1.group.curve, p, q, sizes), expected) << name;
        EXPECT_THAT(
            [&] {
                (void)products(g1.group.curve, p, q, {1, 2});
            },
            fails(SECANT_BAD_ARGUMENT, "have 3 of the 36 pairs"));
        EXPECT_THAT(
            [&] {
                (void)products(g1.group.curve, p, q, {SIZE_MAX, 37});
            },
            fails(SECANT_BAD_ARGUMENT, "`sizes`"));
    }
    EXPECT_THAT([&] { (void)products(Curve("pallas"), {}, {}, {}); }, fails(SECANT_BAD_ARGUMENT, "no G2"));
}

TEST_P(PairingProducts, AreThoseOfEip197) {
    expect_published("eip197-bn254-pairing.json", Curve("bn254"), 32, {0, 1, 3, 2, 5, 4}, 11);
}
TEST_P(PairingProducts, AreThoseOfEip2537) {
    expect_published("eip2537-pairing.json", Curve("bls12-381"), 64, {0, 1, 2, 3, 4, 5}, 27);
}

TEST_P(PairingProducts, MayCrossChunksAndNeedSeveralRoundsOfMultiplying) {
    const GroupOracle g1("bn254"), g2("bn254", Group::g2);
    const std::vector<size_t> sizes{0, 300, 2, 0, 70, 299};
    Blob p, q;
    const std::array first{g1.multiple(3), g1.multiple(-6)}, second{g2.multiple(2), g2.multiple(1)};
    for (size_t i = 0; i < 671; ++i) {
        p = std::move(p) + first[i % 2];
        q = std::move(q) + second[i % 2];
    }
    std::vector expected(sizes.size(), Verdict::valid);
    expected.back() = Verdict::invalid;
    EXPECT_EQ(products(g1.group.curve, p, q, sizes), expected);
    context = open(2 << 20);
    context.keep_on_device();
    EXPECT_EQ(products(g1.group.curve, p, q, sizes), expected);
}

ON_EVERY_BACKEND(PairingProducts);

using CompressedPoints = ContextTest;

/// Straight from the format.
Blob compressed(const GroupOracle& group, const Affine& point) {
    const size_t size = group.group.curve.coordinate_bytes();
    const auto& [x, y] = point;
    Blob bytes = (group.group.group == Group::g2 ? big_endian(x[1], size) : Blob()) + big_endian(x[0], size);
    const bool is_greater = 2 * (y[1] != 0 ? y[1] : y[0]) > group.p, is_narrow = size == 32;
    bytes[0] |= point == Affine{} ? (is_narrow ? 0x40 : 0xc0) : !is_greater ? 0x80 : is_narrow ? 0xc0 : 0xa0;
    return bytes;
}

TEST_P(CompressedPoints, GoThereAndBack) {
    for (const char* name : pairing_curves)
        for (const Group which : {Group::g1, Group::g2}) {
            // Compiling all six takes PoCL long, and the audit has two more.
            if (GetParam() != "cpu" && !context.device().is_gpu && std::string(name) != "bls12-377") continue;
            const GroupOracle group(name, which);
            constexpr size_t count = 9;
            Blob points, expected;
            for (size_t k = 0; k < count; ++k) {
                points = points + group.multiple(k, Form::montgomery);
                expected = expected + compressed(group, group.multiply(k, group.generator));
            }
            const PointArray array(points.data(), count, {Form::montgomery});
            EXPECT_EQ(compress_points(context, group.group, array), expected) << name;

            const size_t size = expected.size() / count;
            Blob back(points.size(), 0xa5);
            expected[size] &= 0x3f;
            std::fill_n(&points[2 * size], 2 * size, 0);
            std::vector<Verdict> verdicts(count, Verdict::valid);
            verdicts[1] = Verdict::malformed;
            EXPECT_EQ(decompress_points(context, group.group, {expected.data(), count, size},
                                        {back.data(), count, {Form::montgomery}}),
                      verdicts);
            EXPECT_EQ(back, points) << name;
            points.back() ^= 1;
            EXPECT_THAT([&] { (void)compress_points(context, group.group, array); },
                        fails(SECANT_BAD_ARGUMENT, "point 8 of `points`"));
        }
    EXPECT_THAT(
        [&] {
            (void)compress_points(context, Curve("secp256k1"), {nullptr, 0});
        },
        fails(SECANT_BAD_ARGUMENT, "the curve has 0"));
}

ON_EVERY_DEVICE(CompressedPoints);

TEST(CompressedPointsOfEthereum, AreTakenAndRefusedAsPublished) {
    for (const auto& [which, file] : {std::pair(Group::g1, "g1"), {Group::g2, "g2"}}) {
        const std::filesystem::path path =
            shared_file(std::string("vectors/ethereum/eth-bls-deserialization_") + file + ".json");
        SKIP_UNLESS(exists(path), "the Ethereum vectors are missing");
        std::vector<Blob> items;
        std::vector<Verdict> expected;
        for (const json& one : json::parse(read_file(path))) {
            items.push_back(from_hex(one["input"].front().get<std::string>().substr(2)));
            expected.push_back(one["output"] == true ? Verdict::valid : Verdict::malformed);
        }
        Blob points(192 * items.size());
        EXPECT_GT(items.size(), 10);
        EXPECT_EQ(decompress_points(Context("cpu"), {Curve("bls12-381"), which}, items, {points.data(), items.size()}),
                  expected);
    }
}

}  // namespace
}  // namespace secant::test
