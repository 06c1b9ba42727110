add_library(secant_secp256k1_scan STATIC engine.cpp marks.cpp payments.cpp scanner.cpp segment.cpp tweaks.cpp wallet.cpp)
target_link_libraries(secant_secp256k1_scan PUBLIC secant_secp256k1_keys)
secant_add_module(secant_secp256k1_scan secp256k1_scan FILE secp256k1/scan/scan.h
    CURVE ${PROJECT_SOURCE_DIR}/curves/secp256k1.toml INLINE_ON_CPU)
secant_add_kernel_header(secant_secp256k1_scan secp256k1/scan/scan.h)
