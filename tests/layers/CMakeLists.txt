add_test(NAME Layers COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.py)
