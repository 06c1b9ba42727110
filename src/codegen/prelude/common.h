// The part of the kernel dialect that is the same on every target.
#pragma once

#define STATIC_ASSERT(name, condition) enum { name = 1 / (int)(condition) }

#ifndef PREFETCH
/// Says that an object will be read soon. A GPU has no need of it, as other lanes run while one waits.
#define PREFETCH(object) (void)0
#endif

#ifndef LOAD_WIDE
/// Assignments between a variable and global memory, for large structs that a kernel moves often.
#define LOAD_WIDE(variable, pointer) ((variable) = *(pointer))
#define STORE_WIDE(pointer, variable) (*(pointer) = (variable))
#endif

/// AT_ONCE(a = fe_mul(…), b = fe_sqr(…), …) makes two to four products, none of which is a factor of another; an
/// fe_mul_add counts twice. Here they are made in turn, and in quads.h side by side.
#define AT_ONCE (void)
/// Stands between reading memory and overwriting it, in a kernel that is also built in quads.
#define QUAD_BARRIER() (void)0

/// Where a kernel's invocation stands in its launch. The group size is a power of two, and may be 1.
typedef struct {
    u32 index;  ///< within the group
    u32 group;
    u32 group_size;
    u32 groups;
} Lane;

FN u32 lane_number(Lane lane) { return lane.group * lane.group_size + lane.index; }
FN u32 lane_count(Lane lane) { return lane.groups * lane.group_size; }

// Links of portable carry chains. Each returns the low limb of a + b + carry, a − b − borrow or a·b + c + carry, and
// leaves the rest in its last argument.

FN u32 add_carry_32(u32 a, u32 b, PRIVATE u32* carry) {
    const u64 sum = (u64)a + b + *carry;
    *carry = (u32)(sum >> 32);
    return (u32)sum;
}

FN u32 sub_borrow_32(u32 a, u32 b, PRIVATE u32* borrow) {
    const u64 difference = (u64)a - b - *borrow;
    *borrow = (u32)(difference >> 63);
    return (u32)difference;
}

FN u32 mul_carry_32(u32 a, u32 b, u32 c, PRIVATE u32* carry) {
    const u64 sum = (u64)a * b + c + *carry;
    *carry = (u32)(sum >> 32);
    return (u32)sum;
}

FN u64 add_carry_64(u64 a, u64 b, PRIVATE u64* carry) {
    const u64 partial = a + b, sum = partial + *carry;
    *carry = (u64)(partial < a) + (u64)(sum < partial);
    return sum;
}

FN u64 sub_borrow_64(u64 a, u64 b, PRIVATE u64* borrow) {
    const u64 partial = a - b, difference = partial - *borrow;
    *borrow = (u64)(a < b) + (u64)(partial < *borrow);
    return difference;
}

FN u64 mul_carry_64(u64 a, u64 b, u64 c, PRIVATE u64* carry) {
    const u64 low = add_carry_64(a * b, c, carry);
    *carry += mul_high_64(a, b);
    return low;
}
