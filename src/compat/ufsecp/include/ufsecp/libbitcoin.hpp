// The batch verification that libbitcoin calls, served by libufsecp. docs/libbitcoin.md has more.
//
// Columns are packed without padding. A result is 1 for a valid row, and 0 for one that is invalid or does not parse;
// `results` may be null. A call returns whether every row is valid, so true if there is none. A null column makes
// every row 0. All inputs are public.
//
// Calls are safe from any thread. They share one context, on the best device or the one that SECANT_DEVICE names.
// `false` never stands for a fault: what a device fails to do is done again on the CPU. If the CPU cannot do it either,
// as when the host has no memory, no answer would be true, and the process is aborted with a message.
#pragma once

#include <cstddef>
#include <cstdint>

#include "ufsecp_version.h"

#define UFSECP_LBTC_HAS_GPU_AVAILABLE 1

// What the library exports for the functions below.
extern "C" {
UFSECP_API bool ufsecp_lbtc_ecdsa_verify(const uint8_t* digests32, const uint8_t* keys33, const uint8_t* signatures64,
                                         size_t count, uint8_t* results) noexcept;
UFSECP_API bool ufsecp_lbtc_schnorr_verify(const uint8_t* digests32, const uint8_t* keys32, const uint8_t* signatures64,
                                           size_t count, uint8_t* results) noexcept;
UFSECP_API bool ufsecp_lbtc_gpu_available() noexcept;
}

namespace ufsecp::lbtc {

/// A signature is r then s, each little-endian. High s is valid. The library chooses its threads, whatever is asked.
[[nodiscard]] inline bool ecdsa_verify_columns(const uint8_t* digests32, const uint8_t* keys33,
                                               const uint8_t* signatures64, size_t count, uint8_t* results = nullptr,
                                               size_t /*threads*/ = 0) noexcept {
    return ufsecp_lbtc_ecdsa_verify(digests32, keys33, signatures64, count, results);
}

/// BIP-340.
[[nodiscard]] inline bool schnorr_verify_columns(const uint8_t* digests32, const uint8_t* keys32,
                                                 const uint8_t* signatures64, size_t count, uint8_t* results = nullptr,
                                                 size_t /*threads*/ = 0) noexcept {
    return ufsecp_lbtc_schnorr_verify(digests32, keys32, signatures64, count, results);
}

/// Whether calls go to a GPU, which has passed its self-tests and not failed since. A CPU behind OpenCL is no GPU.
[[nodiscard]] inline bool gpu_available() noexcept { return ufsecp_lbtc_gpu_available(); }

}  // namespace ufsecp::lbtc
