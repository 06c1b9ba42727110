secant_add_test(ufsecp polynomial_test.cpp ufsecp_test.cpp)
target_compile_definitions(test_ufsecp PRIVATE UFSECP_HEADERS="${PROJECT_SOURCE_DIR}/src/compat/ufsecp/include/ufsecp")
target_link_libraries(test_ufsecp PRIVATE secant::ufsecp test_secp256k1_oracle nlohmann_json::nlohmann_json ${CRYPTO_LIBRARY})
