secant_add_test(secrets bip32_test.cpp bip352_test.cpp keys_test.cpp reference.cpp scanner_test.cpp)
target_link_libraries(test_secrets PRIVATE test_secp256k1_oracle nlohmann_json::nlohmann_json ${CRYPTO_LIBRARY})
