// What the generator reads: curve files and kernel text.
#include <gmock/gmock.h>

#include <map>

#include "codegen/curve.hpp"
#include "codegen/kernel_text.hpp"

namespace secant::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// A curve of 31 points, with some values replaced. An empty one is left out.
std::string toy_with(std::map<std::string, std::string> values) {
    values.insert(
        {{"p", "'43'"}, {"a", "'0'"}, {"b", "'7'"}, {"r", "'31'"}, {"cofactor", "'1'"}, {"gx", "'2'"}, {"gy", "'12'"}});
    std::string text;
    for (const auto& [key, value] : values)
        if (!value.empty()) text.append(key).append(" = ").append(value).append("\r\n");
    return text;
}

void expect_refused(const std::map<std::string, std::string>& values, const std::string& reason) {
    EXPECT_THAT([&] { codegen::parse_curve(toy_with(values), "toy.toml"); },
                ThrowsMessage<std::invalid_argument>(AllOf(HasSubstr("toy.toml"), HasSubstr(reason))));
}

TEST(CurveFile, TakesDecimalHexadecimalAndNegativeNumbers) {
    const codegen::Curve curve =
        codegen::parse_curve(toy_with({{"p", "'0x2B'"}, {"b", "'-36'"}, {"gy", "'012'"}}), "toy.toml");
    EXPECT_EQ(curve.base.p, 43);
    EXPECT_EQ(curve.b, 7);
    EXPECT_EQ(curve.generator.y, 12);
}

TEST(CurveFile, IsRefusedWithTheReason) {
    expect_refused({{"gx", ""}}, "'gx' is missing");
    expect_refused({{"cofator", "'1'"}}, "unknown key 'cofator'");
    expect_refused({{"b", "7"}}, "line 2, b: the value must be an integer in quotes");
    expect_refused({{"b", "'7; evil()'"}}, "not a decimal or 0x-prefixed integer");
    expect_refused({{"b", "'7"}}, "line 2");
    expect_refused({{"b", "'50'"}}, "b must lie between");
    expect_refused({{"p", "'45'"}}, "p: 0x2d is not an odd prime");
    expect_refused({{"p", "'" + std::string(2000, '9') + "'"}}, "more than 1000 digits");
    expect_refused({{"r", "'33'"}}, "r: 0x21 is not an odd prime");
    expect_refused({{"b", "'0'"}}, "singular");
    expect_refused({{"gy", "'13'"}}, "not on the curve");
    expect_refused({{"r", "'37'"}}, "r is not the order");
    expect_refused({{"cofactor", "'2'"}}, "Hasse");
}

TEST(KernelText, IncludesAreExpandedOnceWhereTheyAskForIt) {
    const std::map<std::string, std::string> files{
        {"main.h", "#include \"once.h\"\n#include \"twice.h\"\n#include \"once.h\"\n#include \"twice.h\"\n"},
        {"once.h", "#pragma once\n@\n"},
        {"twice.h", "$\n"}};
    const std::string text =
        codegen::expand_includes("main.h", [&](const std::string& path) { return files.at(path); });
    EXPECT_EQ(std::ranges::count(text, '@'), 1);
    EXPECT_EQ(std::ranges::count(text, '$'), 2);
    EXPECT_THAT(text, testing::Not(HasSubstr("#include")));
}

TEST(KernelText, SignaturesAreReadOrRefused) {
    const auto kernels = codegen::find_kernels(
        "// KERNEL void not_this(Lane lane)\nOCCUPANCY(64, 2)\n"
        "KERNEL void f(Lane lane, GLOBAL const Fe* a,\n   SHARED u32 *b, u32 c, u64 d) {}\n");
    ASSERT_EQ(kernels.size(), 1);
    EXPECT_EQ(kernels[0].name + " " + kernels[0].occupancy, "f 64, 2");
    std::string kinds;
    for (const codegen::Parameter& parameter : kernels[0].parameters)
        kinds += static_cast<char>(parameter.kind) + parameter.name;
    EXPECT_EQ(kinds, "gasb4c8d");

    EXPECT_THAT([] { codegen::find_kernels("KERNEL void f(u32 n) {}"); },
                ThrowsMessage<std::invalid_argument>(HasSubstr("must be a Lane")));
    EXPECT_THAT([] { codegen::find_kernels("KERNEL void f(Lane lane, Fe* a) {}"); },
                ThrowsMessage<std::invalid_argument>(HasSubstr("Fe* a")));
}

}  // namespace
}  // namespace secant::test
