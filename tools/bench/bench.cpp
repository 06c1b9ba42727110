// secant bench.
#include "bench/bench.hpp"

#include <bit>

#include "bench/job.hpp"
#include "bench/peer_library.hpp"
#include "bench/report.hpp"
#include "common/console.hpp"
#include "common/subcommand.hpp"

namespace secant::cli::bench {
namespace {

std::vector<Job> all_jobs(const Settings& settings) {
    std::vector<Job> jobs;
    for (const auto& family : {signature_jobs, key_jobs, scan_jobs, primitive_jobs, proof_jobs, aead_jobs, msm_jobs,
                               ntt_jobs, fk20_jobs, kzg_jobs})
        std::ranges::move(family(), std::back_inserter(jobs));
    for (const auto& family : {groth16_jobs, ethereum_jobs, ckzg_interface_jobs, ufsecp_interface_jobs})
        std::ranges::move(family(settings), std::back_inserter(jobs));
    return jobs;
}

bool can_time_peer(const Job& job, const Settings& settings) {
    return !settings.peer.empty() && !job.peer.function.empty() && PeerLibrary(settings.peer).has(job.peer.function);
}

/// Those that are named; or else all that can time the peer, if there is one.
std::vector<Job> chosen_jobs(const Settings& settings) {
    std::vector<Job> jobs = all_jobs(settings);
    std::erase_if(jobs, [&](const Job& job) {
        if (!settings.jobs.empty()) return std::ranges::count(settings.jobs, job.name) == 0;
        return settings.peer.empty() ? job.peer.is_needed : !can_time_peer(job, settings);
    });
    for (const Job& job : jobs)
        if (job.peer.is_needed && !can_time_peer(job, settings))
            throw InputError(job.name + " needs --peer, with a library that has " + job.peer.function);
    if (!settings.peer.empty() &&
        std::ranges::none_of(jobs, [&](const Job& job) { return can_time_peer(job, settings); }))
        throw InputError(settings.peer + " has no interface that " + (settings.jobs.empty() ? "a job" : "these jobs") +
                         " can time");
    return jobs;
}

/// The job's own result, and then those of its parts.
std::vector<Result> measure(const Job& job, const Context& context, size_t size, const Settings& settings) {
    const ProgressBar bar;
    std::vector<Result> results;
    std::any kept;
    for (size_t sample = 0; sample <= settings.samples; ++sample) {
        bar.show(static_cast<double>(sample) / static_cast<double>(settings.samples + 1), job.name);
        const Timing timing = job.run(
            {context, size, settings.seed * 1000003 + sample, !settings.no_peers, &kept, can_time_peer(job, settings)});
        if (sample == 0) continue;  // it loaded the kernels and took the memory
        std::vector<Timing::Part> parts{{"", timing.seconds, timing.kernel_seconds}};
        parts.insert(parts.end(), timing.parts.begin(), timing.parts.end());
        results.resize(parts.size());
        for (size_t i = 0; i < parts.size(); ++i) {
            results[i].job = i == 0 ? job.name : job.name + ": " + parts[i].name;
            results[i].size = size;
            results[i].seconds.push_back(parts[i].seconds);
            if (parts[i].kernel_seconds) results[i].kernel_seconds.push_back(*parts[i].kernel_seconds);
        }
        if (timing.peer_seconds) results[0].peer_seconds.push_back(*timing.peer_seconds);
        results[0].peer = timing.peer;
        results[0].ran_on = timing.ran_on;
        results[0].host_memory = std::max(results[0].host_memory, timing.host_memory);
    }
    return results;
}

/// At each size that was asked for.
void run_job(const Job& job, const Context& context, const Settings& settings,
             const std::function<void(const Result&)>& take) {
    const std::vector<size_t> own_size{context.device().is_gpu ? job.gpu_size : job.cpu_size};
    for (const size_t size : settings.sizes.empty() ? own_size : settings.sizes)
        std::ranges::for_each(measure(job, context, job.powers_of_two ? std::bit_floor(size) : size, settings), take);
}

Exit run_jobs(const DeviceChoice& choice, const Settings& settings) {
    const auto is_named = [&](const Job& job) { return std::ranges::count(settings.jobs, job.name) != 0; };
    const std::vector<Job> jobs = chosen_jobs(settings);
    std::vector<Result> results;
    // These come before the device is opened, since a driver starts sooner on a card that another process holds.
    for (const Job& job : command_jobs(choice))
        if (is_named(job))
            run_job(job, Context("cpu"), settings, [&](const Result& result) { results.push_back(result); });

    const Context context = choice.open();
    if (!settings.json) {
        print_heading(context, settings);
        std::ranges::for_each(results, print_rows);
    }
    for (const Job& job : jobs)
        run_job(job, context, settings, [&](const Result& result) {
            results.push_back(result);
            if (!settings.json) print_rows(result);
        });
    for (const DeviceInfo& device : context.devices())
        if (!device.problem.empty())
            throw Error(SECANT_DEVICE_FAILED, device.id + " failed, and the others did its work: " + device.problem);
    if (settings.json) print_json(context, settings, results);
    return Exit::ok;
}

struct Bench : Command {
    explicit Bench(Options& options) {
        std::vector<std::string> names;
        for (const std::vector<Job>& jobs : {all_jobs(settings), command_jobs({})})
            for (const Job& job : jobs) names.push_back(job.name);
        options.texts("JOB", settings.jobs, "By default all but those of the command, which write gigabytes of files")
            .one_of(names);
        options.numbers("-n,-r,--size,--rows,--count", settings.sizes, 1, 1 << 26,
                        "Items in a call; may be repeated. By default each job's own");
        options.number("-s,--samples", settings.samples, 1, 10000, "Timed calls, after one that is not; by default 9");
        options.number("--seed", settings.seed, 0, UINT64_MAX, "Of the data; by default 1");
        options.flag("--json", settings.json, "Print JSON in place of a table");
        options.flag("--no-peers", settings.no_peers, "Do not time other libraries, such as libsecp256k1");
        options
            .text("--peer", settings.peer,
                  "A library with the interface of c-kzg-4844, ufsecp_gpu.h, rapidsnark or blst, to time on the same "
                  "data. By default all its jobs are run")
            .shown_as("LIBRARY")
            .excludes("--no-peers");
        options.text("--setup", settings.setup, "The trusted_setup.txt for c-kzg's jobs").shown_as("FILE");
        options
            .text("--write", settings.folder,
                  "Keep the key and the witnesses of Groth16 jobs there. Their secrets are public")
            .shown_as("FOLDER");
        options.texts("--merge", settings.merged, "Time nothing, and print these JSON reports as one table")
            .shown_as("FILE")
            .greedy()
            .excludes("JOB")
            .excludes("--size")
            .excludes("--json");
    }

    Exit run(const DeviceChoice& choice) override {
        return settings.merged.empty() ? run_jobs(choice, settings) : merge(settings.merged);
    }

    Settings settings;
};

const Subcommand subcommand("bench", "Time jobs on generated data, checking every result",
                            "secant bench ecdsa schnorr --size 65536 --json", make<Bench>);

}  // namespace
}  // namespace secant::cli::bench
