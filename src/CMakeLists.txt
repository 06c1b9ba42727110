# Makes the static library secant_<name> of the .cpp files in and below this folder, or else of SOURCES. The other
# arguments name the layers that it uses. "<name>.modules.hpp" declares the modules that are added to it.
function(secant_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES")
    if(NOT arg_SOURCES)
        file(GLOB_RECURSE arg_SOURCES CONFIGURE_DEPENDS *.cpp)
    endif()
    add_library(secant_${name} STATIC ${arg_SOURCES})
    list(TRANSFORM arg_UNPARSED_ARGUMENTS PREPEND secant_)
    target_link_libraries(secant_${name} PUBLIC ${arg_UNPARSED_ARGUMENTS})
    file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/generated/${name}.modules.hpp CONTENT "#pragma once
#include \"runtime/family.hpp\"
namespace secant::modules {\n$<JOIN:$<TARGET_PROPERTY:secant_${name},SECANT_MODULES>,$<SEMICOLON>\n>$<SEMICOLON>\n}\n")
    set_property(GLOBAL APPEND PROPERTY SECANT_LAYERS secant_${name})
endfunction()

# Each folder depends only on those before it. field/ has no code but kernel text and headers.
foreach(folder text device codegen runtime ec hash poly ntt msm pairing protocols api compat)
    add_subdirectory(${folder})
endforeach()

secant_precompile(secant_headers)
secant_reuse_precompiled(secant_headers ${CMAKE_CURRENT_SOURCE_DIR})
