// What a benchmark job is, and the clocks that it uses.
#pragma once

#include <any>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "bench/bench.hpp"
#include "common/device_choice.hpp"
#include "secant/secant.hpp"

namespace secant::cli::bench {

/// One sample. Each has its own seed, and so its own data.
struct Trial {
    const Context& context;
    size_t size;
    uint64_t seed;
    bool with_peers;
    std::any* kept = nullptr;   ///< for what is slow to make. It lasts through the samples of one job and size
    bool with_library = false;  ///< that of --peer is one that the job can time
};

struct Timing {
    double seconds;                          ///< host to host, from pageable memory
    std::optional<double> kernel_seconds{};  ///< without transfers
    std::optional<double> peer_seconds{};    ///< scaled to the trial's size, if the peer did only a part
    std::string peer{};

    /// Something else that the sample timed.
    struct Part {
        std::string name;
        double seconds;
        std::optional<double> kernel_seconds{};
    };
    std::vector<Part> parts{};

    /// Of a process of the command: the device that it took, and the peak of its resident memory.
    std::string ran_on{};
    std::optional<size_t> host_memory{};
};

struct Job {
    std::string name;
    size_t gpu_size, cpu_size;
    /// Makes data, times the work, and checks every result with `require_right`.
    std::function<Timing(const Trial&)> run;
    bool powers_of_two = false;  ///< any other size is rounded down to one

    struct Peer {
        std::string function{};  ///< by which a library that the job can time is known
        bool is_needed = false;
    };
    Peer peer{};
};

std::vector<Job> primitive_jobs();
std::vector<Job> proof_jobs();
std::vector<Job> aead_jobs();
std::vector<Job> msm_jobs();
std::vector<Job> signature_jobs();
std::vector<Job> ntt_jobs();
std::vector<Job> fk20_jobs();
std::vector<Job> kzg_jobs();
std::vector<Job> groth16_jobs(const Settings& settings);
std::vector<Job> ethereum_jobs(const Settings& settings);
std::vector<Job> ckzg_interface_jobs(const Settings& settings);
std::vector<Job> ufsecp_interface_jobs(const Settings& settings);
std::vector<Job> key_jobs();
std::vector<Job> scan_jobs();
/// Each runs the command with these options. Its trial's context must be the CPU.
std::vector<Job> command_jobs(const DeviceChoice& choice);

/// A wrong result ends the benchmark, as a failure of the device.
void require_right(bool right, const std::string& who);
/// Calls `damage` for one item in a hundred, and returns the verdicts that must follow.
std::vector<Verdict> damage_some(const Trial& trial, const std::function<void(size_t)>& damage);

double time(const std::function<void()>& work);
/// Times `call` with and without transfers. `right` judges what it returned.
Timing time_both_ways(const Trial& trial, const std::function<std::vector<Verdict>(const Monitor&)>& call,
                      const std::function<bool(const std::vector<Verdict>&)>& right);
bool only_last_is_invalid(const std::vector<Verdict>& verdicts);
/// Times `work(0)` to `work(threads − 1)` run at once, without the starting of the threads.
double time_threads(size_t threads, const std::function<void(size_t)>& work);

}  // namespace secant::cli::bench
