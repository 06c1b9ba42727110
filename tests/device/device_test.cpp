#include <gmock/gmock.h>

#include "device/device_kernels.kernels.hpp"
#include "device/failure.hpp"
#include "support/rig.hpp"

namespace secant::modules {
extern const device::ModuleImage test_device_kernels;
}

namespace secant::test {
namespace {

using device::Argument;
using device::Pointer;
using device::SharedBytes;

auto fails_with(const char* cause) { return testing::ThrowsMessage<device::Failure>(testing::HasSubstr(cause)); }

template <class... Arguments>
constexpr bool launch_compiles = requires(device::Stream& stream, const device::Module& module,
                                          Arguments... arguments) {
    stream.launch(module, kernels::scale_words, device::Grid{}, arguments...);
};
static_assert(launch_compiles<Pointer, Pointer, Pointer, uint32_t, uint64_t>);
static_assert(!launch_compiles<Pointer, Pointer, Pointer, uint32_t>);
static_assert(!launch_compiles<Pointer, Pointer, Pointer, uint64_t, uint64_t>);
static_assert(!launch_compiles<Pointer, Pointer, SharedBytes, uint32_t, uint64_t>);

class DeviceTest : public testing::TestWithParam<std::string> {
protected:
    Rig rig{GetParam()};
    const device::Module& module = rig.runtime.kernels.module(modules::test_device_kernels);
};

TEST_P(DeviceTest, CopiesAndClearsAtOffsets) {
    const Pointer a = rig.upload({1, 2, 3, 4, 5, 6, 7}), b = rig.upload(Blob(7, 9));
    rig.stream->copy(b + 1, a + 3, 4);
    rig.stream->clear(b + 2, 1);
    rig.stream->clear(b + 7, 0);
    EXPECT_EQ(rig.download(b), (Blob{9, 4, 0, 6, 7, 9, 9}));
    EXPECT_THAT([&] { rig.stream->copy(b, a + 4, 4); }, fails_with("outside its device buffer"));
    EXPECT_THAT([&] { rig.stream->clear(b + 8, 0); }, fails_with("outside its device buffer"));
}

TEST_P(DeviceTest, TwoStreamsFillOneBuffer) {
    const Pointer buffer = rig.output(4);
    const std::array<uint8_t, 4> bytes{1, 2, 3, 4};
    const auto other = rig.runtime.device.make_stream();
    for (size_t i = 0; i < bytes.size(); ++i) (i % 2 == 0 ? other : rig.stream)->upload(buffer + i, &bytes[i], 1);
    other->wait();
    EXPECT_EQ(rig.download(buffer), (Blob{1, 2, 3, 4}));
}

TEST_P(DeviceTest, CoversSizesAroundEachGroupBoundary) {
    const uint64_t factor = (1ULL << 40) + 3;
    for (const uint32_t count : {0U, 1U, 31U, 32U, 33U, 127U, 128U, 129U, 255U, 256U, 257U}) {
        std::vector<Big> in(count + 1), expected(count + 2);
        for (size_t i = 1; i <= count; ++i) expected[i] = (in[i] = 1000 * i) * factor + 1;
        const Pointer out = rig.upload(Blob(8 * expected.size()));
        rig.run(modules::test_device_kernels, kernels::scale_words, count, out + 8, rig.upload(pack(in, 4)) + 4,
                rig.output(8 * count), count, factor);
        ASSERT_EQ(unpack(rig.download(out), 8), expected) << count;
    }
}

TEST_P(DeviceTest, HasBarriersSharedMemoryAndAtomics) {
    for (const uint32_t wanted : {1U, 256U}) {
        const device::Grid grid{7, module.group_size(kernels::count_lanes.name, wanted)};
        const Pointer totals = rig.upload(Blob(8));
        rig.stream->launch(module, kernels::count_lanes, grid, totals, SharedBytes{4},
                           SharedBytes{4 * grid.group_size});
        const uint32_t lanes = grid.groups * grid.group_size;
        EXPECT_EQ(unpack(rig.download(totals), 4),
                  (std::vector<Big>{lanes * (lanes - 1) / 2, lanes * (grid.group_size - 1) / 2}));
    }
}

TEST_P(DeviceTest, RefusesAWrongLaunch) {
    const Argument totals = rig.upload(Blob(8)), small = SharedBytes{4};
    const auto launch = [&](const char* kernel, uint32_t group_size, const std::vector<Argument>& arguments) {
        return [=, this] { rig.stream->launch(module, std::string_view(kernel), {1, group_size}, arguments); };
    };
    EXPECT_THAT(launch("missing", 1, {}), fails_with("no kernel missing"));
    EXPECT_THAT(launch("count_lanes", 1, {totals, small}), fails_with("do not match"));
    EXPECT_THAT(launch("count_lanes", 1, {totals, small, 4U}), fails_with("do not match"));
    EXPECT_THAT(launch("count_lanes", 1, {totals, small, SharedBytes{1 << 30}}), fails_with("shared memory"));
    for (const uint32_t size : {0U, 3U, 1U << 20})
        EXPECT_THAT(launch("count_lanes", size, {totals, small, small}), fails_with("groups of"));
}

ON_EVERY_BACKEND(DeviceTest);

}  // namespace
}  // namespace secant::test
