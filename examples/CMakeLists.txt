# Built with the tests, which run it.
add_executable(prover prover.cpp)
target_link_libraries(prover PRIVATE secant)
set_target_properties(prover PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
