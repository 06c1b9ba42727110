add_library(secant_secp256k1_keys STATIC batches.cpp engine.cpp known_answers.cpp)
target_link_libraries(secant_secp256k1_keys PUBLIC secant_algebra)
secant_add_module(secant_secp256k1_keys secp256k1_keys FILE secp256k1/keys/keys.h
    CURVE ${PROJECT_SOURCE_DIR}/curves/secp256k1.toml INLINE_ON_CPU)
secant_add_kernel_header(secant_secp256k1_keys secp256k1/keys/keys.h)
