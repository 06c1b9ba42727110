set(entries "")
foreach(curve IN LISTS SECANT_BUILT_IN_CURVES)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/curves/${curve}.toml)
    file(READ ${PROJECT_SOURCE_DIR}/curves/${curve}.toml toml)
    string(APPEND entries "{\"${curve}\", R\"toml(${toml})toml\"},\n")
endforeach()
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/generated/curves/built_in.hpp CONTENT
"#pragma once
#include <string_view>
namespace secant::curves {
struct BuiltIn { std::string_view name, toml; };
inline constexpr BuiltIn built_in[] = {\n${entries}};
}\n")

file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.h ${PROJECT_SOURCE_DIR}/curves/*.toml)
set(kernel_files ${PROJECT_BINARY_DIR}/generated/curves/kernel_files.hpp)
add_custom_command(OUTPUT ${kernel_files}
    COMMAND secant-codegen library output=${kernel_files} library=${PROJECT_SOURCE_DIR}/src curves=${PROJECT_SOURCE_DIR}/curves
    DEPENDS secant-codegen ${inputs} VERBATIM)

add_library(secant_curves STATIC catalog.cpp compiled.cpp device_check.cpp kernel_library.cpp known_answers.cpp modules.cpp ${kernel_files})
target_link_libraries(secant_curves PUBLIC secant_codegen secant_device)
secant_add_module(secant_curves device_check FILE curves/device_check.h CURVE ${PROJECT_SOURCE_DIR}/curves/bn254.toml)
secant_add_kernel_header(secant_curves curves/device_check.h)
