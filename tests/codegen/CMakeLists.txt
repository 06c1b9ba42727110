add_library(test_ptx_interpreter STATIC ptx_interpreter.cpp)
target_include_directories(test_ptx_interpreter PRIVATE ..)
secant_add_test(codegen arithmetic_test.cpp catalog_test.cpp glv_digits_test.cpp input_test.cpp wide_test.cpp)
target_link_libraries(test_codegen PRIVATE secant_codegen test_ptx_interpreter)

add_subdirectory(user)
