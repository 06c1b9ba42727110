add_library(secant_primitives STATIC engine.cpp)
target_link_libraries(secant_primitives PUBLIC secant_device)

secant_add_module(secant_primitives secp256k1_primitives FILE primitives/apply.h
    CURVE ${PROJECT_SOURCE_DIR}/curves/secp256k1.toml)
secant_add_kernel_header(secant_primitives primitives/apply.h)
