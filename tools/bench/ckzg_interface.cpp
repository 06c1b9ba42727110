// libckzg beside another library with the interface of c-kzg-4844, both through that interface and on the same bytes.
// The size is the number of calls, which up to all cores share.
#include "bench/job.hpp"
#include "bench/peer_library.hpp"
#include "common/scalars.hpp"

namespace secant::cli::bench {
namespace {

using Blob = std::vector<uint8_t>;

constexpr uint64_t precompute = 8, cells = Kzg::cells_per_blob;

/// A library with the setup loaded.
class Ckzg {
public:
    Ckzg(PeerLibrary library, const std::string& setup) : library_(std::move(library)) {
        const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(setup.c_str(), "r"), std::fclose);
        if (!file) throw InputError("c-kzg's jobs need --setup, with the path of its trusted_setup.txt");
        if (library_.call<int>("load_trusted_setup_file", &settings_, file.get(), precompute) != 0)
            throw InputError(library_.path + " refused " + setup);
    }
    Ckzg(const Ckzg&) = delete;
    Ckzg& operator=(const Ckzg&) = delete;
    ~Ckzg() { library_.call<void>("free_trusted_setup", &settings_); }

    template <class... Arguments>
    void call(const char* function, Arguments... arguments) const {
        require_right(library_.call<int>(function, arguments..., &settings_) == 0, library_.path);
    }
    template <class... Arguments>
    [[nodiscard]] Blob verify(const char* function, Arguments... arguments) const {
        bool ok = false;
        call(function, &ok, arguments...);
        require_right(ok, library_.path);
        return {1};
    }

private:
    PeerLibrary library_;
    std::array<uint64_t, 32> settings_{};  ///< more than KZGSettings takes
};

/// Blobs, with all that is made of them.
struct Block {
    Block(const Ckzg& ours, size_t count, uint64_t seed)
        : blobs(count), commitments(count), proofs(count), cells_of(count), cell_proofs(count) {
        const std::span all(blobs.front().data(), count * Kzg::blob_bytes);
        fill_scalars(Curve("bls12-381"), Distribution::uniform, seed, all);
        std::ranges::reverse(all);  // to big-endian
        for (size_t i = 0; i < count; ++i) {
            ours.call("blob_to_kzg_commitment", &commitments[i], &blobs[i]);
            ours.call("compute_blob_kzg_proof", &proofs[i], &blobs[i], &commitments[i]);
            ours.call("compute_cells_and_kzg_proofs", &cells_of[i], &cell_proofs[i], &blobs[i]);
            cell_commitments.insert(cell_commitments.end(), cells, commitments[i]);
            for (uint64_t k = 0; k < cells; ++k) cell_indices.push_back(k);
        }
        ours.call("compute_kzg_proof", &point_proof, &y, blobs.data(), &blobs[0][64]);
    }

    std::vector<Kzg::Blob> blobs;
    std::vector<Kzg::Point> commitments, proofs, cell_commitments{};
    std::vector<Kzg::Cells> cells_of;
    std::vector<Kzg::CellProofs> cell_proofs;
    std::vector<uint64_t> cell_indices{};
    Kzg::Point point_proof{};
    Bytes<32> y{};
};

struct Call {
    const char* job;
    size_t blobs;  ///< that all calls share, or 0 for one each
    /// Returns its outputs.
    Blob (*run)(const Ckzg&, const Block&, size_t i);
};

constexpr size_t extended_bytes = sizeof(Kzg::Cells) + sizeof(Kzg::CellProofs);

constexpr std::array calls{
    Call{"ckzg-commit", 0,
         [](const Ckzg& on, const Block& block, size_t i) {
             Blob out(Kzg::point_bytes);
             on.call("blob_to_kzg_commitment", out.data(), &block.blobs[i]);
             return out;
         }},
    Call{"ckzg-cells", 0,
         [](const Ckzg& on, const Block& block, size_t i) {
             Blob out(extended_bytes);
             on.call("compute_cells_and_kzg_proofs", out.data(), &out[sizeof(Kzg::Cells)], &block.blobs[i]);
             return out;
         }},
    Call{"ckzg-recover", 0,
         [](const Ckzg& on, const Block& block, size_t i) {
             Blob out(extended_bytes);
             on.call("recover_cells_and_kzg_proofs", out.data(), &out[sizeof(Kzg::Cells)],
                     &block.cell_indices[cells / 2], &block.cells_of[i][sizeof(Kzg::Cells) / 2], cells / 2);
             return out;
         }},
    Call{"ckzg-verify-point", 1,
         [](const Ckzg& on, const Block& block, size_t) {
             return on.verify("verify_kzg_proof", block.commitments.data(), &block.blobs[0][64], &block.y,
                              &block.point_proof);
         }},
    Call{"ckzg-verify-blobs", 64,
         [](const Ckzg& on, const Block& block, size_t) {
             return on.verify("verify_blob_kzg_proof_batch", block.blobs.data(), block.commitments.data(),
                              block.proofs.data(), uint64_t{block.blobs.size()});
         }},
    Call{"ckzg-verify-cells", 64, [](const Ckzg& on, const Block& block, size_t) {
             return on.verify("verify_cell_kzg_proof_batch", block.cell_commitments.data(), block.cell_indices.data(),
                              block.cells_of.data(), block.cell_proofs.data(), uint64_t{block.cell_indices.size()});
         }}};

struct Both {
    Ckzg ours, theirs;
};

Timing compare(const Trial& trial, const Call& call, const Both& both) {
    const Block block(both.ours, call.blobs != 0 ? call.blobs : trial.size, trial.seed);
    const size_t threads = std::min(trial.size, cores());
    const auto timed = [&](const Ckzg& library, std::vector<Blob>& results) {
        return time_threads(threads, [&](size_t thread) {
            for (size_t i = thread; i < trial.size; i += threads) results[i] = call.run(library, block, i);
        });
    };
    std::vector<Blob> ours(trial.size), theirs(trial.size);
    const Timing timing{timed(both.ours, ours), {}, timed(both.theirs, theirs), "c-kzg"};
    require_right(ours == theirs, "one of the two libraries");
    return timing;
}

}  // namespace

std::vector<Job> ckzg_interface_jobs(const Settings& settings) {
    const auto loaded = std::make_shared<std::unique_ptr<Both>>();
    std::vector<Job> jobs;
    for (const Call& call : calls) {
        const auto run = [loaded, &call, &settings](const Trial& trial) {
            setenv("SECANT_DEVICE", trial.context.device().id.c_str(), 1);
            if (!*loaded)
                loaded->reset(new Both{{PeerLibrary::own("libckzg.so.2"), settings.setup},
                                       {PeerLibrary(settings.peer), settings.setup}});
            return compare(trial, call, **loaded);
        };
        jobs.push_back({call.job, 1, 1, run, false, {"load_trusted_setup_file", true}});
    }
    return jobs;
}

}  // namespace secant::cli::bench
