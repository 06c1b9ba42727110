/* Memory that stays on a device between calls, and host memory that travels at full speed. */
#ifndef SECANT_BUFFER_H
#define SECANT_BUFFER_H

#include "secant/context.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Bytes on a context's device, zero at first. They count against its memory cap. Destroy it before the context. */
typedef struct secant_buffer secant_buffer;

SECANT_API secant_status secant_buffer_create(secant_context* context, size_t size, secant_buffer** buffer);
/* NULL is allowed. */
SECANT_API void secant_buffer_destroy(secant_buffer* buffer);
SECANT_API secant_status secant_buffer_write(secant_buffer* buffer, size_t offset, const void* data, size_t size);
SECANT_API secant_status secant_buffer_read(const secant_buffer* buffer, size_t offset, void* data, size_t size);
/* Overwrites all of it with zeros. */
SECANT_API secant_status secant_buffer_wipe(secant_buffer* buffer);

/* Pinned host memory, which a GPU reads and writes several times as fast. It lives until it is freed, or the context
 * is destroyed. */
SECANT_API secant_status secant_pinned_allocate(secant_context* context, size_t size, void** memory);
SECANT_API secant_status secant_pinned_free(secant_context* context, void* memory);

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
