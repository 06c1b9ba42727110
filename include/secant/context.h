/* Devices, contexts and errors. */
#ifndef SECANT_CONTEXT_H
#define SECANT_CONTEXT_H

#include "secant/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Such as "0.1.0". */
SECANT_API const char* secant_version(void);

/* Why this thread's last call failed; empty if it did not. Good until the thread's next call. */
SECANT_API const char* secant_last_error(void);

typedef struct secant_device_info {
    const char* id; /* what selects it, such as "cuda:0"; only the back end's name if that found no device */
    const char* name;
    const char* driver;
    const char* problem; /* why it cannot be used; empty if it can */
    uint64_t memory;     /* bytes */
    uint32_t compute_units;
    int is_gpu;
} secant_device_info;

/* Calls `visit` for each device, best first, and for each back end that has none. `info` is good during that call. */
SECANT_API secant_status secant_list_devices(void (*visit)(void* user, const secant_device_info* info), void* user);

/* One device, with its kernels, tables and staging memory. Share one among all threads: their calls then overlap, and
 * small ones are launched together. It cannot be used in the child of a fork(). */
typedef struct secant_context secant_context;

/* `device` is "cpu", "cuda" or "opencl", with an optional ":INDEX", or "gpu" for the best GPU. If it is NULL or empty,
 * the environment variable SECANT_DEVICE decides, and failing that the order is a CUDA GPU, an OpenCL GPU, the CPU. A
 * device that is named and missing is SECANT_NO_DEVICE. If the CPU is taken because a GPU cannot be used, standard
 * error says why, once.
 *
 * A list such as "cuda:0,cuda:1", or "gpus" for all of them, gives a context of several devices. docs/devices.md says
 * which calls they share; the others run on the first.
 *
 * `memory_cap` limits the context's allocations on each device, in bytes: at least 2^20, or 0 for three quarters of the
 * device's memory. Memory is taken only when needed; batches of any size are cut to fit the cap, and what other
 * programs leave free.
 *
 * The first call of each operation loads its kernel and checks it against known answers, so it takes longer. A call
 * with no items does just that, for all kernels that the operation can use. If a check fails, all calls that would
 * compute on that device return SECANT_DEVICE_FAILED. */
SECANT_API secant_status secant_context_create(secant_context** context, const char* device, size_t memory_cap);

/* No call on it may be running. NULL is allowed. Objects that were made on it stay usable, and its devices stay open
 * until the last of them is destroyed. */
SECANT_API void secant_context_destroy(secant_context* context);

/* A GPU needs several milliseconds for even one pairing. So pairings, BLS signatures and the verification of Groth16
 * leave their small steps to the CPU, unless other calls keep that busy. If `keep` is not 0, the context's device does
 * them all: for tests, and for programs that need their cores. */
SECANT_API secant_status secant_context_keep_on_device(secant_context* context, int keep);

typedef struct secant_context_info {
    secant_device_info device;
    const char* reason; /* why this device was taken */
    size_t memory_cap;
    size_t memory_used;
    size_t memory_peak;
} secant_context_info;

/* The texts are good for as long as the context. Several devices are described as one, but the cap and the memory in
 * use are those of the first. */
SECANT_API secant_status secant_context_describe(const secant_context* context, secant_context_info* info);

/* Calls `visit` for each of the context's devices. One that failed, and whose work the others do, has a `problem`. */
SECANT_API secant_status secant_context_devices(secant_context* context,
                                                void (*visit)(void* user, const secant_device_info* info), void* user);

#ifdef __cplusplus
}
#endif

#endif
