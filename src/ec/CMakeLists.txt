secant_add_layer(ec runtime)
secant_add_curve_modules(secant_ec ec_points FILE ec/points.h G2)
secant_add_curve_modules(secant_ec ec_codec FILE ec/codec.h G2 CURVES bls12-377 bls12-381 bn254)
secant_add_kernel_header(secant_ec ec/fixed_base_table.h)
