// Pippenger's buckets in one launch, for users who run it from a host of their own. docs/generator.md has that host.

/// The n terms are cut into `shares` runs. Lane s·windows + w writes, to its own place in `sums`, Σ digit·base over run
/// s, where the digit is the `width` bits (fewer in the last window) below the w·width highest of the scalar's
/// 32·fr_words. `buckets` is scratch: 2^width − 1 points for each of those lanes.
KERNEL void point_multiexp(Lane lane, GLOBAL const Affine* bases, GLOBAL Jacobian* buckets, GLOBAL Jacobian* sums,
                           GLOBAL const FrInt* scalars, u32 n, u32 shares, u32 windows, u32 width) {
    const u32 number = lane_number(lane), skip = number % windows * width;
    if (number >= shares * windows) return;
    const u32 left = skip < 32 * fr_words ? 32 * fr_words - skip : 0, bits = width < left ? width : left;
    const u32 count = (1U << width) - 1;
    buckets += (u64)number * count;
    for (u32 i = 0; i < count; i++) buckets[i] = point_infinity();

    const u64 length = ((u64)n + shares - 1) / shares, first = number / windows * length;
    for (u64 i = first; i < first + length && i < n; i++) {
        const u32 digit = fr_int_top_bits(scalars[i], skip, bits);
        if (digit != 0) buckets[digit - 1] = point_add_affine_var(buckets[digit - 1], bases[i]);
    }

    Jacobian running = point_infinity(), sum = running;
    for (u32 i = count; i-- > 0;) {
        running = point_add_outline_var(running, buckets[i]);
        sum = point_add_outline_var(sum, running);
    }
    sums[number] = sum;
}
