// EIP-4844 through our own interface. The reference cases run through libckzg.
#include "protocols/kzg/fixture.hpp"

namespace secant::test {
namespace {

using KzgBlobs = KzgTest;

TEST_P(KzgBlobs, AConstantHasProofsAtInfinityAndZeroBytesAreNoPoint) {
    const Blob infinity = block->curve.times_generator(0);
    EXPECT_EQ(commitment(2), infinity);
    EXPECT_EQ(commitment(3), block->curve.times_generator(2));
    for (size_t i = 0; i < Kzg::cells_per_blob; ++i) EXPECT_EQ(proof(3, i), infinity);
    EXPECT_EQ(kzg->verify_blobs(Blobs(3, block->blobs[3]), Blobs{commitment(3), commitment(3), infinity},
                                Blobs{infinity, Blob(48), infinity}),
              (Verdicts{valid, malformed, invalid}));
}

TEST_P(KzgBlobs, ValidInvalidAndMalformedHideNoOthersVerdict) {
    std::vector<Kzg::Point> made(Block::count);
    ASSERT_TRUE(all_valid(kzg->prove_blobs(block->blobs, block->commitments, made)));
    Blobs blobs, commitments, proofs;
    for (size_t i = 0; i < 40; ++i) {
        blobs.push_back(block->blobs[i % 4]);
        commitments.push_back(commitment(i % 4));
        proofs.push_back(part(made[i % 4], 0, 48));
    }
    Verdicts expected(blobs.size(), valid);
    EXPECT_EQ(kzg->verify_blobs(blobs, commitments, proofs), expected);
    blobs[0][31] ^= 1;
    std::swap(proofs[36], proofs[37]);
    expected[0] = expected[36] = expected[37] = invalid;
    blobs[5] = out_of_range(blobs[5]);
    blobs[6].pop_back();
    commitments[7] = proofs[8] = block->curve.least_x(true);
    proofs[9] = block->curve.least_x(false);
    commitments[10].clear();
    std::fill(&expected[5], &expected[11], malformed);
    EXPECT_EQ(kzg->verify_blobs(blobs, commitments, proofs), expected);
}

TEST_P(KzgBlobs, PointProofsHoldInAndOutsideTheDomain) {
    const Big& r = block->curve.r;
    // Value 1 of a blob is at −1, and value 2 at the fourth root of unity.
    const Blobs z{big_endian(r - 1, 32), big_endian(power(7, (r - 1) / 4, r), 32), big_endian(0, 32),
                  big_endian(r, 32)};
    const Blobs blobs(4, block->blobs[0]), commitments(4, commitment(0));
    std::vector<Kzg::Point> proofs(4);
    std::vector<Bytes<32>> y(4);
    EXPECT_EQ(kzg->prove_points(blobs, z, proofs, y), (Verdicts{valid, valid, valid, malformed}));
    Big total = 0;
    for (size_t i = 0; i < 4096; ++i) total += from_big_endian(part(blobs[0], i, 32));
    EXPECT_EQ(hex(y[0]) + hex(y[1]), hex(part(blobs[0], 1, 32) + part(blobs[0], 2, 32)));
    EXPECT_EQ(from_big_endian(y[2]), total * inverse(4096, r) % r);
    EXPECT_THAT(proofs[3], testing::Each(0));
    EXPECT_EQ(kzg->verify_points(commitments, z, y, proofs), (Verdicts{valid, valid, valid, malformed}));
}

TEST_P(KzgBlobs, FaultsThatCancelUnderEqualWeightsAreFound) {
    const Blobs y{big_endian(3, 32), big_endian(1, 32)};
    EXPECT_EQ(kzg->verify_points(Blobs(2, commitment(3)), Blobs(2, big_endian(5, 32)), y, Blobs(2, commitment(2))),
              Verdicts(2, invalid));
}

TEST_P(KzgBlobs, ABadBlobFailsAloneAndItsOutputsAreZero) {
    const Blobs blobs{out_of_range(block->blobs[0]), block->blobs[1]};
    std::vector<Kzg::Point> points(2, Kzg::Point{1});
    EXPECT_EQ(kzg->commit(blobs, points), (Verdicts{malformed, valid}));
    EXPECT_EQ(points, (std::vector{Kzg::Point{}, block->commitments[1]}));
    EXPECT_EQ(kzg->prove_blobs(Blobs(2, blobs[1]), Blobs{commitment(1), block->curve.least_x(true)}, points),
              (Verdicts{valid, malformed}));
    EXPECT_EQ(points[1], Kzg::Point{});

    std::vector<Kzg::Cells> cells(2);
    std::vector<Kzg::CellProofs> proofs(2);
    EXPECT_EQ(kzg->prove_cells(blobs, cells, proofs), (Verdicts{malformed, valid}));
    EXPECT_TRUE(cells[0] == Kzg::Cells{} && proofs[0] == Kzg::CellProofs{});
    EXPECT_TRUE(cells[1] == block->cells[1] && proofs[1] == block->proofs[1]);
    EXPECT_THAT(kzg->verify_blobs(Blobs(), Blobs(), Blobs()), testing::IsEmpty());
}

ON_EVERY_DEVICE(KzgBlobs);

}  // namespace
}  // namespace secant::test
