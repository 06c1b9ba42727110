add_library(secant_secp256k1 STATIC batches.cpp der.cpp engine.cpp known_answers.cpp)
target_link_libraries(secant_secp256k1 PUBLIC secant_algebra)

set(curve ${PROJECT_SOURCE_DIR}/curves/secp256k1.toml)
secant_add_module(secant_secp256k1 secp256k1_signatures FILE secp256k1/signatures.h CURVE ${curve} INLINE)
secant_add_module(secant_secp256k1 secp256k1_samples FILE secp256k1/samples.h CURVE ${curve})
secant_add_kernel_header(secant_secp256k1 secp256k1/signatures.h)
secant_add_kernel_header(secant_secp256k1 secp256k1/samples.h)
