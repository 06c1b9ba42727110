// What an operation leaves behind in the memory that the pipeline took for it, freed memory included.
#include <algorithm>
#include <cstring>

#include "device/device_kernels.kernels.hpp"
#include "device/failure.hpp"
#include "runtime/hoarder.hpp"
#include "runtime/pipeline.hpp"

namespace secant::modules {
extern const device::ModuleImage test_device_kernels;
}

namespace secant::test {
namespace {

enum class Ending { success, timed, pack_fails, launch_fails, timed_launch_fails, unpack_fails, cancelled };

class WipeTest : public testing::TestWithParam<std::string> {
protected:
    /// Whether any byte that is not zero is left, on the device and in staging memory.
    std::pair<bool, bool> traces(bool secret, Ending ending) {
        runtime::Runtime hoarding(std::make_unique<Hoarder>(rig), 4 << 20);
        auto& hoarder = static_cast<Hoarder&>(hoarding.device);
        const auto fail_if = [&](Ending planted) {
            if (ending == planted) throw device::Failure(SECANT_DEVICE_FAILED, "planted");
        };
        const auto launch = [&](const runtime::Chunk& part) {
            part.stream.launch(module, kernels::scale_words, module.cover(kernels::scale_words, part.count),
                               part.results, part.records, part.scratch, part.count, uint64_t{3});
            fail_if(Ending::launch_fails);
            fail_if(Ending::timed_launch_fails);
        };
        const runtime::ItemKernel kernel{4, 8, 8, launch, secret};
        const auto pack = [&](size_t, size_t count, uint8_t* records) {
            std::memset(records, 0x11, 4 * count);
            fail_if(Ending::pack_fails);
        };
        const auto unpack = [&](size_t, size_t, const uint8_t* records) {
            EXPECT_EQ(records[0], 0x34) << "the result was wiped before it was read";
            fail_if(Ending::unpack_fails);
        };
        double seconds = 0;
        const secant_monitor monitor{
            ending == Ending::cancelled ? +[](void*, size_t, size_t) { return 1; } : nullptr, nullptr,
            ending == Ending::timed || ending == Ending::timed_launch_fails ? &seconds : nullptr};
        bool thrown = false;
        try {
            // More chunks than slots, and few enough that a timed run has memory for all of them at once.
            runtime::Progress progress(monitor);
            hoarding.pipeline.run({kernel, 10 * hoarding.pipeline.capacity(kernel) + 5, pack, unpack}, progress);
        } catch (const device::Failure&) {
            thrown = true;
        }
        if (ending != Ending::cancelled) {  // helpers may have taken all the work before this thread could cancel it
            EXPECT_EQ(thrown, ending != Ending::success && ending != Ending::timed);
        }
        const auto any = [](const Blob& bytes) { return bytes != Blob(bytes.size()); };
        return {any(hoarder.device_bytes()), any(hoarder.staging_bytes())};
    }

    Rig rig{GetParam()};
    const device::Module& module = rig.runtime.kernels.module(modules::test_device_kernels);
};

TEST_P(WipeTest, ASecretOperationLeavesNothingHoweverItEnds) {
    using enum Ending;
    for (const Ending ending : {success, timed, pack_fails, launch_fails, timed_launch_fails, unpack_fails, cancelled})
        EXPECT_EQ(traces(true, ending), std::pair(false, false)) << static_cast<int>(ending);
}

TEST_P(WipeTest, APublicOperationLeavesItsRecords) {
    EXPECT_EQ(traces(false, Ending::success), std::pair(true, true));
    EXPECT_EQ(traces(false, Ending::launch_fails), std::pair(true, true));
    EXPECT_TRUE(traces(false, Ending::timed).first);
}

ON_EVERY_BACKEND(WipeTest);

}  // namespace
}  // namespace secant::test
