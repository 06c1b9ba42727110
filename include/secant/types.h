/* The plain types of Secant's C interface. Include secant/secant.h, which has the functions. */
#ifndef SECANT_TYPES_H
#define SECANT_TYPES_H

#include <stddef.h>
#include <stdint.h>

#define SECANT_API __attribute__((visibility("default")))

/* In C an enum may hold any value, and the library refuses unknown ones. In C++ that takes a fixed type. */
#ifdef __cplusplus
#define SECANT_ANY_VALUE : unsigned
#else
#define SECANT_ANY_VALUE
#endif

/* How a call ended. A bad item in a batch is no error: it gets a verdict. */
typedef enum secant_status SECANT_ANY_VALUE {
    SECANT_OK = 0,
    SECANT_BAD_ARGUMENT = 1,  /* the call was misused */
    SECANT_NO_DEVICE = 2,     /* the device is missing, or cannot be used */
    SECANT_DEVICE_FAILED = 3, /* its driver reported a fault, or it gave a wrong answer */
    SECANT_OUT_OF_MEMORY = 4, /* on the host, on the device, or under the memory cap */
    SECANT_CANCELLED = 5,
    SECANT_INTERNAL_ERROR = 6,
    SECANT_UNSATISFIED = 7 /* the witness does not satisfy the circuit, so there is no proof */
} secant_status;

enum {
    SECANT_UNCHECKED = 0, /* the call failed */
    SECANT_VALID = 1,
    SECANT_INVALID = 2,  /* well formed, and wrong */
    SECANT_MALFORMED = 3 /* a wrong length or encoding, a number out of range, a key off the curve */
};

/* One byte. It is a struct so that `if (verdict)` does not compile: compare `code` with SECANT_VALID. */
typedef struct secant_verdict {
    uint8_t code;
} secant_verdict;

typedef struct secant_bytes {
    const uint8_t* data;
    size_t size;
} secant_bytes;

/* One input for each item of a batch, in host memory of any alignment. Either
 *   - `items` lists them one by one, each with its own size; or, if it is NULL,
 *   - item i is the `size` bytes at data + i * stride. A stride of 0 means `size`. */
typedef struct secant_column {
    const void* data;
    size_t size;
    size_t stride;
    const secant_bytes* items;
} secant_column;

/* One output for each item: `size` bytes at data + i * stride. A stride of 0 means `size`.
 *
 * In every call, an output that shares a byte with an input or another output is SECANT_BAD_ARGUMENT, unless the call
 * says that it works in place. A single scalar, such as a factor, may lie in any other argument, unless both are
 * outputs. Columns may be interleaved, as the members of an array of structs are. Verdicts become SECANT_UNCHECKED in
 * any call that fails, also where they overlap an input. */
typedef struct secant_output {
    void* data;
    size_t size;
    size_t stride;
} secant_output;

/* Watches one call. Every member may be NULL, and so may the pointer to the whole. */
typedef struct secant_monitor {
    /* Called on the calling thread between chunks of work, and at the end. Anything but 0 cancels what is left. */
    int (*progress)(void* user, size_t done, size_t total);
    void* user;
    /* For benchmarks: the whole batch is uploaded first, which must fit under the memory cap, and the time that the
     * kernels then take is stored here. `progress` is not called. */
    double* kernel_seconds;
} secant_monitor;

#endif
