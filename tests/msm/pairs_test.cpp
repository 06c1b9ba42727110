// A GPU's batched affine addition and the padded sort before it, on every back end.
#include "msm/pairs.hpp"

#include <set>

#include "codegen/catalog.hpp"
#include "codegen/prelude/cpp.h"
#include "msm.modules.hpp"
#include "msm/multiples.hpp"
#include "msm/records.h"
#include "support/rig.hpp"

namespace secant::test {
namespace {

using PairSums = testing::TestWithParam<std::string>;

template <class Item>
Blob bytes_of(const std::vector<Item>& items) {
    const auto* first = reinterpret_cast<const uint8_t*>(items.data());
    return {first, first + items.size() * sizeof(Item)};
}

template <class Item>
std::vector<Item> download(runtime::Execution& execution, device::Pointer from, size_t count) {
    std::vector<Item> items(count);
    std::memcpy(items.data(), execution.download(from, count * sizeof(Item)).data(), count * sizeof(Item));
    return items;
}

// Point i is i·G for i up to 3, so most blocks meet equal, opposite or infinite points at some level.
TEST_P(PairSums, AddUpEachBlockWhateverMeets) {
    Rig rig(GetParam());
    Random random(1);
    const device::Properties& device = rig.runtime.properties();
    for (const auto& [name, on_g2] : {std::pair("bls12-381", false), {"bn254", true}}) {
        const ec::Group group(codegen::open_curve(name), on_g2 ? codegen::Group::g2 : codegen::Group::g1);
        std::map<int, Blob> multiple = small_multiples(name, on_g2, 3 << msm::most_pair_levels);
        const device::Pointer points = rig.upload(multiple[0] + multiple[1] + multiple[2] + multiple[3]);
        for (uint32_t levels = 1; levels <= msm::most_pair_levels; ++levels) {
            // With the least scratch every row of blocks is a turn, and the last row is not full.
            const size_t blocks = device.compute_units * (levels == 2 ? 1000 : 30) + 7;
            std::vector<Entry> entries;
            std::vector<int> sums(blocks);
            for (size_t i = 0; i < blocks << levels; ++i) {
                const u32 point = random() % 10;
                entries.push_back({narrow(i >> levels) / 3, point < 8 ? point : 2U * no_point});
                if (point < 8) sums[i >> levels] += static_cast<int>(point / 2) * (point % 2 == 0 ? 1 : -1);
            }
            for (const size_t most_bytes : {size_t{0}, SIZE_MAX}) {
                const msm::Pairs pairs(group, device, entries.size() + (5 << levels), levels, most_bytes);
                const msm::Sorted list{rig.upload(bytes_of(entries)),
                                       rig.upload(bytes_of(std::vector{narrow(entries.size())}))};
                const device::Pointer memory = rig.output(pairs.bytes());
                runtime::Execution execution(rig.runtime);
                const msm::Pairs::Shorter made = pairs.enqueue(execution, memory, list, points);
                ASSERT_EQ(download<u32>(execution, made.list.length, 1)[0], blocks);
                const std::vector<Entry> shorter = download<Entry>(execution, made.list.entries, blocks);
                const Blob totals = execution.download(made.points, blocks * group.affine_bytes());
                for (size_t i = 0; i < blocks; ++i) {
                    ASSERT_EQ(std::pair(shorter[i].bucket, shorter[i].point), std::pair(narrow(i / 3), narrow(2 * i)));
                    ASSERT_TRUE(std::ranges::equal(
                        std::span(totals).subspan(i * group.affine_bytes(), group.affine_bytes()), multiple[sums[i]]))
                        << name << ", " << levels << " levels, block " << i;
                }
            }
        }
    }
}

TEST_P(PairSums, FollowASortThatPadsEachBucketToWholeBlocks) {
    Rig rig(GetParam());
    Random random(2);
    for (const size_t buckets : {1, 700, 5000}) {
        constexpr uint32_t bits = 3, count = 20000;
        std::vector<Entry> entries;
        std::map<u32, std::multiset<u32>> expected, found;
        for (u32 i = 0; i < count; ++i) {
            entries.push_back({i % 7 == 0 ? u32{no_bucket} : narrow(random() % buckets * (random() % 2)), i});
            if (i % 7 != 0) expected[entries.back().bucket].insert(i);
        }
        for (auto& [bucket, points] : expected)
            while (points.size() % (1 << bits) != 0) points.insert(2U * no_point);
        entries.resize(count + (buckets << bits));
        const msm::Sort sort{rig.upload(bytes_of(entries)),
                             rig.output(entries.size() * sizeof(Entry)),
                             rig.output(msm::sort_counter_bytes(buckets)),
                             count,
                             buckets,
                             bits};
        runtime::Execution execution(rig.runtime);
        const msm::Sorted sorted = msm::enqueue_sort(execution.stream(), rig.runtime.kernels.module(modules::msm_sort),
                                                     rig.runtime.properties(), sort);
        const std::vector<Entry> list =
            download<Entry>(execution, sorted.entries, download<u32>(execution, sorted.length, 1)[0]);
        for (const Entry& entry : list) found[entry.bucket].insert(entry.point);
        EXPECT_TRUE(std::ranges::is_sorted(list, {}, &Entry::bucket)) << buckets;
        EXPECT_TRUE(found == expected) << buckets;
    }
}

ON_EVERY_BACKEND(PairSums);

}  // namespace
}  // namespace secant::test
