secant_add_test(msm INTERNAL
    known_answers_test.cpp memory_test.cpp plan_test.cpp points_test.cpp
    published_test.cpp sums_test.cpp)
target_link_libraries(test_msm PRIVATE secant_msm test_group_oracle nlohmann_json::nlohmann_json)

add_library(test_group_oracle STATIC group_oracle.cpp)
target_link_libraries(test_group_oracle PUBLIC test_support)

file(GLOB curve_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/curves/*.toml ${PROJECT_SOURCE_DIR}/tests/curves/*.toml)
foreach(file IN LISTS curve_files)
    cmake_path(GET file FILENAME name)
    configure_file(${file} ${PROJECT_BINARY_DIR}/test-bin/curves/${name} COPYONLY)
endforeach()
