add_library(secant_secp256k1 STATIC batches.cpp der.cpp engine.cpp known_answers.cpp)
target_link_libraries(secant_secp256k1 PUBLIC secant_algebra)

set(curve ${PROJECT_SOURCE_DIR}/curves/secp256k1.toml)
# With products inlined, the main loop is 56 KB and an H200 mostly waits for instructions. Calls give it 17% more
# signatures a second, but make a small batch 0.13 ms slower, so that has kernels of its own. A back end that compiles at
# run time does without them.
secant_add_module(secant_secp256k1 secp256k1_signatures FILE secp256k1/signatures.h CURVE ${curve} INLINE_ON_CPU)
secant_add_module(secant_secp256k1 secp256k1_few_signatures FILE secp256k1/signatures.h CURVE ${curve} INLINE CUDA_ONLY)
secant_add_module(secant_secp256k1 secp256k1_samples FILE secp256k1/samples.h CURVE ${curve})
secant_add_kernel_header(secant_secp256k1 secp256k1/signatures.h)
secant_add_kernel_header(secant_secp256k1 secp256k1/samples.h)

add_subdirectory(keys)
add_subdirectory(scan)
add_subdirectory(sums)
