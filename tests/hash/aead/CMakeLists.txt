add_executable(undefined_aead_keys undefined_keys.cpp)
target_link_libraries(undefined_aead_keys PRIVATE secant)
target_compile_options(undefined_aead_keys PRIVATE -O0)
set_target_properties(undefined_aead_keys PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

secant_add_test(aead aead_test.cpp constant_time_test.cpp)
target_link_libraries(test_aead PRIVATE test_secp256k1_oracle nlohmann_json::nlohmann_json ${CRYPTO_LIBRARY})
add_dependencies(test_aead undefined_aead_keys)
