# The generator proper, which the build runs too.
file(GLOB sources CONFIGURE_DEPENDS *.cpp limbs/*.cpp wide/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(catalog|kernel_library)[.]cpp$")
add_library(secant_generator STATIC ${sources})
target_link_libraries(secant_generator PUBLIC secant_text)
set_property(GLOBAL APPEND PROPERTY SECANT_LAYERS secant_generator)

if(SECANT_CODEGEN)
    add_executable(secant-codegen IMPORTED GLOBAL)
    set_target_properties(secant-codegen PROPERTIES IMPORTED_LOCATION ${SECANT_CODEGEN})
else()
    add_executable(secant-codegen tool/host_code.cpp tool/main.cpp)
    target_link_libraries(secant-codegen PRIVATE secant_generator ${ZSTD_LIBRARY})
    set_target_properties(secant-codegen PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

# What the library carries for it: the built-in curves, and the kernel files.
set(entries "")
foreach(curve IN LISTS SECANT_BUILT_IN_CURVES)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/curves/${curve}.toml)
    file(READ ${PROJECT_SOURCE_DIR}/curves/${curve}.toml toml)
    string(APPEND entries "{\"${curve}\", R\"toml(${toml})toml\"},\n")
endforeach()
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/generated/codegen/built_in.hpp CONTENT
"#pragma once
#include <string_view>
namespace secant::codegen {
struct BuiltIn { std::string_view name, toml; };
inline constexpr BuiltIn built_in[] = {\n${entries}};
}\n")

file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.h ${PROJECT_SOURCE_DIR}/curves/*.toml)
set(kernel_files ${PROJECT_BINARY_DIR}/generated/codegen/kernel_files.hpp)
add_custom_command(OUTPUT ${kernel_files}
    COMMAND secant-codegen library output=${kernel_files} library=${PROJECT_SOURCE_DIR}/src curves=${PROJECT_SOURCE_DIR}/curves
    DEPENDS secant-codegen ${inputs} VERBATIM)

secant_add_layer(codegen generator device SOURCES catalog.cpp kernel_library.cpp user/source.cpp ${kernel_files})
