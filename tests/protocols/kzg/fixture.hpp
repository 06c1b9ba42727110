// The mainnet setup and a few blobs with all that is made of them, once for each device.
#pragma once

#include <map>

#include "protocols/kzg/fk20/fixture.hpp"

namespace secant::test {

using Blobs = std::vector<Blob>;
using Verdicts = std::vector<Verdict>;
using enum Verdict;

inline Blob part(std::span<const uint8_t> whole, size_t i, size_t size) {
    return {&whole[i * size], &whole[i * size] + size};
}

/// Blobs 0 and 1 are random, 2 is all zeros, and 3 all twos.
struct Block {
    static constexpr size_t count = 4;

    explicit Block(const std::string& device)
        : context(device),
          kzg(context, {KzgPoints::read(mainnet_setup()), context.device().is_gpu ? 0 : size_t{12} << 20}) {
        Random random(4);
        for (size_t blob = 0; blob < count; ++blob)
            for (size_t i = 0; i < 4096; ++i)
                blobs[blob] =
                    std::move(blobs[blob]) + big_endian(blob < 2 ? skewed_below(random, curve.r) : 2 * (blob - 2), 32);
        EXPECT_TRUE(all_valid(kzg.commit(blobs, commitments)));
        EXPECT_TRUE(all_valid(kzg.prove_cells(blobs, cells, proofs)));
    }

    const CompressingCurve curve{"bls12-381"};
    Context context;
    Kzg kzg;
    Blobs blobs{count};
    std::vector<Kzg::Point> commitments{count};
    std::vector<Kzg::Cells> cells{count};
    std::vector<Kzg::CellProofs> proofs{count};
};

class KzgTest : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        static std::map<std::string, Block> loaded;
        SKIP_UNLESS(exists(mainnet_setup()), "the mainnet setup is missing");
        block = &loaded.try_emplace(GetParam(), GetParam()).first->second;
        kzg = &block->kzg;
    }

    [[nodiscard]] Blob commitment(size_t blob) const { return part(block->commitments[blob], 0, 48); }
    [[nodiscard]] Blob cell(size_t blob, size_t i) const { return part(block->cells[blob], i, Kzg::cell_bytes); }
    [[nodiscard]] Blob proof(size_t blob, size_t i) const { return part(block->proofs[blob], i, 48); }
    /// With r as its last scalar.
    [[nodiscard]] Blob out_of_range(const Blob& scalars) const {
        return part(scalars, 0, scalars.size() - 32) + big_endian(block->curve.r, 32);
    }

    const Block* block = nullptr;
    const Kzg* kzg = nullptr;
};

}  // namespace secant::test
