// What is installed or packaged works from wherever it is put, without the source tree.
#include <gmock/gmock.h>

#include "support/environment.hpp"
#include "support/process.hpp"

namespace secant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Install : public testing::Test {
protected:
    void SetUp() override { SKIP_UNLESS(exists(build / "cmake_install.cmake"), "the build folder is not here"); }

    /// In the temporary folder. It must succeed.
    std::string run(const std::string& line) const {
        const Outcome outcome = shell("cd " + quote(folder.path) + " && unset LD_LIBRARY_PATH && " + line);
        EXPECT_EQ(outcome.status, 0) << line << '\n' << outcome.out << outcome.err;
        return outcome.out;
    }

    void install_and_move() const { run("cmake --install " + quote(build) + " --prefix first && mv first moved"); }

    void expect_working(const std::string& prefix) const {
        EXPECT_THAT(run("head -c 131072 /dev/zero | " + prefix + "/bin/secant --device cpu kzg prove - | " + prefix +
                        "/bin/secant --device cpu kzg verify -"),
                    HasSubstr("0,valid"));
        const std::string found = run("ldd " + prefix + "/bin/secant " + prefix + "/lib/lib[cru]*.so " + prefix +
                                      "/libexec/secant/rapidsnark/*");
        EXPECT_THAT(found, testing::AllOf(Not(HasSubstr("not found")), Not(HasSubstr(build.string()))));
    }

    const std::filesystem::path build = SECANT_BUILD;
    const std::string client = quote(SECANT_SOURCE "/tests/install/client");
    const TemporaryFolder folder;
};

TEST_F(Install, ServesCMakeAndPkgConfigAfterItIsMoved) {
    install_and_move();
    expect_working("moved");
    EXPECT_EQ(run("! grep -rl " + quote(SECANT_SOURCE) + " moved/lib/cmake moved/lib/pkgconfig"), "");
    run("cmake -S " + client + " -B b -DCMAKE_PREFIX_PATH=$PWD/moved && cmake --build b");
    EXPECT_EQ(run("b/shared && b/static"), "1 2\n1 2\n");
    EXPECT_THAT(run("ldd b/static"), Not(HasSubstr("secant.so")));

    const std::string flags = "$(PKG_CONFIG_PATH=moved/lib/pkgconfig pkg-config --cflags --libs ";
    EXPECT_EQ(
        run("cc " + client + "/client.c -include ckzg.h -include prover.h -include verifier.h -include ufsecp_gpu.h " +
            flags + "secant ckzg rapidsnark ufsecp) && LD_LIBRARY_PATH=moved/lib ./a.out"),
        "1 2\n");
    EXPECT_EQ(run("rm moved/lib/*.so* && cc " + client + "/client.c " + flags + "--static secant) && ./a.out"),
              "1 2\n");
}

TEST_F(Install, ServesLibbitcoinUnderTheNamesThatItsBuildLooksFor) {
    install_and_move();
    const std::string node = quote(SECANT_SOURCE "/tests/install/libbitcoin"),
                      answer = "rows 1 0, both 0, schnorr 0, gpu 0\n";
    run("cmake -S " + node + " -B b -DCMAKE_PREFIX_PATH=$PWD/moved && cmake --build b");
    EXPECT_EQ(run("SECANT_DEVICE=cpu b/node 2>&1"), answer);
    run("c++ -std=c++20 " + node +
        "/node.cpp $(PKG_CONFIG_PATH=moved/lib/pkgconfig pkg-config --cflags --libs 'secp256k1-fast >= 4.0.0.0') "
        "-Wl,-rpath,$PWD/moved/lib");
    EXPECT_THAT(run("SECANT_DEVICE=cuda:99 ./a.out 2>&1"),
                testing::AllOf(HasSubstr("the CPU takes over"), testing::EndsWith(answer)));
}

TEST_F(Install, EachDropInIsADebianPackageOfItsOwn) {
    run("cpack -G DEB -B . --config " + quote(build / "CPackConfig.cmake"));
    EXPECT_THAT(run("dpkg-deb --field secant_*.deb Depends"), HasSubstr("libstdc++6"));
    EXPECT_THAT(run("dpkg-deb --contents secant_*.deb"), Not(testing::ContainsRegex("lib(ckzg|rapidsnark|ufsecp)")));
    for (const std::string name : {"ckzg", "rapidsnark", "ufsecp"})
        EXPECT_THAT(run("dpkg-deb --field secant-" + name + "_*.deb Depends"), HasSubstr("secant (= "));
    run("for package in *.deb; do dpkg-deb --extract $package root; done");
    for (const std::string name : {"secant", "secant-ckzg", "secant-rapidsnark", "secant-ufsecp"})
        EXPECT_THAT(read_file(folder.path / "root/usr/share/doc" / name / "THIRD_PARTY_NOTICES"),
                    testing::AllOf(HasSubstr("Boost Software License"), HasSubstr("Victor Zverovich"),
                                   HasSubstr("GNU LESSER GENERAL PUBLIC LICENSE"), Not(HasSubstr("was not found"))));
    expect_working("root/usr");
}

TEST_F(Install, GoesWithoutCudaIfNvccRefusesTheHostCompiler) {
    folder.write("nvcc", "#!/bin/sh\necho unsupported GNU version >&2\nexit 1\n");
    const std::string said =
        run("chmod +x nvcc && cmake -G Ninja -B b -DSECANT_NVCC=$PWD/nvcc -DSECANT_TRUSTED_SETUP=NONE -S " +
            quote(SECANT_SOURCE) + " 2>&1");
    EXPECT_THAT(said, testing::AllOf(HasSubstr("NVCC_CCBIN"), HasSubstr("unsupported GNU version")));
    EXPECT_EQ(run("! grep -F .fatbin b/build.ninja"), "");
}

/// Building all of it again would take too long, so this reads the commands that would.
TEST_F(Install, ConfiguresInsideAnotherProject) {
    run("cmake -G Ninja -S " + client + " -B b -DSECANT_TRUSTED_SETUP=NONE -DFROM=" + quote(SECANT_SOURCE));
    const std::string commands = run("ninja -C b -t commands shared static");
    EXPECT_THAT(commands, testing::ContainsRegex(" -O2 [^\n]*ecdsa_verify.adx.cpp"));
    EXPECT_THAT(commands, Not(testing::ContainsRegex("-Wshadow[^\n]*client.c")));
}

}  // namespace
}  // namespace secant::test
