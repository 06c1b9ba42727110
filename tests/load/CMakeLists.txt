secant_add_test(load full_device_test.cpp load_test.cpp workload.cpp)
target_link_libraries(test_load PRIVATE secant_audit_trial secant_cli)
