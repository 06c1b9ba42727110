# A project that uses Secant: an installed one, or with FROM the sources in that folder.
cmake_minimum_required(VERSION 3.22)
project(client C)

if(FROM)
    include(FetchContent)
    FetchContent_Declare(secant SOURCE_DIR ${FROM})
    FetchContent_MakeAvailable(secant)
else()
    find_package(secant 0.1 REQUIRED COMPONENTS ckzg ufsecp)
endif()

add_executable(shared client.c)
target_link_libraries(shared PRIVATE secant::secant secant::ckzg secant::ufsecp)
add_executable(static client.c)
target_link_libraries(static PRIVATE secant::static)
