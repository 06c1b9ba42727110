add_library(test_secp256k1_oracle STATIC oracle.cpp)
target_link_libraries(test_secp256k1_oracle PUBLIC test_support ${SECP256K1_LIBRARY})
file(READ ${PROJECT_SOURCE_DIR}/curves/secp256k1.toml toml)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/generated/tests/secp256k1_toml.hpp CONTENT "inline constexpr const char* secp256k1_toml = R\"(${toml})\";\n")

secant_add_test(secp256k1 differential_test.cpp recover_test.cpp schnorr_sums_test.cpp verify_test.cpp)
target_link_libraries(test_secp256k1 PRIVATE test_secp256k1_oracle)

add_subdirectory(secrets)
