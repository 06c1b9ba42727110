secant_add_test(hash INTERNAL batch_test.cpp hash_test.cpp)
secant_add_module(test_hash test_hashes FILE hash/hash_kernels.h)
secant_add_kernel_header(test_hash hash/hash_kernels.h)
target_link_libraries(test_hash PRIVATE secant_hash ${CRYPTO_LIBRARY})

add_subdirectory(aead)
