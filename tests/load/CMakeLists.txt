secant_add_test(load load_test.cpp workload.cpp)
target_link_libraries(test_load PRIVATE secant_audit_trial secant_cli)
