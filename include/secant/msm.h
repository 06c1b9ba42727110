/* Multi-scalar multiplication: sums of scalar multiples of points. The rules at the top of points.h hold here too. */
#ifndef SECANT_MSM_H
#define SECANT_MSM_H

#include "secant/points.h"

#ifdef __cplusplus
extern "C" {
#endif

/* With no flag, each base is checked to be on the curve as it is read, and each sum to be in the subgroup of order r.
 * Resident bases are checked for the subgroup one by one, when they are made. What fails is SECANT_BAD_ARGUMENT, and
 * the message has the index of the first bad base. */
enum {
    /* Every base is checked for the subgroup. Use it for bases that strangers chose: without it, bases outside the
     * subgroup pass if their parts outside it cancel. */
    SECANT_VALIDATE = 1,
    /* Nothing is checked. For a base that is not valid, the result means nothing. */
    SECANT_TRUSTED_POINTS = 2
};

/* A further flag of a job: its scalars are plain unsigned integers of `scalars.stride` bytes, from 1 to 8, such as an
 * array of uint32_t. Only their digits are sorted and added. */
enum { SECANT_SHORT_SCALARS = 4 };

/* Points that stay on a context's device, and count against its memory cap. Any number of threads may use them at once.
 */
typedef struct secant_bases secant_bases;

/* Takes at most 2^31 - 1 points. If `precompute_bytes` allows, multiples of them are stored too, which makes sums
 * faster; SIZE_MAX asks for as many as help. Points and multiples together then take at most that much, and at most
 * half of what is free. Points that fit the cap, but not beside other programs or in one allocation, stay in host
 * memory and are uploaded for each MSM. */
SECANT_API secant_status secant_bases_create(secant_context* context, const secant_curve* curve, secant_group group,
                                             const secant_point_array* points, size_t precompute_bytes, unsigned flags,
                                             const secant_monitor* monitor, secant_bases** bases);
/* NULL is allowed. */
SECANT_API void secant_bases_destroy(secant_bases* bases);

/* One or many sums of equal length. Leave zero what is not needed.
 *
 * Each has n = scalars.count / sums.count terms, and
 *     sums[j] = the sum over i < n of scalars[j * n + i] * bases[first_base + j * base_step + i].
 * So a `base_step` of 0 shares the bases, and one of n gives each sum its own. Bases may be left over. */
typedef struct secant_msm_job {
    /* Either these three, */
    const secant_curve* curve;
    secant_group group;
    secant_point_array bases;
    /* or this. */
    const secant_bases* resident;

    size_t first_base;
    size_t base_step;
    secant_scalar_array scalars;
    /* bellman's sparse form: n bits in host memory, that of term i being (density[i / 8] >> i % 8) & 1. A term whose
     * bit is 0 is left out and uses up no base. `first_base` is bellman's skip. */
    const uint8_t* density;
    secant_point_array sums;

    unsigned flags;       /* those above; resident bases take no flag for checks */
    unsigned window_bits; /* 1 to 22; or 0, for the width that should be fastest */
} secant_msm_job;

/* Progress counts scalars, and with SECANT_VALIDATE the bases. */
SECANT_API secant_status secant_msm(secant_context* context, const secant_msm_job* job, const secant_monitor* monitor);

/* Device memory that a job takes while it runs, beside its resident bases and buffers. */
typedef struct secant_msm_need {
    size_t preferred; /* it takes this much if that is free, and otherwise works in smaller chunks */
    size_t least;     /* with less it is SECANT_OUT_OF_MEMORY */
} secant_msm_need;

/* Only the job's counts, strides and buffers matter: its host pointers may be NULL. Validation is not counted: it runs
 * before, in whatever is free. */
SECANT_API secant_status secant_msm_memory(secant_context* context, const secant_msm_job* job, secant_msm_need* need);

#ifdef __cplusplus
}
#endif

#endif
