secant_add_test(api
    arguments_test.cpp buffer_test.cpp calls_test.cpp host_test.cpp lifetime_test.cpp linking_test.cpp process_test.cpp
    sizes_test.cpp)
target_link_libraries(test_api PRIVATE test_group_oracle test_ntt_reference)

foreach(library secant secant_static)
    add_executable(neighbours_${library} neighbours.c)
    target_link_libraries(neighbours_${library} PRIVATE ${library} ${SECP256K1_LIBRARY} ${CRYPTO_LIBRARY})
    target_compile_options(neighbours_${library} PRIVATE -pedantic-errors)
    set_target_properties(neighbours_${library} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF C_VISIBILITY_PRESET default
        ENABLE_EXPORTS ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
    add_dependencies(test_api neighbours_${library})
endforeach()
add_dependencies(test_api secant_command)
