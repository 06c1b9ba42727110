secant_add_layer(ec runtime)
secant_add_curve_modules(secant_ec ec_points FILE ec/points.h G2
    WIDE ec/wide/points.h ec/wide/subgroup.h ec/wide/variable_base.h ec/wide/fixed_base.h WIDE_CURVES bls12-381 bn254)
secant_add_curve_modules(secant_ec ec_codec FILE ec/codec.h G2 CURVES bls12-377 bls12-381 bn254
    WIDE field/wide/steps.h ec/wide/subgroup.h)
secant_add_curve_modules(secant_ec ec_sums FILE ec/sums.h G2 INLINE_ON_CPU CURVES bls12-381 WIDE ec/wide/sums.h)
secant_add_kernel_header(secant_ec ec/fixed_base_table.h)
