secant_add_test(api calls_test.cpp linking_test.cpp machine_test.cpp)

foreach(library secant secant_static)
    add_executable(neighbours_${library} neighbours.c)
    target_link_libraries(neighbours_${library} PRIVATE ${library} ${SECP256K1_LIBRARY} ${CRYPTO_LIBRARY})
    target_compile_options(neighbours_${library} PRIVATE -pedantic-errors)
    set_target_properties(neighbours_${library} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF C_VISIBILITY_PRESET default
        ENABLE_EXPORTS ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
    add_dependencies(test_api neighbours_${library})
endforeach()
add_dependencies(test_api secant_command)
