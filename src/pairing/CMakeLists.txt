secant_add_layer(pairing ec)
secant_add_module(secant_pairing pairing_ate FILE pairing/ate.h CURVE ${PROJECT_SOURCE_DIR}/curves/bls12-381.toml
    G2 INLINE CPU_ONLY)
secant_add_kernel_header(secant_pairing pairing/ate.h)
