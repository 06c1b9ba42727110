include(${PROJECT_SOURCE_DIR}/cmake/TrustedSetup.cmake)
secant_embed_trusted_setup(${PROJECT_BINARY_DIR}/generated/kzg/mainnet.cpp)

add_library(secant_kzg STATIC
    cells.cpp kit.cpp known_answers.cpp openings.cpp proofs.cpp setup.cpp setup_file.cpp verify.cpp
    ${PROJECT_BINARY_DIR}/generated/kzg/mainnet.cpp)
target_link_libraries(secant_kzg PUBLIC secant_fk20)
secant_add_curve_modules(secant_kzg kzg_blobs FILE kzg/blobs.h CURVES bls12-381)
