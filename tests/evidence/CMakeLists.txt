add_test(NAME Evidence.Gate COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/gate_test.py)
set_tests_properties(Evidence.Gate PROPERTIES ENVIRONMENT SECANT_COMMAND=$<TARGET_FILE:secant_command>)
