add_executable(custom_kernel ${PROJECT_SOURCE_DIR}/examples/custom_kernel.cpp)
target_link_libraries(custom_kernel PRIVATE secant)
set_target_properties(custom_kernel PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

# The files that the tests read go into the program, which then runs without the source tree.
file(GLOB curve_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/curves/*.toml ${PROJECT_SOURCE_DIR}/examples/*.toml
    ${PROJECT_SOURCE_DIR}/tests/curves/*.toml)
set(entries "")
foreach(file IN LISTS curve_files ITEMS ${CMAKE_CURRENT_SOURCE_DIR}/law_kernels.h ${CMAKE_CURRENT_SOURCE_DIR}/metal_stdlib)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    get_filename_component(name ${file} NAME_WE)
    file(READ ${file} text)
    string(APPEND entries "{\"${name}\", R\"text(${text})text\"},\n")
endforeach()
list(JOIN SECANT_BUILT_IN_CURVES "\", \"" built_in)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/files.in
"#pragma once
#include <map>
#include <string>
namespace secant::test {
inline const std::map<std::string, std::string> files{\n${entries}};
inline constexpr const char* built_in_curves[] = {\"${built_in}\"};
}\n")
configure_file(${CMAKE_CURRENT_BINARY_DIR}/files.in ${PROJECT_BINARY_DIR}/generated/tests/codegen/user/files.hpp COPYONLY)

secant_add_test(generator INTERNAL cache_test.cpp laws_test.cpp program_test.cpp source_test.cpp)
target_compile_definitions(test_generator PRIVATE SECANT_CUDA_VERSION=${SECANT_CUDA_VERSION} SECANT_NVCC="${SECANT_NVCC}")
add_dependencies(test_generator custom_kernel secant_command)
