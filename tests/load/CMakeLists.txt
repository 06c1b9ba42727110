add_library(test_workload STATIC workload.cpp)
target_compile_options(test_workload PRIVATE -O0)
target_link_libraries(test_workload PUBLIC test_support secant_audit_trial secant_cli)

secant_add_test(load full_device_test.cpp load_test.cpp)
target_link_libraries(test_load PRIVATE test_workload)
