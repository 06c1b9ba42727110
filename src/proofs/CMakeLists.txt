add_library(secant_proofs STATIC frost.cpp items.cpp key_sum.cpp kit.cpp known_answers.cpp range.cpp)
target_link_libraries(secant_proofs PUBLIC secant_secp256k1_sums)

set(curve ${PROJECT_SOURCE_DIR}/curves/secp256k1.toml)
secant_add_module(secant_proofs proof_tasks FILE proofs/tasks.h CURVE ${curve} INLINE_ON_CPU)
secant_add_module(secant_proofs proof_samples FILE proofs/samples.h CURVE ${curve})
secant_add_kernel_header(secant_proofs proofs/tasks.h)
secant_add_kernel_header(secant_proofs proofs/samples.h)
