secant_add_test(ufsecp libbitcoin_test.cpp polynomial_test.cpp ufsecp_test.cpp)
target_compile_definitions(test_ufsecp PRIVATE UFSECP_HEADERS="${PROJECT_SOURCE_DIR}/src/compat/ufsecp/include/ufsecp")
target_link_libraries(test_ufsecp PRIVATE secant::ufsecp test_secp256k1_oracle nlohmann_json::nlohmann_json ${CRYPTO_LIBRARY})

add_executable(libbitcoin_timing libbitcoin_timing.cpp)
target_include_directories(libbitcoin_timing PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(libbitcoin_timing PRIVATE secant secant::ufsecp)
set_target_properties(libbitcoin_timing PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
add_dependencies(test_ufsecp libbitcoin_timing)
