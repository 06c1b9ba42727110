// A transform over a prime field, for users who launch it from a host of their own. docs/generator.md has that host.

/// One pass of Stockham's transform of n elements with the root ω, from x to y. Its radix is D = 2^log_radix, and the
/// passes before it have covered 2^log_done. There are n/D groups of any size, each with D elements in `work`.
/// twiddles[j] is ω^(j·n/2^log_largest) for j < 2^(log_largest−1), where no pass has a larger log_radix; squares[i] is
/// ω^(2^i).
KERNEL void fe_radix_fft(Lane lane, GLOBAL const Fe* x, GLOBAL Fe* y, GLOBAL const Fe* twiddles,
                         GLOBAL const Fe* squares, SHARED Fe* work, u32 n, u32 log_done, u32 log_radix,
                         u32 log_largest) {
    const u32 radix = 1U << log_radix, stride = n >> log_radix, column = lane.group & ((1U << log_done) - 1);
    const Fe twist = fe_pow_lookup_var(squares, (stride >> log_done) * column),
             step = fe_pow_var(twist, lane.group_size);
    Fe factor = fe_pow_var(twist, lane.index);
    for (u32 i = lane.index; i < radix; i += lane.group_size, factor = fe_mul(factor, step))
        work[mirror_bits(i, log_radix)] = fe_mul(x[lane.group + i * stride], factor);

    for (u32 level = 0; level < log_radix; level++) {
        group_barrier();
        for (u32 i = lane.index; i < radix / 2; i += lane.group_size) {
            const u32 span = 1U << level, j = i & (span - 1), low = 2 * i - j;
            const Fe even = work[low], odd = fe_mul(work[low + span], twiddles[j << (log_largest - 1 - level)]);
            work[low] = fe_add(even, odd);
            work[low + span] = fe_sub(even, odd);
        }
    }
    group_barrier();
    for (u32 i = lane.index; i < radix; i += lane.group_size)
        y[((lane.group - column) << log_radix) + column + (i << log_done)] = work[i];
}

/// Multiplies each of n elements by *factor, a lane each.
KERNEL void fe_scale(Lane lane, GLOBAL Fe* elements, u32 n, GLOBAL const Fe* factor) {
    if (lane_number(lane) < n) elements[lane_number(lane)] = fe_mul(elements[lane_number(lane)], *factor);
}
