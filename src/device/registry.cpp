#include "device/registry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <charconv>
#include <cstdio>
#include <cstdlib>

#include "device/cpu/cpu.hpp"
#include "device/cuda/cuda.hpp"
#include "device/failure.hpp"
#include "device/hip/hip.hpp"
#include "device/metal/metal.hpp"
#include "device/opencl/opencl.hpp"

namespace secant::device {
namespace {

struct Backend {
    std::string_view name;
    std::vector<Candidate> (*find)();  ///< throws the reason if there is nothing to find
    std::string_view caution = "";
};

constexpr std::array backends{
    Backend{"cuda", cuda::find_devices}, Backend{"opencl", opencl::find_devices}, Backend{"cpu", cpu::find_devices},
    Backend{"hip", hip::find_devices, "unvalidated: this back end has never run on an AMD GPU"},
    Backend{"metal", metal::find_devices, "unvalidated: this back end has never run on an Apple GPU"}};

const Backend* backend_of(std::string_view id) {
    const auto* found = std::ranges::find(backends, id.substr(0, id.find(':')), &Backend::name);
    return found != backends.end() ? found : nullptr;
}

std::vector<Candidate> none(const Backend& backend, const char* problem) {
    std::vector<Candidate> one(1);
    one[0].properties.id = backend.name;
    one[0].problem = problem;
    return one;
}

std::vector<Candidate> candidates_of(const Backend& backend) {
    try {
        return backend.find();
    } catch (const Failure& failure) {
        return none(backend, failure.what());
    }
}

/// A program behind a drop-in library has no other way to learn that it runs a hundred times as slowly as it could.
void report_unused(const std::string& gpu) {
    static std::atomic_flag reported;
    if (!gpu.empty() && !reported.test_and_set())
        std::fprintf(stderr, "secant: the CPU is used, though there is a GPU (%s). SECANT_DEVICE=cpu silences this\n",
                     gpu.c_str());
}

Choice choose_best(bool needs_gpu) {
    std::vector<std::string> passed_over;
    std::string unusable_gpu;
    for (const Backend& backend : backends) {
        if (!backend.caution.empty()) continue;
        const bool last_resort = backend.name == "cpu";
        if (last_resort && needs_gpu) break;
        for (Candidate& candidate : candidates_of(backend)) {
            if (last_resort) {
                report_unused(unusable_gpu);
                return {candidate, fmt::format("no GPU can be used ({})", fmt::join(passed_over, "; "))};
            }
            if (candidate.problem.empty() && candidate.properties.is_gpu)
                return {candidate, "the first GPU that can be used"};
            passed_over.push_back(candidate.properties.id + ": " +
                                  (candidate.problem.empty() ? "not a GPU" : candidate.problem));
            if (candidate.properties.is_gpu && unusable_gpu.empty()) unusable_gpu = passed_over.back();
        }
    }
    throw Failure(SECANT_NO_DEVICE, fmt::format("no GPU can be used ({})", fmt::join(passed_over, "; ")));
}

Candidate choose_named(std::string_view selector) {
    if (selector == "gpu") return choose_best(true).candidate;
    const std::string_view name = selector.substr(0, selector.find(':'));
    const Backend* backend = backend_of(name);
    size_t index = 0;
    const char* end = selector.data() + selector.size();
    const bool well_formed = name == selector || std::from_chars(selector.data() + name.size() + 1, end, index) ==
                                                     std::from_chars_result{end, {}};
    if (backend == nullptr || !well_formed)
        throw Failure(
            SECANT_BAD_ARGUMENT,
            fmt::format("'{}' is not a device: use cpu, cuda, opencl, hip or metal, with an optional :INDEX, or gpu; "
                        "several of those with commas between; or gpus",
                        selector));

    const std::vector<Candidate> candidates = candidates_of(*backend);
    const bool exists = index < candidates.size() || !candidates[0].open;
    const std::string problem =
        exists ? candidates[std::min(index, candidates.size() - 1)].problem
               : fmt::format("there is no such device; the last is {}", candidates.back().properties.id);
    if (!problem.empty()) throw Failure(SECANT_NO_DEVICE, fmt::format("{} cannot be used: {}", selector, problem));
    return candidates[index];
}

std::vector<Choice> choose_listed(std::string_view list, const char* reason) {
    std::vector<Choice> choices;
    if (list == "gpus") {
        // Of one back end, since another would find the same GPUs again.
        for (const Candidate& candidate : candidates_of(*backend_of(choose_best(true).candidate.properties.id)))
            if (candidate.problem.empty() && candidate.properties.is_gpu) choices.push_back({candidate, reason});
        return choices;
    }
    require_argument(std::ranges::count(list, ',') < 64, "a context may have at most 64 devices");
    std::vector<std::string> selectors;
    for (const std::string& selector : boost::algorithm::split(selectors, list, [](char c) { return c == ','; }))
        choices.push_back({choose_named(boost::algorithm::trim_copy(selector)), reason});
    return choices;
}

}  // namespace

std::vector<Candidate> list_devices() {
    std::vector<Candidate> all;
    // Debian 12's HIP runtime and PoCL each bring clang, and a process that starts both is aborted.
    for (const Backend& backend : backends)
        std::ranges::move(backend.caution.empty() ? candidates_of(backend)
                                                  : none(backend, "its devices are looked for only when it is named"),
                          std::back_inserter(all));
    return all;
}

std::string_view caution(std::string_view id) {
    const Backend* backend = backend_of(id);
    return backend != nullptr ? backend->caution : "";
}

Choice choose_device(std::string_view selector) { return {choose_named(selector), "named by the caller"}; }

std::vector<Choice> choose_devices(std::string_view selector) {
    if (!selector.empty()) return choose_listed(selector, "named by the caller");
    const char* variable = std::getenv("SECANT_DEVICE");
    if (variable == nullptr || *variable == '\0') return {choose_best(false)};
    try {
        return choose_listed(variable, "named by SECANT_DEVICE");
    } catch (const Failure& failure) {
        throw Failure(failure.status, std::string("SECANT_DEVICE: ") + failure.what());
    }
}

}  // namespace secant::device
