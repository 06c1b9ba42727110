secant_add_test(msm INTERNAL
    command_test.cpp group_oracle.cpp known_answers_test.cpp memory_test.cpp plan_test.cpp points_test.cpp
    published_test.cpp sums_test.cpp)
target_link_libraries(test_msm PRIVATE secant_msm nlohmann_json::nlohmann_json)
add_dependencies(test_msm secant_command)
set_source_files_properties(group_oracle.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)

file(GLOB curve_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/curves/*.toml ${PROJECT_SOURCE_DIR}/tests/curves/*.toml)
foreach(file IN LISTS curve_files)
    cmake_path(GET file FILENAME name)
    configure_file(${file} ${PROJECT_BINARY_DIR}/test-bin/curves/${name} COPYONLY)
endforeach()
