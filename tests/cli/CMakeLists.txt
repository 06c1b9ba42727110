secant_add_test(cli limits_test.cpp published_test.cpp tables_test.cpp)
target_link_libraries(test_cli PRIVATE test_secp256k1_oracle secant_cli)
add_dependencies(test_cli secant_command)
