secant_add_test(kzg TOGETHER blobs_test.cpp cells_test.cpp)
secant_add_test(kzg_inputs command_test.cpp setup_test.cpp)
target_link_libraries(test_kzg_inputs PRIVATE nlohmann_json::nlohmann_json)
add_dependencies(test_kzg_inputs secant_command)
