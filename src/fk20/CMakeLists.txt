add_library(secant_fk20 STATIC circulant.cpp codec.cpp known_answers.cpp prover.cpp run.cpp stages.cpp)
target_link_libraries(secant_fk20 PUBLIC secant_ntt secant_pairing)
secant_add_curve_modules(secant_fk20 fk20_steps FILE fk20/steps.h CURVES bls12-381 bn254)
secant_add_curve_modules(secant_fk20 fk20_sums FILE fk20/sums.h INLINE CURVES bls12-381 bn254)
