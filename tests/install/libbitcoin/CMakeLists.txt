# A project that looks for libufsecp as libbitcoin does.
cmake_minimum_required(VERSION 3.22)
project(node CXX)

find_package(secp256k1-fast 4.0.0.0 REQUIRED)

add_executable(node node.cpp)
target_compile_features(node PRIVATE cxx_std_20)
target_compile_options(node PRIVATE -Wall -Wextra -Werror)
target_link_libraries(node PRIVATE secp256k1::fastsecp256k1)
