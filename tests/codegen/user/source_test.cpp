// What the generator takes, and what `secant gen` prints.
#include <regex>

#include "codegen/user/fixture.hpp"

namespace secant::test {
namespace {

using testing::HasSubstr;

std::string toy_with(const std::string& key, const std::string& value) {
    const std::string others = std::regex_replace(files.at("toy_g2"), std::regex("\n" + key + " = .*"), "");
    return value.empty() ? others : others + key + " = \"" + value + "\"\n";
}

TEST(CurveFile, BadG2IsRefusedWithTheReason) {
    EXPECT_TRUE(curve_from(files.at("toy_g2")).has_g2());
    EXPECT_FALSE(Curve("secp256k1").has_g2());
    const std::vector<std::array<std::string, 3>> cases{
        {"u_squared", "4", "u_squared is a square"},
        {"u_squared", "0", "u_squared is a square"},
        {"u_squared", "", "'u_squared' is missing"},
        {"u_squared", "-1", "generator of G2 is not on the curve"},
        {"g2_y1", "20", "generator of G2 is not on the curve"},
        {"g2_a1", "", "'g2_a1' is missing"},
        {"g2_b0", "43", "g2_b0 must lie between"},
        {"g2_x2", "1", "unknown key 'g2_x2'"},
        {"g2_cofactor", "1", "g2_cofactor·r is outside the Hasse"},
        {"g2_cofactor", "60", "g2_cofactor·r is not the number of points"},
        {"scalar_generator", "2", "does not generate"},
        {"scalar_generator", "0", "does not generate"}};
    for (const auto& row : cases) EXPECT_THAT([&] { curve_from(toy_with(row[0], row[1])); }, is_refused(row[2]));

    const auto with_g2 = [](const std::string& b, const std::string& y) {
        curve_from(files.at("toy_glv") +
                   "u_squared='-1'\ng2_cofactor='59'\ng2_x0='0'\ng2_x1='0'\ng2_y1='0'\ng2_b1='0'\ng2_b0='" + b +
                   "'\ng2_y0='" + y + "'");
    };
    EXPECT_THAT([&] { with_g2("0", "0"); }, is_refused("the curve of G2 is singular"));
    EXPECT_THAT([&] { with_g2("4", "2"); }, is_refused("r is not the order of the generator of G2"));
    EXPECT_THAT([] { curve_from(std::regex_replace(files.at("bn254"), std::regex("c0f9fa8d"), "c0f9fa8e")); },
                is_refused("not the number of points"));
}

TEST(KernelSources, RefuseWhatCannotWork) {
    const auto emit = [](const std::string& text) { return KernelSource().append(text).emit(Language::cpp); };
    for (const char* name : {"1st", "a b", "x*/", "_x", "é", "a\n#error"})
        EXPECT_THAT([&] { KernelSource().add_field(name, "7"); }, is_refused("must be a letter"));
    EXPECT_THAT([] { KernelSource().add_field(std::string(65, 'a'), "7"); }, is_refused("at most 64"));
    EXPECT_THAT([] { KernelSource().add_field("f", "7").add_field("f", "11"); }, is_refused("two different"));
    EXPECT_THAT([] { KernelSource().add_field("", "9"); }, is_refused("not an odd prime"));
    EXPECT_THAT([] { KernelSource().add_extension("", "7", "2"); }, is_refused("is a square"));
    EXPECT_THAT([] { KernelSource().add_extension("", "7", "3", {.fft = true}); }, is_refused("need a prime field"));
    EXPECT_THAT([] { KernelSource().add_curve("", Curve("p256"), Group::g2); }, is_refused("has no G2"));
    EXPECT_THAT([] { return KernelSource().emit(Language::cuda, 64, Assembly::ptx); }, is_refused("need 32-bit limbs"));
    EXPECT_THAT([] { return KernelSource().emit(Language::hip, 32, Assembly::ptx); }, is_refused("PTX needs CUDA"));
    EXPECT_THAT([] { return KernelSource().emit(Language::opencl, 16); }, is_refused("32 or 64"));
    EXPECT_THAT([&] { emit("#include \"mine.h\""); }, is_refused("none of Secant's kernel files"));
    EXPECT_THAT([&] { emit("KERNEL int f(Lane lane) {}"); }, is_refused("is not of the form"));
    EXPECT_THAT([&] { emit("KERNEL void f(" + std::string(1 << 20, ' ')); }, is_refused("is not of the form"));
    EXPECT_THAT([&] { emit("KERNEL void f(Lane a) {} KERNEL void f(Lane b) {}"); }, is_refused("two kernels named f"));
    EXPECT_THAT([&] { emit(std::string("K\0E\0", 4)); }, is_refused("UTF-16"));
}

class Gen : public testing::Test {
protected:
    /// Compiles, in an otherwise empty folder, a source that has every kind of item and kernel.
    Outcome compile(const std::string& options, const std::string& compiler) const {
        const TemporaryFolder empty;
        const Outcome source =
            command("gen --fft --multiexp --field gold=0xffffffff00000001 --field wide=43,-1 --curve " + toy +
                        " --g2 twist=" + toy + " --append - " + options,
                    "\xef\xbb\xbfKERNEL void mine(Lane lane, GLOBAL u32* sum) {\r\n atomic_add_global(sum, "
                    "twist_fe_words);\r\n}\r\n");
        EXPECT_EQ(source.status, 0) << source.err;
        EXPECT_THAT(source.out, HasSubstr("entry_mine"));
        empty.write("module", source.out);
        return shell("cd " + quote(empty.path) + " && " + compiler);
    }

