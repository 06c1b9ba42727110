/* Memory that stays on a device between calls, and host memory that travels at full speed. */
#ifndef SECANT_BUFFER_H
#define SECANT_BUFFER_H

#include "secant/context.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Bytes on a context's device, zero at first. They count against its memory cap. */
typedef struct secant_buffer secant_buffer;

SECANT_API secant_status secant_buffer_create(secant_context* context, size_t size, secant_buffer** buffer);
/* A buffer over memory that stays the caller's, such as another library's array: on the context's CUDA GPU, or on the
 * host for the CPU. Other back ends refuse. `address` is a multiple of 8, and the memory must outlive the buffer. It
 * does not count against the cap. This waits for all work on the GPU; what the caller starts later must have ended
 * before a call uses the buffer. */
SECANT_API secant_status secant_buffer_wrap(secant_context* context, void* address, size_t size,
                                            secant_buffer** buffer);
/* NULL is allowed. */
SECANT_API void secant_buffer_destroy(secant_buffer* buffer);
SECANT_API secant_status secant_buffer_write(secant_buffer* buffer, size_t offset, const void* data, size_t size);
SECANT_API secant_status secant_buffer_read(const secant_buffer* buffer, size_t offset, void* data, size_t size);
/* On the device. Both buffers must be of one context, and the two ranges must not overlap. */
SECANT_API secant_status secant_buffer_copy(secant_buffer* to, size_t to_offset, const secant_buffer* from,
                                            size_t from_offset, size_t size);
/* Overwrites all of it with zeros. */
SECANT_API secant_status secant_buffer_wipe(secant_buffer* buffer);

/* Pinned host memory, which a GPU reads and writes several times as fast. It lives until it is freed, or the context
 * and all objects that were made on it are destroyed. */
SECANT_API secant_status secant_pinned_allocate(secant_context* context, size_t size, void** memory);
SECANT_API secant_status secant_pinned_free(secant_context* context, void* memory);

/* A context keeps scratch memory, staging memory and the tables of transforms between calls. This wipes and frees all
 * of it that no running call uses. Call it when the operands were secret, such as after a proof. */
SECANT_API secant_status secant_scratch_release(secant_context* context);

/* Where an operand begins: in `buffer` at `offset`, a multiple of 8; or, if `buffer` is NULL, at `host`.
 * An input is never written through it. */
typedef struct secant_memory {
    const void* host;
    const secant_buffer* buffer;
    size_t offset;
} secant_memory;

#ifdef __cplusplus
}
#endif

#endif
