// EIP-7594 through our own interface. The reference cases run through libckzg.
#include "protocols/kzg/fixture.hpp"

namespace secant::test {
namespace {

class KzgCells : public KzgTest {
protected:
    /// Cells, each with its own commitment, index and proof.
    struct Entries {
        Blobs commitments, cells, proofs;
        std::vector<uint64_t> indices;
    };

    void add(Entries& entries, size_t blob, size_t index) const {
        entries.commitments.push_back(commitment(blob));
        entries.cells.push_back(cell(blob, index));
        entries.proofs.push_back(proof(blob, index));
        entries.indices.push_back(index);
    }

    [[nodiscard]] Verdicts verify(const Entries& entries, const std::vector<size_t>& groups) const {
        return kzg->verify_cells(entries.commitments, entries.indices, entries.cells, entries.proofs, groups);
    }

    [[nodiscard]] std::vector<KzgColumn> columns(size_t first, size_t end, size_t step = 1) const {
        std::vector<KzgColumn> all;
        for (size_t i = first; i < end; i += step)
            all.push_back(
                {i, {&block->cells[0][i * Kzg::cell_bytes], Block::count, Kzg::cell_bytes, sizeof(Kzg::Cells)}});
        return all;
    }
};

TEST_P(KzgCells, OfTheZeroBlobVerifyAmongOthersInBatchesOfAnySize) {
    for (const size_t size : {1, 7, 8, 9, 128, 3000}) {
        Entries entries;
        for (size_t i = 0; i < size; ++i) add(entries, (i + 2) % 4, i * 37 % 128);
        EXPECT_EQ(verify(entries, {size}), Verdicts{valid}) << size;
        entries.cells.back()[31] ^= 1;
        if (size < 3000) {
            EXPECT_EQ(verify(entries, {size}), Verdicts{invalid}) << size;
        }
    }
}

TEST_P(KzgCells, LoadingLeavesNoTableForTheFirstCallToBuild) {
    const Context context(GetParam());
    const size_t table_bytes = 12 << 20;
    const Kzg fresh(context, {KzgPoints::read(mainnet_setup()), table_bytes});
    const auto lasting = [&] {
        release_scratch(context);
        return context.memory_used();
    };
    const size_t loaded = lasting();
    EXPECT_GE(loaded, table_bytes);
    std::vector<Kzg::CellProofs> proofs(Block::count);
    EXPECT_TRUE(all_valid(fresh.prove_cells(block->blobs, {}, proofs)) && proofs == block->proofs);
    EXPECT_TRUE(all_valid(fresh.verify_cell_proofs(block->blobs, block->commitments, proofs)));
    EXPECT_EQ(lasting(), loaded);
}

TEST_P(KzgCells, VerificationTakesAnyOrderRepeatsAndEmptyGroups) {
    Entries entries;
    for (const size_t index : {1, 0}) add(entries, 0, index);
    for (size_t i = 0; i < 64; ++i) add(entries, 1, 99);
    EXPECT_EQ(verify(entries, {2, 0, 64, 0}), Verdicts(4, valid));
    entries.indices[0] += 128;
    entries.indices[65] = 98;
    EXPECT_EQ(verify(entries, {1, 1, 0, 63, 1}), (Verdicts{malformed, valid, valid, valid, invalid}));
    EXPECT_THAT([&] { (void)verify(entries, {2, 63}); }, fails(SECANT_BAD_ARGUMENT, "fewer cells"));
}

TEST_P(KzgCells, JustTheBadColumnsOfABlockAreReported) {
    std::vector<Entries> sidecars(Kzg::cells_per_blob);
    for (size_t index = 0; index < sidecars.size(); ++index)
        for (size_t blob = 0; blob < 21; ++blob) add(sidecars[index], blob % 4, index);
    sidecars[77].cells[20][31] ^= 1;
    sidecars[3].cells[0] = out_of_range(sidecars[3].cells[0]);
    sidecars[4].proofs[9] = block->curve.least_x(true);
    sidecars[127].proofs.pop_back();
    std::vector<KzgColumn> all;
    for (const Entries& sidecar : sidecars) all.push_back({sidecar.indices[0], sidecar.cells, sidecar.proofs});
    Verdicts expected(all.size(), valid);
    expected[77] = invalid;
    expected[3] = expected[4] = expected[127] = malformed;
    EXPECT_EQ(kzg->verify_columns(sidecars[0].commitments, all), expected);
}

TEST_P(KzgCells, BlobsVerifyWithTheir128Proofs) {
    Blobs proofs;
    for (const size_t blob : {0, 0, 2, 3}) proofs.push_back(part(block->proofs[blob], 0, sizeof(Kzg::CellProofs)));
    proofs[3].resize(48);
    EXPECT_EQ(kzg->verify_cell_proofs(block->blobs, block->commitments, proofs),
              (Verdicts{valid, invalid, valid, malformed}));
    EXPECT_THAT([&] { (void)kzg->verify_cell_proofs(block->blobs, block->commitments, block->commitments); },
                fails(SECANT_BAD_ARGUMENT, "`proofs`: items must have 6144 bytes"));
}

TEST_P(KzgCells, RecoveryOfChosenBlobsAndOfCellsAloneGivesTheSameBytes) {
    std::vector<Kzg::Cells> cells(Block::count), two(2);
    EXPECT_TRUE(all_valid(kzg->recover(columns(1, 128, 2), cells, {})));
    EXPECT_TRUE(cells == block->cells);
    std::vector<Kzg::CellProofs> proofs(2);
    EXPECT_TRUE(all_valid(kzg->recover(columns(50, 128), two, proofs, {{{3, 1}}})));
    EXPECT_TRUE(two[0] == cells[3] && two[1] == cells[1]);
    EXPECT_TRUE(proofs[0] == block->proofs[3] && proofs[1] == block->proofs[1]);
}

TEST_P(KzgCells, RecoveryReportsCellsThatContradictEachOther) {
    for (const size_t given : {65, 128}) {
        std::vector<KzgColumn> some = columns(0, given);
        const Blobs changed{cell(1, 9), cell(1, 9), out_of_range(cell(2, 9)), cell(3, 9)};
        some[9].cells = changed;
        std::vector<Kzg::Cells> cells(Block::count);
        EXPECT_EQ(kzg->recover(some, cells, {}), (Verdicts{invalid, valid, malformed, valid}));
        EXPECT_TRUE(cells[0] == Kzg::Cells{} && cells[1] == block->cells[1]);
    }
}

TEST_P(KzgCells, RecoveryRefusesTooFewSwappedAndRepeatedIndices) {
    std::vector<Kzg::Cells> cells(Block::count);
    const auto expect_refused = [&](const std::vector<KzgColumn>& some, const std::string& cause) {
        EXPECT_THAT([&] { (void)kzg->recover(some, cells, {}); }, fails(SECANT_BAD_ARGUMENT, cause));
    };
    expect_refused(columns(0, 63), "64 to 128 cells a blob, not 63");
    for (const uint64_t last : {61, 62, 128}) {
        std::vector<KzgColumn> some = columns(0, 64);
        some.back().index = last;
        expect_refused(some, "strictly ascending, and number 63 is " + std::to_string(last));
    }
    EXPECT_THAT(
        [&] {
            (void)kzg->recover(columns(0, 64), cells, {}, {{{0, 1, 2, 4}}});
        },
        fails(SECANT_BAD_ARGUMENT, "a chosen blob is beyond"));
}

ON_EVERY_DEVICE(KzgCells);

}  // namespace
}  // namespace secant::test
