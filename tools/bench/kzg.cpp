// The jobs of Ethereum's KZG, with the mainnet setup. What is made is checked by verifying it, and what is verified
// must also give exactly one invalid item once that is damaged.
#include "bench/job.hpp"
#include "common/scalars.hpp"

namespace secant::cli::bench {
namespace {

constexpr size_t threads = 16;

struct Block {
    Block(const Kzg& kzg, const Trial& trial, size_t count) : blobs(count), commitments(count) {
        const std::span all(blobs.front().data(), count * Kzg::blob_bytes);
        fill_scalars(Curve("bls12-381"), Distribution::uniform, trial.seed, all);
        std::ranges::reverse(all);  // to big-endian
        require_right(all_valid(kzg.commit(blobs, commitments)), device = trial.context.device().id);
    }

    void require_valid(const std::vector<Verdict>& verdicts) const { require_right(all_valid(verdicts), device); }

    void require_only_last_invalid(const std::vector<Verdict>& verdicts) const {
        require_right(only_last_is_invalid(verdicts), device);
    }

    std::vector<Kzg::Blob> blobs;
    std::vector<Kzg::Point> commitments;
    std::string device;
};

struct Extended : Block {
    Extended(const Kzg& kzg, const Trial& trial, size_t count)
        : Block(kzg, trial, count), cells(count), proofs(count) {}

    std::vector<KzgColumn> columns(size_t step) const {
        std::vector<KzgColumn> all;
        for (size_t i = step - 1; i < Kzg::cells_per_blob; i += step)
            all.push_back(
                {i,
                 {&cells[0][i * Kzg::cell_bytes], cells.size(), Kzg::cell_bytes, sizeof(Kzg::Cells)},
                 Column(&proofs[0][i * Kzg::point_bytes], cells.size(), Kzg::point_bytes, sizeof(Kzg::CellProofs))});
        return all;
    }

    void check(const Kzg& kzg) const {
        require_valid(kzg.verify_columns(commitments, columns(1)));
        for (size_t i = 0; i < blobs.size(); ++i)
            require_right(std::equal(blobs[i].begin(), blobs[i].end(), cells[i].begin()), device);
    }

    std::vector<Kzg::Cells> cells;
    std::vector<Kzg::CellProofs> proofs;
};

Timing prove_cells(const Kzg& kzg, const Trial& trial) {
    Extended block(kzg, trial, trial.size);
    const double seconds = time([&] { block.require_valid(kzg.prove_cells(block.blobs, block.cells, block.proofs)); });
    block.check(kzg);
    return {seconds};
}

Timing prove_from_threads(const Kzg& kzg, const Trial& trial) {
    Extended block(kzg, trial, trial.size);
    const double seconds = time_threads(threads, [&](size_t thread) {
        for (size_t i = thread; i < trial.size; i += threads)
            block.require_valid(kzg.prove_cells(std::span<const Kzg::Blob>(&block.blobs[i], 1),
                                                std::span(&block.cells[i], 1), std::span(&block.proofs[i], 1)));
    });
    block.check(kzg);
    return {seconds};
}

Timing recover(const Kzg& kzg, const Trial& trial) {
    Extended block(kzg, trial, trial.size), recovered = block;
    block.require_valid(kzg.prove_cells(block.blobs, block.cells, {}));
    const std::vector<KzgColumn> half = block.columns(2);
    const double seconds = time([&] { block.require_valid(kzg.recover(half, recovered.cells, recovered.proofs)); });
    recovered.check(kzg);
    return {seconds};
}

Timing commit(const Kzg& kzg, const Trial& trial) {
    const Block block(kzg, trial, trial.size);
    std::vector<Kzg::Point> commitments(trial.size), proofs(trial.size);
    const double seconds = time([&] { block.require_valid(kzg.commit(block.blobs, commitments)); });
    block.require_valid(kzg.prove_blobs(block.blobs, commitments, proofs));
    block.require_valid(kzg.verify_blobs(block.blobs, commitments, proofs));
    return {seconds};
}

Timing verify_columns(const Kzg& kzg, const Trial& trial) {
    Extended block(kzg, trial, trial.size);
    block.require_valid(kzg.prove_cells(block.blobs, block.cells, block.proofs));
    const std::vector<KzgColumn> columns = block.columns(1);
    const double seconds = time([&] { block.require_valid(kzg.verify_columns(block.commitments, columns)); });
    block.cells.back().back() ^= 1;
    const double with_fault =
        time([&] { block.require_only_last_invalid(kzg.verify_columns(block.commitments, columns)); });
    return {.seconds = seconds, .parts = {{"one bad column", with_fault}}};
}

Timing verify_blobs(const Kzg& kzg, const Trial& trial) {
    Block block(kzg, trial, trial.size);
    std::vector<Kzg::Point> proofs(trial.size);
    block.require_valid(kzg.prove_blobs(block.blobs, block.commitments, proofs));
    const double seconds = time([&] { block.require_valid(kzg.verify_blobs(block.blobs, block.commitments, proofs)); });
    block.blobs.back().back() ^= 1;
    block.require_only_last_invalid(kzg.verify_blobs(block.blobs, block.commitments, proofs));
    return {seconds};
}

Timing verify_points(const Kzg& kzg, const Trial& trial) {
    const Block block(kzg, trial, trial.size);
    const Column z(block.blobs.data(), trial.size, 32, Kzg::blob_bytes);
    std::vector<Kzg::Point> proofs(trial.size);
    std::vector<Bytes<32>> y(trial.size);
    block.require_valid(kzg.prove_points(block.blobs, z, proofs, y));
    const double seconds = time([&] { block.require_valid(kzg.verify_points(block.commitments, z, y, proofs)); });
    y.back().back() ^= 1;
    block.require_only_last_invalid(kzg.verify_points(block.commitments, z, y, proofs));
    return {seconds};
}

/// In a new context, so that its kernels are loaded too. Its parts show whether loading left anything undone.
Timing load(const Trial& trial) {
    double seconds = 0;
    std::array<double, 10> calls{};
    for (size_t i = 0; i < trial.size; ++i) {
        const Context fresh(trial.context.device().id, trial.context.memory_cap());
        std::optional<Kzg> kzg;
        seconds += time([&] { kzg.emplace(fresh); });
        for (double& call : calls) call += prove_cells(*kzg, {fresh, 1, trial.seed, false}).seconds;
    }
    return {.seconds = seconds, .parts = {{"first proofs", calls.front()}, {"tenth proofs", calls.back()}}};
}

}  // namespace

std::vector<Job> kzg_jobs() {
    const auto setup = std::make_shared<std::optional<Kzg>>();
    const auto with_setup = [setup](Timing (*work)(const Kzg&, const Trial&)) {
        return
            [setup, work](const Trial& trial) { return work(*setup ? **setup : setup->emplace(trial.context), trial); };
    };
    return {{"kzg-load", 1, 1, load},
            {"kzg-commit", 1, 1, with_setup(commit)},
            {"kzg-cells", 72, 2, with_setup(prove_cells)},
            {"kzg-threads", 256, 4, with_setup(prove_from_threads)},
            {"kzg-recover", 21, 2, with_setup(recover)},
            {"kzg-columns", 64, 2, with_setup(verify_columns)},
            {"kzg-blobs", 64, 4, with_setup(verify_blobs)},
            {"kzg-point", 1, 1, with_setup(verify_points)}};
}

}  // namespace secant::cli::bench
