// Powers in any field, for users' kernels.

OUTLINE Fe fe_pow_product(Fe a, Fe b) { return fe_mul(a, b); }

FN Fe fe_pow_var(Fe base, u64 exponent) {
    Fe power = fe_one();
    for (; exponent != 0; exponent >>= 1, base = fe_pow_product(base, base))
        if ((exponent & 1) != 0) power = fe_pow_product(power, base);
    return power;
}

/// base^exponent, where squares[i] is base^(2^i).
FN Fe fe_pow_lookup_var(GLOBAL const Fe* squares, u64 exponent) {
    Fe power = fe_one();
    for (u32 i = 0; exponent != 0; exponent >>= 1, i++)
        if ((exponent & 1) != 0) power = fe_pow_product(power, squares[i]);
    return power;
}
