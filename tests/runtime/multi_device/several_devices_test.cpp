// A context of several devices gives what the CPU gives alone.
#include "drivers/library_folder.hpp"
#include "support/context_test.hpp"
#include "support/failure.hpp"

namespace secant::test {
namespace {

using testing::HasSubstr;

class SeveralDevices : public testing::TestWithParam<std::string> {
protected:
    /// The device twice, with the CPU between.
    Context several{GetParam() + ", cpu," + GetParam()}, cpu{"cpu"};
    Random random{1};
};

TEST_P(SeveralDevices, ShareSignaturesAndKeys) {
    constexpr size_t count = 9001;
    EcdsaSamples samples(cpu, count, 1);
    std::vector<Verdict> expected(count, Verdict::valid);
    std::vector<std::span<const uint8_t>> listed_keys(samples.keys.begin(), samples.keys.end());
    for (size_t i = 0; i < count; i += 1 + random() % 50) {
        samples.messages[i][0] ^= 1;
        if (i % 2 == 0) listed_keys[i] = {};
        expected[i] = i % 2 == 0 ? Verdict::malformed : Verdict::invalid;
    }
    EXPECT_EQ(ecdsa_verify(several, samples.messages, listed_keys, samples.signatures), expected);

    std::vector<uint32_t> indices(count);
    for (uint32_t& index : indices) index = static_cast<uint32_t>(random());
    const auto derive = [&](const Context& context) {
        Blob rows(count * 40, 0xa5);
        const std::vector<Verdict> verdicts =
            bip32_derive_public(context, samples.keys, samples.messages, indices, {rows.data(), count, 33, 40});
        return std::pair(verdicts, rows);
    };
    EXPECT_EQ(derive(several), derive(cpu));
    EXPECT_THAT(
        [&] {
            (void)ecdsa_verify(several, {nullptr, count, 32}, samples.keys, samples.signatures);
        },
        fails(SECANT_BAD_ARGUMENT, "messages"));
    for (const DeviceInfo& device : several.devices()) EXPECT_EQ(device.problem, "");
}

TEST_P(SeveralDevices, ShareTheTermsOfOneMsmAndWholeMsmsOfMany) {
    constexpr size_t terms = 30001, sums = 37, each = 700;
    const Curve curve("bn254");
    const Blob scalars = random_bytes(random, 32 * terms), density = random_bytes(random, terms / 8 + 1);
    Blob points(64 * terms);
    const PointArray all(points.data(), terms);
    multiply_generator_var(cpu, curve, {random_bytes(random, 32 * terms).data(), terms}, all);
    Buffer uploaded(several, points.size());
    uploaded.write(points);
    const Bases resident(several, curve, {uploaded, terms});

    const auto sum = [&](const Context& context, const MsmBases& bases, size_t count, size_t length,
                         const MsmOptions& options) {
        Blob out(72 * count, 0xa5);
        msm_into(context, bases, {scalars.data(), count * length}, {out.data(), count, {Form::montgomery, 72, true}},
                 options);
        return out;
    };
    const auto expect_same = [&](size_t count, size_t length, const MsmOptions& options) {
        const Blob expected = sum(cpu, {curve, all}, count, length, options);
        EXPECT_EQ(sum(several, {curve, all}, count, length, options), expected) << count << " of " << length;
        EXPECT_EQ(sum(several, resident, count, length, options), expected) << count << " of " << length;
    };
    for (const size_t length : {terms, size_t{5}, size_t{0}}) expect_same(1, length, {});
    expect_same(1, terms, {.first_base = 3, .density = density});
    expect_same(sums, each, {.first_base = 3, .base_step = each + 1});

    Buffer on_first(several, scalars.size());
    on_first.write(scalars);
    EXPECT_EQ(msm(several, resident, {on_first, terms}), msm(cpu, {curve, all}, {scalars.data(), terms}));
    points[64 * 20000] ^= 1;
    EXPECT_THAT(
        [&] {
            sum(several, {curve, all}, 1, terms, {.validate = true});
        },
        fails(SECANT_BAD_ARGUMENT, "point 20000 of `bases`"));
}

ON_EVERY_DEVICE(SeveralDevices);

TEST(SeveralCpus, ShareBlobs) {
    const Context several("cpu,cpu");
    const Kzg kzg(several);
    Random random(1);
    std::vector<Kzg::Blob> blobs(5);
    for (Kzg::Blob& blob : blobs)
        for (size_t i = 0; i < blob.size(); ++i) blob[i] = i % 32 == 0 ? 0 : static_cast<uint8_t>(random());
    std::vector<Kzg::Point> commitments(blobs.size());
    std::vector<Kzg::CellProofs> proofs(blobs.size());
    EXPECT_TRUE(all_valid(kzg.commit(blobs, commitments)));
    EXPECT_TRUE(all_valid(kzg.prove_cells(blobs, {}, proofs)));
    blobs[3][1] ^= 1;
    using enum Verdict;
    EXPECT_EQ(kzg.verify_cell_proofs(blobs, commitments, proofs), (std::vector{valid, valid, valid, invalid, valid}));
}

TEST(SeveralCpus, AreDescribedTogetherAndOneByOne) {
    const Context several("cpu,cpu");
    EXPECT_EQ(several.device().id, "cpu,cpu");
    EXPECT_EQ(several.devices().size(), 2);
    EXPECT_THAT([] { Context("cpu,,cpu"); }, fails(SECANT_BAD_ARGUMENT, "'' is not a device"));
    EXPECT_THAT([] { Context("cpu,cpu:9"); }, fails(SECANT_NO_DEVICE, "cpu:9"));
    EXPECT_THAT(command("audit --device cpu,cpu").err, HasSubstr("one device at a time"));
}

TEST(AFailingDevice, HandsItsPartToTheOthers) {
    const LibraryFolder folder;
    SKIP_UNLESS(folder.install_mock_opencl(), "there is no OpenCL device");
    const std::string failing = "MOCK_SMALL_GPU=1 MOCK_LAUNCHES_FAIL=1 " + folder.variable();
    const EcdsaSamples samples(Context("cpu"), 3000, 1);
    std::string table = "message,public key,signature\n";
    for (size_t i = 0; i < samples.keys.size(); ++i)
        table += hex(samples.messages[i]) + "," + hex(samples.keys[i]) + "," + hex(samples.signatures[i]) + "\n";
    EXPECT_EQ(command("verify ecdsa - --device gpus", table, failing).status, 3);
    EXPECT_THAT(command("verify ecdsa - --device opencl,cpu", table, failing).err, HasSubstr("3000 valid"));

    // The benchmark checks every result, and then declines to speak for a device that took no part.
    for (const std::string job : {"ecdsa -n 3000", "msm-bn254 -n 10000"}) {
        const Outcome outcome = command("bench " + job + " -s 1 --no-peers --device cpu,opencl", "", failing);
        EXPECT_THAT(outcome.out, HasSubstr("with transfers"));
        EXPECT_THAT(outcome.err, HasSubstr("opencl:0 failed, and the others did its work"));
        EXPECT_EQ(outcome.status, 3);
    }
}

}  // namespace
}  // namespace secant::test
