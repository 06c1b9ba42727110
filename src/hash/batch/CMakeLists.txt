add_library(secant_hash_batch STATIC engine.cpp known_answers.cpp)
target_link_libraries(secant_hash_batch PUBLIC secant_device)
secant_add_module(secant_hash_batch hashes FILE hash/batch/hashes.h)
secant_add_kernel_header(secant_hash_batch hash/batch/hashes.h)
