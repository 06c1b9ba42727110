secant_add_test(install TOGETHER install_test.cpp)
target_compile_definitions(test_install PRIVATE SECANT_SOURCE="${PROJECT_SOURCE_DIR}" SECANT_BUILD="${PROJECT_BINARY_DIR}")
add_dependencies(test_install secant_products)

# Only so that the linter knows how to compile them.
add_library(install_client OBJECT EXCLUDE_FROM_ALL client/client.c)
target_link_libraries(install_client PRIVATE secant)
add_library(install_node OBJECT EXCLUDE_FROM_ALL libbitcoin/node.cpp)
target_link_libraries(install_node PRIVATE ufsecp)
target_compile_definitions(install_node PRIVATE WITH_ULTRAFAST)
