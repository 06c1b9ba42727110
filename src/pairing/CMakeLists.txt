secant_add_layer(pairing ec)
secant_add_curve_modules(secant_pairing pairing_ate FILE pairing/ate.h G2_ONLY INLINE_ON_CPU CURVES bls12-377 bls12-381 bn254
    WIDE pairing/wide/ate.h)
