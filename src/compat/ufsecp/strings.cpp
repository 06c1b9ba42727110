// The version, and the texts of codes.
#include "call.hpp"

namespace {

constexpr std::array general{"OK",
                             "NULL argument",
                             "invalid private key",
                             "invalid public key",
                             "invalid signature",
                             "malformed input",
                             "verification failed",
                             "arithmetic error",
                             "self-test failed",
                             "internal error",
                             "buffer too small",
                             "item not found",
                             "deprecated ABI; call the _v2 variant",
                             "operation cancelled"};
constexpr std::array of_gpus{"GPU backend unavailable",
                             "GPU device error",
                             "GPU kernel launch failed",
                             "GPU memory error",
                             "operation not supported on this GPU backend",
                             "GPU backend driver error",
                             "GPU command queue error"};

const char* text_at(std::span<const char* const> texts, int index) {
    return index >= 0 && index < std::ssize(texts) ? texts[index] : "unknown error";
}

}  // namespace

unsigned int ufsecp_version() { return UFSECP_VERSION_PACKED; }
unsigned int ufsecp_abi_version() { return UFSECP_ABI_VERSION; }
const char* ufsecp_version_string() { return UFSECP_VERSION_STRING; }

const char* ufsecp_error_str(ufsecp_error_t code) { return text_at(general, code); }

const char* ufsecp_gpu_error_str(ufsecp_error_t code) {
    return code >= UFSECP_ERR_GPU_UNAVAILABLE ? text_at(of_gpus, code - UFSECP_ERR_GPU_UNAVAILABLE)
                                              : text_at(std::span(general).first(UFSECP_ERR_NOT_FOUND), code);
}
