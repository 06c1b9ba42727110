// Compilers at run time, and the disk cache of what they make.
#include "codegen/user/fixture.hpp"
#include "device/binary_cache.hpp"
#include "device/cuda/nvrtc.hpp"
#include "device/failure.hpp"

namespace secant::test {
namespace {

namespace fs = std::filesystem;

class Cache : public testing::Test {
protected:
    /// A compiler that counts its compilations, and edits their source by a sed script.
    void install_compiler(const std::string& version, const std::string& edit = "") const {
        folder.write("my c++;", "#!/bin/sh\n[ \"$1\" = --version ] && exec echo " + version + "\nprintf x >>" +
                                    quote(folder.path / "count") + "\nsed '" + edit + "' | c++ \"$@\"\n");
        fs::permissions(folder.path / "my c++;", fs::perms::owner_all);
    }

    [[nodiscard]] size_t compilations() const { return read_file(folder.path / "count").size(); }

    [[nodiscard]] std::vector<fs::path> entries() const {
        std::error_code ignored;
        return {fs::directory_iterator(place, ignored), fs::directory_iterator()};
    }

    /// Each call has a context of its own, which shares nothing with others but the disk.
    static void expect_square(unsigned n, const std::string& device = "cpu") {
        const Context context(device);
        const std::string kernel = "KERNEL void square(Lane lane, GLOBAL FeInt* out) { const FeInt n = {{" +
                                   std::to_string(n) + "}}; *out = fe_to_int(fe_sqr(fe_from_int(n))); }";
        const Buffer out(context, 8);
        Program(context, KernelSource().add_field("", "1009").append(kernel)).launch("square", 1, 1, {out});
        EXPECT_THAT(numbers_in(out, 8), testing::ElementsAre(n * n % 1009));
    }

    void SetUp() override { install_compiler("1"); }

    const TemporaryFolder folder;
    const fs::path place = folder.path / "a" / "cache";
    const Variable cache{"SECANT_CACHE", place}, compiler{"SECANT_CXX", folder.path / "my c++;"};
};

TEST_F(Cache, IsUsedAgainUntilTheSourceOrTheCompilerChanges) {
    expect_square(40);
    expect_square(40);
    EXPECT_EQ(compilations(), 1);
    expect_square(41);
    EXPECT_EQ(compilations(), 2);
    install_compiler("2");
    expect_square(41);
    EXPECT_EQ(compilations(), 3);
}

TEST_F(Cache, IsRebuiltWhenDamaged) {
    expect_square(41);
    const std::string another = read_file(entries().at(0));
    fs::remove(entries().at(0));
    expect_square(40);
    const fs::path entry = entries().at(0);
    std::string flipped = read_file(entry);
    flipped[flipped.size() - 40] ^= 1;
    size_t expected = compilations();
    for (const std::string& content : {flipped, flipped.substr(0, 100), std::string(), another}) {
        folder.write(entry, content);
        expect_square(40);
        expect_square(40);
        EXPECT_EQ(compilations(), ++expected);
    }
}

TEST_F(Cache, IsLeftOutIfTurnedOffUnwritableOrOpenToOthers) {
    expect_square(40);
    fs::permissions(place, fs::perms::others_write, fs::perm_options::add);
    size_t expected = compilations();
    for (const std::string& choice : {std::string(), std::string("/proc/none"), place.string()}) {
        const Variable chosen("SECANT_CACHE", choice), temporary("TMPDIR", "/proc/none");
        expect_square(40);
        EXPECT_EQ(compilations(), ++expected);
    }
}

TEST_F(Cache, DropsItsOldestEntriesAndNothingElse) {
    expect_square(40);
    for (const char* name : {"old.secant-module", "notes.txt"}) {
        folder.write(place / name, "");
        fs::resize_file(place / name, 256 << 20);
        fs::last_write_time(place / name, fs::file_time_type::clock::now() - std::chrono::hours(1));
    }
    expect_square(41);
    EXPECT_FALSE(fs::exists(place / "old.secant-module"));
    EXPECT_EQ(entries().size(), 3);
}

TEST_F(Cache, KeepsNothingOfACompilerThatGetsAProductWrong) {
    const BackendScope portable("cpu-portable");
    install_compiler("1", "s/(__uint128_t)a . b >> 64/(__uint128_t)a * b >> 65/");
    EXPECT_THAT([] { expect_square(40); }, is_refused("known-answer check", SECANT_DEVICE_FAILED));
    EXPECT_THAT(entries(), testing::IsEmpty());
}

TEST_F(Cache, RefusesACompilerThatGetsOnlyTheProductInFp2Wrong) {
    const BackendScope portable("cpu-portable");
    const auto compile = [] {
        Program(Context("cpu"),
                KernelSource().add_extension("two", "1019", "-1").append("KERNEL void none(Lane lane) {}"));
    };
    install_compiler("1", "s/r.limb.two_fp_limbs + i./r.limb[i]/");
    EXPECT_THAT(compile, is_refused("known-answer check", SECANT_DEVICE_FAILED));
    install_compiler("2");
    EXPECT_NO_THROW(compile());
}

TEST_F(Cache, AMissingCompilerIsNamed) {
    const Variable missing("SECANT_CXX", "no-such-compiler");
    EXPECT_THAT([] { expect_square(40); }, is_refused("cannot run 'no-such-compiler'", SECANT_NO_DEVICE));
}

TEST_F(Cache, ServesEveryDeviceButOpenclOnACpu) {
    for (const DeviceInfo& device : list_devices()) {
        if (!device.problem.empty()) continue;
        SCOPED_TRACE(device.id);
        fs::remove_all(place);
        expect_square(40, device.id);
        ASSERT_EQ(entries().size(), device.is_gpu || device.id == "cpu" ? 1 : 0);
        // Storing an entry again would replace the file, and leave the link with the old one.
        for (const fs::path& entry : entries()) fs::create_hard_link(entry, place / "link");
        expect_square(40, device.id);
        for (const fs::path& entry : entries()) EXPECT_EQ(fs::hard_link_count(entry), 2);
    }
}

TEST_F(Cache, NvrtcCompilesForEachGpuAndDriverWithoutOne) {
    if (SECANT_CUDA_VERSION == 0) GTEST_SKIP() << "this build has no CUDA toolkit";
    const std::string source = KernelSource().add_field("", "1009", {.fft = true}).emit(Language::cuda);
    device::BinaryCache binaries;
    const std::string cubin = device::cuda::compile_module(source, 90, 14000, "driver 1", binaries);
    EXPECT_THAT(cubin, testing::AllOf(testing::StartsWith("\177ELF"), testing::HasSubstr("entry_fe_radix_fft")));
    EXPECT_EQ(device::cuda::compile_module(source, 90, 14000, "driver 1", binaries), cubin);
    EXPECT_EQ(entries().size(), 1);
    EXPECT_NE(device::cuda::compile_module(source, 86, 14000, "driver 1", binaries), cubin);
    device::cuda::compile_module(source, 90, 14000, "driver 2", binaries);
    EXPECT_EQ(entries().size(), 3);

    const Variable missing("SECANT_NVRTC", "no-such-library");
    EXPECT_THAT([&] { device::cuda::compile_module(source, 90, 14000, "", binaries); },
                testing::ThrowsMessage<device::Failure>(testing::HasSubstr("need NVRTC")));
}

}  // namespace
}  // namespace secant::test
