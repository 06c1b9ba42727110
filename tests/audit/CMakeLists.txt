secant_add_test(audit audit_test.cpp ${PROJECT_SOURCE_DIR}/src/cli/hex.cpp)
target_link_libraries(test_audit PRIVATE secant_audit_trial nlohmann_json::nlohmann_json)
add_dependencies(test_audit secant_command)
