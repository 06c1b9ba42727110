/* What Go passes in place of the C interface's structs.
 *
 * C may not be given a pointer to memory that holds Go's pointers, so each file has wrappers that take these by value.
 * They have no void*, for which cgo would search the whole allocation, and panic if a slice is part of a struct that
 * has pointers elsewhere. */
#ifndef SECANT_GO_BRIDGE_H
#define SECANT_GO_BRIDGE_H

#include <secant/secant.h>
#include <stdlib.h>

typedef struct {
    uint8_t* data;
    size_t size, stride;
    uintptr_t items; /* a list in C's memory */
} Column;

typedef struct {
    uint8_t* host;
    uintptr_t buffer;
    size_t offset, count;
    secant_form form;
} Array;

static inline secant_column in(Column c) { return (secant_column){c.data, c.size, c.stride, (secant_bytes*)c.items}; }
static inline secant_output out(Column c) { return (secant_output){c.data, c.size, c.stride}; }
static inline secant_memory memory(Array a) { return (secant_memory){a.host, (secant_buffer*)a.buffer, a.offset}; }
static inline secant_scalar_array scalars(Array a) { return (secant_scalar_array){memory(a), a.count, 0, a.form}; }
static inline secant_point_array points(Array a) { return (secant_point_array){memory(a), a.count, 0, a.form, 0}; }

#endif
