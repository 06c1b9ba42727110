secant_add_test(ckzg ckzg_test.cpp)
target_link_libraries(test_ckzg PRIVATE ckzg ${CRYPTO_LIBRARY})

add_executable(ckzg_client client.c)
target_link_libraries(ckzg_client PRIVATE ckzg Threads::Threads)
target_compile_options(ckzg_client PRIVATE -pedantic-errors)
set_target_properties(ckzg_client PROPERTIES C_STANDARD 99 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
add_dependencies(test_ckzg ckzg_client mock_opencl)
