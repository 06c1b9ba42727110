/* How far a device can be trusted. `secant audit` checks much more. */
#ifndef SECANT_CHECK_H
#define SECANT_CHECK_H

#include "secant/context.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Checks field arithmetic, barriers, shared memory and atomics against known answers. If one is wrong, this and all
 * later calls on the context return SECANT_DEVICE_FAILED. */
SECANT_API secant_status secant_context_check(secant_context* context);

/* For a device such as "hip:0" whose back end has never run on its hardware, a text that says so; else an empty one.
 * Such a device is looked for and used only when it is named, and secant_context_create makes the check above on it. */
SECANT_API const char* secant_device_caution(const char* id);

#ifdef __cplusplus
}
#endif

#endif
