secant_add_test(proofs bench_test.cpp frost_test.cpp keys_test.cpp logarithms_test.cpp range_test.cpp)
target_link_libraries(test_proofs PRIVATE test_secp256k1_oracle nlohmann_json::nlohmann_json ${CRYPTO_LIBRARY})
add_dependencies(test_proofs secant_command)
