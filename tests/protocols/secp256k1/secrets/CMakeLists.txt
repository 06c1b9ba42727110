add_library(test_secret_operations STATIC operations.cpp)
target_link_libraries(test_secret_operations PUBLIC secant)
target_include_directories(test_secret_operations PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_compile_options(test_secret_operations PRIVATE -O0)

# Programs that are no tests themselves: one is run under valgrind, and the other by hand on a quiet machine.
add_executable(undefined_secrets undefined_secrets.cpp)
add_executable(secret_timing timing.cpp)
foreach(program undefined_secrets secret_timing)
    target_link_libraries(${program} PRIVATE test_secret_operations)
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
endforeach()

add_library(test_secrets_reference STATIC reference.cpp)
target_link_libraries(test_secrets_reference PUBLIC test_secp256k1_oracle ${CRYPTO_LIBRARY})
