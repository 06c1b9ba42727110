secant_add_layer(ntt ec)
secant_add_curve_modules(secant_ntt ntt_scalars FILE ntt/scalars.h INLINE)
secant_add_curve_modules(secant_ntt ntt_points FILE ntt/points.h)
