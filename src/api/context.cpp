#include "api/context.hpp"

#include "device/registry.hpp"
#include "runtime/device_check.hpp"
#include "secant/check.h"

using namespace secant::api;
using secant::device::Choice;
using secant::device::Properties;

namespace {

std::unique_ptr<Runtime> open(const Choice& choice, size_t memory_cap) {
    auto runtime = std::make_unique<Runtime>(choice.candidate.open(), memory_cap);
    if (!secant::device::caution(runtime->properties().id).empty()) secant::runtime::check_device(*runtime);
    return runtime;
}

void add_to(Properties& whole, const Properties& part) {
    whole.id += "," + part.id;
    whole.name += " + " + part.name;
    whole.memory += part.memory;
    whole.compute_units += part.compute_units;
}

secant_device_info device_info(const Properties& properties, const char* problem) {
    return {properties.id.c_str(), properties.name.c_str(),  properties.driver.c_str(), problem,
            properties.memory,     properties.compute_units, properties.is_gpu};
}

}  // namespace

const char* secant_version() { return SECANT_VERSION; }

secant_status secant_list_devices(void (*visit)(void*, const secant_device_info*), void* user) {
    return guarded([&] {
        required(visit, "visit");
        for (const secant::device::Candidate& candidate : secant::device::list_devices()) {
            const secant_device_info info = device_info(candidate.properties, candidate.problem.c_str());
            visit(user, &info);
        }
    });
}

secant_status secant_context_create(secant_context** context, const char* device, size_t memory_cap) {
    return guarded_create(context, "context", [&] {
        require(memory_cap == 0 || memory_cap >= 1 << 20, "`memory_cap` must be at least 1 MiB, or 0 for the default");
        const std::vector<Choice> choices = secant::device::choose_devices(device != nullptr ? device : "");
        std::vector<std::unique_ptr<Runtime>> runtimes;
        runtimes.reserve(choices.size());
        for (const Choice& choice : choices) runtimes.push_back(open(choice, memory_cap));
        Properties whole = runtimes[0]->properties();
        for (const auto& other : std::span(runtimes).subspan(1)) add_to(whole, other->properties());
        return new secant_context{std::make_shared<Devices>(std::move(runtimes)), choices[0].reason, whole};
    });
}

secant_status secant_context_check(secant_context* context) {
    return guarded([&] {
        for (size_t i = 0; i < devices_of(context).size(); ++i)
            secant::runtime::check_device(context->devices->usable(i));
    });
}

secant_status secant_context_keep_on_device(secant_context* context, int keep) {
    return guarded([&] {
        for (size_t i = 0; i < devices_of(context).size(); ++i) (*context->devices)[i].keeps_small_steps = keep != 0;
    });
}

const char* secant_device_caution(const char* id) { return secant::device::caution(id != nullptr ? id : "").data(); }

void secant_context_destroy(secant_context* context) { destroy(context); }

secant_status secant_context_describe(const secant_context* context, secant_context_info* info) {
    return guarded([&] {
        const secant::runtime::MemoryPool& memory = (*required(context, "context").devices)[0].memory;
        required(info, "info") = {device_info(context->whole, ""), context->reason.c_str(), memory.cap(), memory.used(),
                                  memory.peak()};
    });
}

secant_status secant_context_devices(secant_context* context, void (*visit)(void*, const secant_device_info*),
                                     void* user) {
    return guarded([&] {
        required(visit, "visit");
        const Devices& devices = devices_of(context);
        for (size_t i = 0; i < devices.size(); ++i) {
            const secant_device_info info = device_info(devices[i].properties(), devices.problem(i));
            visit(user, &info);
        }
    });
}
