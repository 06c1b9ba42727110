// KZG verification on a GPU that miscomputes.
#include "secant/kzg.hpp"

#include <numeric>

#include "faults/simulation.hpp"
#include "support/failure.hpp"
#include "support/numbers.hpp"

namespace secant::test {
namespace {

/// Each call is just too large for the CPU to be chosen.
class KzgFault : public testing::Test {
protected:
    KzgFault() {
        Random random(1);
        for (Kzg::Blob& blob : blobs)
            for (size_t i = 31; i < blob.size(); i += 32) blob[i] = static_cast<uint8_t>(random());
        const Kzg cpu(Context("cpu"), {.table_bytes = 12 << 20});
        EXPECT_TRUE(all_valid(cpu.commit(blobs, commitments)));
        EXPECT_TRUE(all_valid(cpu.prove_blobs(blobs, commitments, blob_proofs)));
        EXPECT_TRUE(all_valid(cpu.prove_points(one(blobs), one(z), one(point_proofs), one(y))));
        EXPECT_TRUE(all_valid(cpu.prove_cells(one(blobs), cells, cell_proofs)));
        std::ranges::fill(point_proofs, point_proofs[0]);
        std::ranges::fill(y, y[0]);
    }
    void TearDown() override { secant_simulation_miscompute("", 0); }

    template <class Item>
    static std::span<Item> one(std::vector<Item>& items) {
        return std::span(items).first(1);
    }

    static Kzg on_gpu() { return Kzg(Context("cuda", 32 << 20), {.no_cell_proofs = true}); }

    [[nodiscard]] std::vector<Verdict> verify_points(const Kzg& kzg) const {
        return kzg.verify_points(std::vector(many, commitments[0]), z, y, point_proofs);
    }
    [[nodiscard]] std::vector<Verdict> verify_cells(const Kzg& kzg, const std::vector<size_t>& groups) const {
        std::vector<uint64_t> indices(many);
        std::iota(indices.begin(), indices.end(), 0);
        return kzg.verify_cells(std::vector(many, commitments[0]), indices, {cells[0].data(), many, Kzg::cell_bytes},
                                {cell_proofs[0].data(), many, Kzg::point_bytes}, groups);
    }

    static constexpr size_t many = 17;
    std::vector<Kzg::Blob> blobs{4};
    std::vector<Kzg::Point> commitments{4}, blob_proofs{4}, point_proofs{many};
    std::vector<Bytes<32>> z{many}, y{many};
    std::vector<Kzg::Cells> cells{1};
    std::vector<Kzg::CellProofs> cell_proofs{1};
};

TEST_F(KzgFault, OfOneBitIsNeverAVerdict) {
    using Verify = std::function<std::vector<Verdict>(const Kzg&)>;
    const std::pair<const char*, Verify> cases[] = {
        {"store_shifts", [&](const Kzg& kzg) { return verify_points(kzg); }},
        {"evaluate_runs", [&](const Kzg& kzg) { return kzg.verify_blobs(blobs, commitments, blob_proofs); }},
        {"total_remainders", [&](const Kzg& kzg) { return verify_cells(kzg, {many}); }},
        {"pad_polynomials",
         [&](const Kzg& kzg) { return kzg.verify_cell_proofs(one(blobs), one(commitments), cell_proofs); }}};
    for (const auto& one_case : cases) {
        const Kzg kzg = on_gpu();
        EXPECT_TRUE(all_valid(one_case.second(kzg)));
        secant_simulation_miscompute(one_case.first, 32);  // in its second scalar
        EXPECT_THAT([&] { one_case.second(kzg); }, fails(SECANT_DEVICE_FAILED, "differs from the CPU's"))
            << one_case.first;
    }
}

TEST_F(KzgFault, IsNotSuspectedWhereTheInputIsBad) {
    using enum Verdict;
    const Kzg kzg = on_gpu();
    y[3][31] ^= 1;
    point_proofs[16][0] = 0;
    std::vector expected(many, valid);
    expected[3] = invalid;
    expected[16] = malformed;
    EXPECT_EQ(verify_points(kzg), expected);

    blobs[1][0] = 0xff;
    blob_proofs[2] = blob_proofs[3];
    EXPECT_EQ(kzg.verify_blobs(blobs, commitments, blob_proofs), std::vector({valid, malformed, invalid, valid}));
    EXPECT_EQ(kzg.verify_cell_proofs(std::span(blobs).first(3), std::span(commitments).first(3),
                                     std::vector(3, cell_proofs[0])),
              std::vector({valid, malformed, invalid}));

    cells[0][7 * Kzg::cell_bytes + 31] ^= 1;
    cells[0][16 * Kzg::cell_bytes] = 0xff;
    EXPECT_EQ(verify_cells(kzg, {5, 0, 3, 7, 2}), std::vector({valid, valid, invalid, valid, malformed}));
}

}  // namespace
}  // namespace secant::test
