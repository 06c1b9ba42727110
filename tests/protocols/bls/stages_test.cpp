// The two halves of hashing to the curve, which the public interface has only together.
#include "codegen/prelude/cpp.h"
#include "protocols/bls/decoding.hpp"
#include "protocols/bls/expand.h"
#include "protocols/bls/hashing.hpp"
#include "protocols/bls/vectors.hpp"
#include "support/rig.hpp"

namespace secant::test {
namespace {

TEST(BlsExpansion, IsThatOfRfc9380WithShortAndLongTags) {
    NEEDS_ETHEREUM_VECTORS();
    for (const char* name : {"rfc9380-expand-dst38", "rfc9380-expand-dst256"}) {
        const json file = ethereum_cases(name);
        const Blob tag = bls::prepared_tag(bytes_of_text(file["DST"]));
        EXPECT_EQ(file["vectors"].size(), 8);
        for (const json& one : file["vectors"]) {
            const Blob message = bytes_of_text(one["msg"]), expected = bytes_of_hex(one["uniform_bytes"]);
            const Sha256State seed =
                expansion_seed(message.data(), message.size(), narrow(expected.size()), tag.data(), narrow(tag.size()));
            Blob bytes(expected.size());
            Sha256State block{};
            for (size_t i = 0; i < bytes.size() / 32; ++i)
                sha256_store(&bytes[32 * i],
                             block = expansion_block(seed, block, narrow(i + 1), tag.data(), narrow(tag.size())));
            EXPECT_EQ(hex(bytes), hex(expected));
        }
    }
}

class BlsMap : public testing::TestWithParam<std::string> {
protected:
    /// Numbers are plain.
    std::vector<Big> mapped(const ec::Group& group, std::vector<Big> elements) {
        for (Big& element : elements) element = mod(element << 384, p);
        Blob points(2 * elements.size() * 48);
        runtime::Execution execution(rig.runtime);
        bls::Hasher(execution, group)
            .map(execution.upload(pack(elements, 48)), 1, runtime::Array::of(points, group.affine_bytes()));
        execution.wait();
        return unpack(points, 48);
    }

    Rig rig{GetParam()};
    const Big p = big(codegen::to_hex(bls::key_group().curve->base.p));
};

TEST_P(BlsMap, IsThatOfEip2537) {
    NEEDS_ETHEREUM_VECTORS();
    for (const auto& [name, group] :
         {std::pair("eip2537-map-g1", bls::key_group()), {"eip2537-map-g2", bls::signature_group()}}) {
        std::vector<Big> elements, expected;
        const auto read = [](std::vector<Big>& numbers, const std::string& text) {
            for (size_t at = 0; at < text.size(); at += 128) numbers.push_back(big("0x" + text.substr(at, 128)));
        };
        for (const json& one : ethereum_cases(name)) {
            if (!one.contains("Expected")) continue;  // those are about the precompile's own encoding
            read(elements, one["Input"]);
            read(expected, one["Expected"]);
        }
        EXPECT_GE(elements.size(), 4);
        EXPECT_EQ(mapped(group, elements), expected) << name;
    }
}

/// The low words of x, by py_ecc.
TEST_P(BlsMap, TakesZeroWhereItsFormulaWouldDivideByIt) {
    EXPECT_EQ(mod(mapped(bls::key_group(), {0})[0], Big(1) << 64), big("0x519870c7d0ea415"));
    EXPECT_EQ(mod(mapped(bls::signature_group(), {0, 0})[0], Big(1) << 64), big("0xb7ff27a4b324bfce"));
}

ON_EVERY_BACKEND(BlsMap);

}  // namespace
}  // namespace secant::test
