/* Field and curve arithmetic as source, and kernels of the caller's own on it. docs/generator.md lists what a kernel
 * can call. */
#ifndef SECANT_GENERATOR_H
#define SECANT_GENERATOR_H

#include "secant/buffer.h"
#include "secant/curve.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Fields and curves, followed by the caller's text. No call may use it while another changes it. */
typedef struct secant_source secant_source;

SECANT_API secant_status secant_source_create(secant_source** source);
/* NULL is allowed. */
SECANT_API void secant_source_destroy(secant_source* source);

/* Options of a field or curve, to be joined by |. */
enum {
    SECANT_WITH_FFT = 1,       /* the kernels fe_radix_fft and fe_scale; on a curve, fr_radix_fft and fr_scale */
    SECANT_WITH_MULTIEXP = 2,  /* the kernel point_multiexp */
    SECANT_INLINE_PRODUCTS = 4 /* runs faster, and takes many times as long to compile */
};

/* Under the name N, types and functions begin with N_: N_Fe, N_fe_mul. A name is a letter, followed by up to 63
 * letters, digits and underscores. One item may have the name NULL or "", and then has no prefix. What is added twice
 * under one name appears once.
 *
 * `modulus` is a prime of at most 768 bits, in decimal or after 0x. If `u_squared` is not NULL, the field is the
 * extension by the root of that non-square. */
SECANT_API secant_status secant_source_add_field(secant_source* source, const char* name, const char* modulus,
                                                 const char* u_squared, unsigned options);
/* A group's coordinate field, scalar field and points. */
SECANT_API secant_status secant_source_add_curve(secant_source* source, const char* name, const secant_curve* curve,
                                                 secant_group group, unsigned options);
/* The caller's functions and kernels, at most 16 MiB. They come after all fields and curves, in the order of the calls.
 */
SECANT_API secant_status secant_source_append(secant_source* source, const char* text);

typedef enum secant_language SECANT_ANY_VALUE {
    SECANT_CUDA = 0,
    SECANT_OPENCL = 1,
    SECANT_HIP = 2,
    SECANT_METAL = 3,
    SECANT_CPP = 4
} secant_language;

typedef enum secant_assembly SECANT_ANY_VALUE {
    SECANT_ASSEMBLY_DEFAULT = 0, /* PTX in CUDA with 32-bit limbs, else none */
    SECANT_ASSEMBLY_NONE = 1,
    SECANT_ASSEMBLY_PTX = 2, /* CUDA or NVIDIA's OpenCL, with 32-bit limbs */
    SECANT_ASSEMBLY_X86 = 3  /* C++ with 64-bit limbs, for CPUs with BMI2 and ADX */
} secant_assembly;

typedef struct secant_target {
    secant_language language;
    unsigned limb_bits; /* 32 or 64; 0 for 64 in C++ and 32 elsewhere. Elements have the same bytes either way */
    secant_assembly assembly;
} secant_target;

/* One text that compiles alone, the same for the same calls. A target that cannot work is refused. */
SECANT_API secant_status secant_source_emit(const secant_source* source, secant_target target, char** text);
/* NULL is allowed. */
SECANT_API void secant_text_free(char* text);

/* A source, compiled for a context's device. */
typedef struct secant_program secant_program;

/* Compiles the source or finds it in the disk cache, and checks each of its fields against known answers. Text that
 * does not compile is SECANT_BAD_ARGUMENT, with the compiler's words; a missing compiler is SECANT_NO_DEVICE. */
SECANT_API secant_status secant_program_create(secant_context* context, const secant_source* source,
                                               secant_program** program);
/* NULL is allowed. */
SECANT_API void secant_program_destroy(secant_program* program);

/* The largest power of two, up to `wanted`, that the kernel's groups can have as their size. On the CPU it is 1. */
SECANT_API secant_status secant_program_group_size(const secant_program* program, const char* kernel, uint32_t wanted,
                                                   uint32_t* size);

typedef enum secant_argument_kind SECANT_ANY_VALUE {
    SECANT_ARGUMENT_GLOBAL = 0, /* `buffer`, from the offset `value` on, a multiple of 16 */
    SECANT_ARGUMENT_SHARED = 1, /* `value` bytes for each group */
    SECANT_ARGUMENT_U32 = 2,
    SECANT_ARGUMENT_U64 = 3
} secant_argument_kind;

typedef struct secant_argument {
    secant_argument_kind kind;
    const secant_buffer* buffer;
    uint64_t value;
} secant_argument;

/* Runs a kernel and waits for it. The arguments are those after its Lane, and are refused unless their kinds match its
 * signature. Keeping inside the buffers is up to the kernel. At most 2^31 - 1 lanes. */
SECANT_API secant_status secant_program_launch(const secant_program* program, const char* kernel, uint32_t groups,
                                               uint32_t group_size, const secant_argument* arguments, size_t count);

#ifdef __cplusplus
}
#endif

#endif
