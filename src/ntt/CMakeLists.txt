secant_add_layer(ntt ec)
secant_add_curve_modules(secant_ntt ntt_scalars FILE ntt/scalars.h INLINE WIDE ntt/wide/scalars.h)
secant_add_curve_modules(secant_ntt ntt_points FILE ntt/points.h WIDE ec/wide/variable_base.h WIDE_CURVES bls12-381 bn254)
