#include "bench/bench.hpp"

#include <bit>

#include "bench/job.hpp"
#include "bench/report.hpp"
#include "cli/progress.hpp"

namespace secant::cli::bench {
namespace {

std::vector<Job> all_jobs() {
    std::vector<Job> jobs;
    for (const auto& family : {signature_jobs, key_jobs, scan_jobs, primitive_jobs, proof_jobs, aead_jobs, msm_jobs,
                               ntt_jobs, fk20_jobs, kzg_jobs})
        std::ranges::move(family(), std::back_inserter(jobs));
    return jobs;
}

/// The job's own result, and then those of its parts.
std::vector<Result> measure(const Job& job, const Context& context, size_t size, const Options& options) {
    ProgressBar bar;
    std::vector<Result> results;
    for (size_t sample = 0; sample <= options.samples; ++sample) {
        bar.show(static_cast<double>(sample) / static_cast<double>(options.samples + 1), job.name);
        const Timing timing = job.run({context, size, options.seed * 1000003 + sample, !options.no_peers});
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
    }
    return results;
}

}  // namespace

std::vector<std::string> job_names() {
    std::vector<std::string> names;
    for (const Job& job : all_jobs()) names.push_back(job.name);
    return names;
}

Exit run(const DeviceChoice& choice, const Options& options) {
    const Context context = choice.open();
    if (!options.json) print_heading(context, options);
    std::vector<Result> results;
    for (const Job& job : all_jobs()) {
        if (!options.jobs.empty() && std::ranges::count(options.jobs, job.name) == 0) continue;
        const std::vector<size_t> own_size{context.device().is_gpu ? job.gpu_size : job.cpu_size};
        for (const size_t size : options.sizes.empty() ? own_size : options.sizes) {
            for (const Result& result :
                 measure(job, context, job.powers_of_two ? std::bit_floor(size) : size, options)) {
                results.push_back(result);
                if (!options.json) print_rows(result);
            }
        }
    }
    for (const DeviceInfo& device : context.devices())
        if (!device.problem.empty())
            throw Error(SECANT_DEVICE_FAILED, device.id + " failed, and the others did its work: " + device.problem);
    if (options.json) print_json(context, options, results);
    return Exit::ok;
}

}  // namespace secant::cli::bench
