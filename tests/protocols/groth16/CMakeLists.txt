add_library(test_circuit STATIC circuit.cpp)
target_link_libraries(test_circuit PUBLIC test_support)
target_compile_options(test_circuit PRIVATE -O0)

secant_add_test(groth16_proofs TOGETHER prover_test.cpp)
target_link_libraries(test_groth16_proofs PRIVATE test_circuit nlohmann_json::nlohmann_json)

add_executable(undefined_blinding undefined_blinding.cpp)
target_link_libraries(undefined_blinding PRIVATE secant)
set_target_properties(undefined_blinding PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin ENABLE_EXPORTS ON)

secant_add_test(groth16 files_test.cpp leaks_test.cpp verifier_test.cpp)
target_link_libraries(test_groth16 PRIVATE test_circuit test_group_oracle nlohmann_json::nlohmann_json)
add_dependencies(test_groth16 ckzg rapidsnark secant_command undefined_blinding)
