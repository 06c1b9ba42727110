#include "api/context.hpp"

#include "api/errors.hpp"
#include "curves/device_check.hpp"
#include "device/failure.hpp"
#include "secant/check.h"

using secant::api::guarded;
using secant::device::Choice;
using secant::device::Properties;
using secant::device::require_argument;

namespace {

std::unique_ptr<secant_context> open(const Choice& choice, size_t memory_cap, size_t devices) {
    auto made = std::make_unique<secant_context>(choice, memory_cap, devices);
    if (!secant::device::caution(made->whole.id).empty()) secant::curves::check_device(*made->device);
    return made;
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

secant_context& secant_context::host() {
    if (device->properties().id == "cpu") return *this;
    std::call_once(host_made_,
                   [&] { host_ = std::make_unique<secant_context>(secant::device::choose_device("cpu"), 0); });
    return *host_;
}

secant_context& secant::api::usable(secant_context* context) {
    require_argument(context != nullptr, "the context is null");
    context->device->require_usable();
    return *context;
}

secant::device::Team& secant::api::team_of(secant_context* context) {
    return (context == nullptr || context->device->inherited() ? usable(context) : *context).team;
}

const char* secant_version() { return SECANT_VERSION; }

secant_status secant_list_devices(void (*visit)(void*, const secant_device_info*), void* user) {
    return guarded([&] {
        require_argument(visit != nullptr, "the function to call is null");
        for (const secant::device::Candidate& candidate : secant::device::list_devices()) {
            const secant_device_info info = device_info(candidate.properties, candidate.problem.c_str());
            visit(user, &info);
        }
    });
}

secant_status secant_context_create(secant_context** context, const char* device, size_t memory_cap) {
    return guarded([&] {
        require_argument(context != nullptr, "the place for the context is null");
        *context = nullptr;
        require_argument(memory_cap == 0 || memory_cap >= 1 << 20,
                         "the memory cap must be at least 1 MiB, or 0 for the default");
        const std::vector<Choice> choices = secant::device::choose_devices(device != nullptr ? device : "");
        auto made = open(choices[0], memory_cap, choices.size());
        for (const Choice& choice : std::span(choices).subspan(1))
            add_to(made->whole, made->others.emplace_back(open(choice, memory_cap, 1))->whole);
        *context = made.release();
    });
}

secant_status secant_context_check(secant_context* context) {
    return guarded([&] {
        for (size_t i = 0; i < secant::api::team_of(context).size(); ++i)
            secant::curves::check_device(*secant::api::usable(&context->member(i)).device);
    });
}

const char* secant_device_caution(const char* id) { return secant::device::caution(id != nullptr ? id : "").data(); }

void secant_context_destroy(secant_context* context) {
    if (context != nullptr && !context->device->inherited()) delete context;
}

secant_status secant_context_describe(const secant_context* context, secant_context_info* info) {
    return guarded([&] {
        require_argument(context != nullptr && info != nullptr, "the context or the place for its description is null");
        const secant::device::MemoryAccount& memory = context->device->memory();
        *info = {device_info(context->whole, ""), context->reason.c_str(), memory.cap(), memory.used(), memory.peak()};
    });
}

secant_status secant_context_devices(secant_context* context, void (*visit)(void*, const secant_device_info*),
                                     void* user) {
    return guarded([&] {
        require_argument(visit != nullptr, "the function to call is null");
        const secant::device::Team& team = secant::api::team_of(context);
        for (size_t i = 0; i < team.size(); ++i) {
            const secant_device_info info = device_info(context->member(i).device->properties(), team.problem(i));
            visit(user, &info);
        }
    });
}
