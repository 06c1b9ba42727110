// Back ends, devices and contexts.
#include <algorithm>
#include <cstdio>
#include <string_view>

#include "call.hpp"

using secant::ufsecp::code_of;

namespace {

struct Backend {
    uint32_t id;
    const char *name, *selector;
    bool built_in;
};

constexpr std::array<Backend, 5> backends{{{UFSECP_GPU_BACKEND_CUDA, "CUDA", "cuda", SECANT_HAS_CUDA},
                                           {UFSECP_GPU_BACKEND_OPENCL, "OpenCL", "opencl", true},
                                           {UFSECP_GPU_BACKEND_METAL, "Metal", "metal", SECANT_HAS_METAL},
                                           {UFSECP_GPU_BACKEND_HIP, "HIP", "hip", true},
                                           {UFSECP_GPU_BACKEND_CPU, "CPU", "cpu", true}}};

const Backend* find_backend(uint32_t id) {
    const auto* found = std::ranges::find(backends, id, &Backend::id);
    return found != backends.end() ? found : nullptr;
}

const Backend* find_built_in(uint32_t id) {
    const Backend* backend = find_backend(id);
    return backend != nullptr && backend->built_in ? backend : nullptr;
}

secant_status open(secant_context** context, const Backend& backend, uint32_t index) {
    std::array<char, 32> selector{};
    std::snprintf(selector.data(), selector.size(), "%s:%u", backend.selector, index);
    return secant_context_create(context, selector.data(), 0);
}

/// Counts a back end's devices, and describes the one that is wanted.
struct Survey {
    Survey(const Backend& of_backend, uint32_t index) : backend(of_backend), wanted(index) {
        // Opening a GPU of these two takes a good part of a second. The others are found only by opening them.
        if (backend.id <= UFSECP_GPU_BACKEND_OPENCL) {
            secant_list_devices(
                [](void* self, const secant_device_info* device) {
                    Survey& survey = *static_cast<Survey*>(self);
                    const std::string_view id = device->id;
                    if (id.starts_with(survey.backend.selector) && id != survey.backend.selector) survey.note(*device);
                },
                this);
            return;
        }
        secant_context_info opened{};
        for (secant_context* context = nullptr; open(&context, backend, count) == SECANT_OK;
             secant_context_destroy(context)) {
            secant_context_describe(context, &opened);
            note(opened.device);
        }
    }

    void note(const secant_device_info& device) {
        const bool usable = *device.problem == '\0';
        any_usable = any_usable || usable;
        if (count++ != wanted || !usable) return;
        info = {{}, device.memory, device.compute_units, 0, 0, backend.id, wanted};
        std::snprintf(info.name, sizeof info.name, "%s", device.name);
    }

    const Backend& backend;
    uint32_t wanted, count = 0;
    bool any_usable = false;
    ufsecp_gpu_device_info_t info{};  ///< of no back end, unless that device can be used
};

}  // namespace

uint32_t ufsecp_gpu_backend_count(uint32_t* ids, uint32_t max_ids) noexcept {
    uint32_t count = 0;
    for (uint32_t id = UFSECP_GPU_BACKEND_CUDA; id <= UFSECP_GPU_BACKEND_METAL; ++id) {
        if (find_built_in(id) == nullptr) continue;
        if (ids != nullptr && count < max_ids) ids[count] = id;
        ++count;
    }
    return count;
}

const char* ufsecp_gpu_backend_name(uint32_t id) {
    const Backend* backend = find_backend(id);
    return backend != nullptr ? backend->name : "none";
}

int ufsecp_gpu_is_available(uint32_t id) noexcept {
    const Backend* backend = find_built_in(id);
    return backend != nullptr && Survey(*backend, 0).any_usable;
}

uint32_t ufsecp_gpu_device_count(uint32_t id) noexcept {
    const Backend* backend = find_built_in(id);
    return backend != nullptr ? Survey(*backend, 0).count : 0;
}

ufsecp_error_t ufsecp_gpu_device_info(uint32_t id, uint32_t index, ufsecp_gpu_device_info_t* out) {
    if (out == nullptr) return UFSECP_ERR_NULL_ARG;
    const Backend* backend = find_built_in(id);
    if (backend == nullptr) return UFSECP_ERR_GPU_UNAVAILABLE;
    const Survey survey(*backend, index);
    if (survey.info.backend_id != id) return UFSECP_ERR_GPU_DEVICE;
    *out = survey.info;
    return UFSECP_OK;
}

ufsecp_error_t ufsecp_gpu_ctx_create(ufsecp_gpu_ctx** out, uint32_t id, uint32_t index) {
    if (out == nullptr) return UFSECP_ERR_NULL_ARG;
    *out = nullptr;
    const Backend* backend = find_built_in(id);
    if (backend == nullptr) return UFSECP_ERR_GPU_UNAVAILABLE;
    secant_context* context = nullptr;
    if (const secant_status status = open(&context, *backend, index); status != SECANT_OK) return code_of(status);
    *out = new (std::nothrow) ufsecp_gpu_ctx{context};
    if (*out != nullptr) return UFSECP_OK;
    secant_context_destroy(context);
    return UFSECP_ERR_GPU_MEMORY;
}

ufsecp_error_t ufsecp_gpu_set_metal_shader_path(const char* path) {
    if (path == nullptr || *path == '\0') return UFSECP_ERR_NULL_ARG;
    const std::string_view text = path;
    const bool climbs = text.find("/../") != std::string_view::npos || text.ends_with("/..");
    return text.starts_with('/') && !climbs ? UFSECP_OK : UFSECP_ERR_BAD_INPUT;
}

void ufsecp_gpu_ctx_destroy(ufsecp_gpu_ctx* ctx) {
    if (ctx != nullptr) secant_context_destroy(ctx->secant);
    delete ctx;
}

int ufsecp_gpu_is_ready(const ufsecp_gpu_ctx* ctx) noexcept { return ctx != nullptr; }

ufsecp_error_t ufsecp_gpu_last_error(const ufsecp_gpu_ctx* ctx) {
    return ctx != nullptr ? ctx->last_error : UFSECP_ERR_NULL_ARG;
}

const char* ufsecp_gpu_last_error_msg(const ufsecp_gpu_ctx* ctx) {
    return ctx != nullptr ? ctx->message.data() : "NULL GPU context";
}
