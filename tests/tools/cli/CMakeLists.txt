secant_add_test(cli chunks_test.cpp ethereum_test.cpp forms_test.cpp kzg_test.cpp limits_test.cpp msm_test.cpp ntt_test.cpp
    peers_test.cpp process_test.cpp published_test.cpp scan_test.cpp tables_test.cpp)
target_link_libraries(test_cli PRIVATE secant_cli test_group_oracle test_ntt_reference test_secrets_reference)
target_compile_definitions(test_cli PRIVATE SECANT_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
add_dependencies(test_cli ckzg mock_opencl prover rapidsnark secant_command ufsecp)