    void expect_compiles(const std::string& target, const std::string& compiler) const {
        for (const char* limbs : {"32", "64"}) {
            const Outcome outcome = compile("--target " + target + " --limbs " + limbs, compiler);
            EXPECT_EQ(outcome.status, 0) << limbs << "-bit limbs: " << outcome.err;
        }
    }

    const TemporaryFolder folder;
    const std::string toy = folder.write("a=toy.toml", files.at("toy_g2"));
};

TEST_F(Gen, SourceOfAnUnnamedCurveTakesTheLibrarysPointFormulas) {
    const std::string source =
        KernelSource().add_curve("", Curve("p256")).append("#include \"ec/xyzz.h\"\n").emit(Language::cpp);
    const Outcome outcome = shell("c++ -std=c++17 -fsyntax-only " + folder.write("xyzz.cpp", source));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(Gen, CppCompilesAloneAndRuns) {
    const std::string main = folder.write("main.cpp",
                                          "#include \"module\"\nint main() { u32 sum = 1; mine(Lane{}, &sum); const "
                                          "gold_Fe a = gold_fe_neg(gold_fe_one());\n"
                                          "return !(sum == 5 && gold_fe_equal(gold_fe_sqr(a), gold_fe_one()) && "
                                          "twist_affine_is_in_group_var(twist_affine_generator())); }");
    expect_compiles("cpp", "c++ -std=c++17 -I. " + main + " && ./a.out");
}

TEST_F(Gen, CppRunsOnEmulatedArm) {
    SKIP_UNLESS(shell("command -v aarch64-linux-gnu-g++ && command -v qemu-aarch64").status == 0,
                "no cross compiler or qemu-user is installed");
    // r·G is infinity only if each of some thousand field products is right.
    const Outcome source = command("gen --target cpp --curve k=secp256k1 --g2 b=bls12-381");
    const Outcome outcome =
        shell("cd " + quote(folder.path) + " && aarch64-linux-gnu-g++ -O2 -static -x c++ - && qemu-aarch64 a.out",
              source.out +
                  "int main() { const b_Affine g = b_affine_generator();\n"
                  "return !(k_point_is_infinity(k_point_times_var(k_fr_modulus(), "
                  "k_point_from_affine(k_affine_generator()))) && b_affine_is_in_group_var(g) &&\n"
                  "!b_point_is_infinity(b_point_times_var(b_fr_to_int(b_fr_radix()), b_point_from_affine(g)))); }");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(Gen, CudaCompilesAlone) {
    if (SECANT_CUDA_VERSION == 0) GTEST_SKIP() << "this build has no CUDA toolkit";
    SKIP_UNLESS(std::filesystem::exists(SECANT_NVCC), "nvcc is not installed");
    expect_compiles("CUDA", quote(SECANT_NVCC) + " -x cu -ptx module");
}

TEST_F(Gen, OpenclAndHipCompileAloneAndMetalParses) {
    SKIP_UNLESS(shell("command -v clang").status == 0, "clang is not installed");
    expect_compiles("opencl", "clang -x cl -cl-std=CL1.2 -fsyntax-only module");
    expect_compiles("hip",
                    "clang -x hip --cuda-device-only --offload-arch=gfx90a -nogpuinc -nogpulib -O1 -S module -o out.s "
                    "&& grep -q entry_twist_point_multiexp out.s");
    folder.write("metal_stdlib", files.at("metal_stdlib"));
    // The stand-in's macro for the address space would also swallow the attribute of the same name.
    const std::string parser =
        "clang -x c++ -std=c++14 -fsyntax-only -Wno-unknown-attributes - -I" + quote(folder.path);
    expect_compiles("metal", "sed 's/threadgroup(/block(/' module | " + parser);
}

TEST_F(Gen, PrintsTheSameForANameAndItsFile) {
    const Outcome built_in = command("gen --g2 bls12-377 --target opencl");
    EXPECT_THAT(built_in.out, HasSubstr("curve_beta"));
    EXPECT_TRUE(built_in.out ==
                command("gen --target opencl --g2 " + folder.write("mine.toml", files.at("bls12-377"))).out);
}

TEST_F(Gen, BadUsageNamesTheCause) {
    const std::map<std::string, std::string> cases{{"--target cuda", "at least one"},
                                                   {"--curve bn254", "--target"},
                                                   {"--curve bn254 --target ptx", "ptx"},
                                                   {"--curve bn255 --target cpp", "neither a built-in curve"},
                                                   {"--curve . --target cpp", "nor a file that can be read"},
                                                   {"--curve bn254 --curve p256 --target cpp", "without a name"},
                                                   {"--field 7 --multiexp --target cpp", "needs a --curve"},
                                                   {"--field 7 --target cpp --append none.h", "none.h: No such file"},
                                                   {"--field 7 --target cpp --append .", ".: Is a directory"}};
    for (const auto& [arguments, cause] : cases) {
        const Outcome outcome = command("gen " + arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
}

}  // namespace
}  // namespace secant::test
