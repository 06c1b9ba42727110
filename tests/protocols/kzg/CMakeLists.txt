secant_add_test(kzg TOGETHER blobs_test.cpp cells_test.cpp)
secant_add_test(kzg_inputs setup_test.cpp)
target_link_libraries(test_kzg_inputs PRIVATE nlohmann_json::nlohmann_json)

add_subdirectory(fk20)
