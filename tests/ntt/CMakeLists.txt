secant_add_test(ntt buffer_test.cpp command_test.cpp points_test.cpp poly_test.cpp reference.cpp scalars_test.cpp)
set_source_files_properties(reference.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
target_compile_definitions(test_ntt PRIVATE SECANT_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
add_dependencies(test_ntt prover secant_command)
