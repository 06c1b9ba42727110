add_library(test_ptx_machine STATIC ptx_machine.cpp)
target_include_directories(test_ptx_machine PRIVATE ..)
secant_add_test(codegen arithmetic_test.cpp input_test.cpp)
target_link_libraries(test_codegen PRIVATE secant_codegen test_ptx_machine)
