add_library(secant_secp256k1_sums STATIC schnorr_sum.cpp schnorr_sums.cpp terms.cpp)
target_link_libraries(secant_secp256k1_sums PUBLIC secant_secp256k1 secant_msm secant_poly)
secant_add_module(secant_secp256k1_sums secp256k1_schnorr_terms FILE secp256k1/sums/schnorr_terms.h
    CURVE ${PROJECT_SOURCE_DIR}/curves/secp256k1.toml INLINE)
secant_add_kernel_header(secant_secp256k1_sums secp256k1/sums/schnorr_terms.h)
