# Every file in curves/ is a built-in curve.
file(GLOB SECANT_BUILT_IN_CURVES CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/curves ${PROJECT_SOURCE_DIR}/curves/*.toml)
list(TRANSFORM SECANT_BUILT_IN_CURVES REPLACE "\\.toml$" "")
set(SECANT_CURVES "" CACHE STRING "The built-in curves whose kernels are compiled into the library. By default all")

# Defines `const runtime::Family secant::modules::<family>`: a kernel file's module for each curve, and its kernel header.
#   FILE, INLINE, INLINE_ON_CPU, CPU_ONLY, QUADS, WIDE   as for secant_add_module
#   CURVES         the only curves that the file is for
#   WIDE_CURVES    the only curves that get the WIDE files, where they cost more time to compile than others repay
#   G2             also a module for the second group of each curve that has one
#   G2_ONLY        that module alone
#   LONG_ONLY      only the groups whose coordinates have more than 32 bytes
function(secant_add_curve_modules target family)
    cmake_parse_arguments(PARSE_ARGV 2 arg "INLINE;INLINE_ON_CPU;CPU_ONLY;QUADS;G2;G2_ONLY;LONG_ONLY" "FILE" "CURVES;WIDE;WIDE_CURVES")
    set(curves ${arg_CURVES})
    if(NOT curves)
        set(curves ${SECANT_CURVES})
    endif()
    if(NOT curves)
        set(curves ${SECANT_BUILT_IN_CURVES})
    endif()
    set(options "")
    foreach(option INLINE INLINE_ON_CPU CPU_ONLY QUADS)
        if(arg_${option})
            list(APPEND options ${option})
        endif()
    endforeach()
    set(declarations "")
    set(members "")
    set(count 0)
    foreach(curve IN LISTS curves)
        set(file ${PROJECT_SOURCE_DIR}/curves/${curve}.toml)
        file(STRINGS ${file} has_g2 REGEX "^[ \t]*u_squared")
        set(wide "")
        if(NOT arg_WIDE_CURVES OR curve IN_LIST arg_WIDE_CURVES)
            set(wide WIDE ${arg_WIDE})
        endif()
        set(groups g1)
        if(arg_G2_ONLY)
            set(groups g2)
        elseif(arg_G2 AND has_g2)
            list(APPEND groups g2)
        endif()
        if(arg_LONG_ONLY)
            # A decimal p that only looks long costs a module that is never used.
            file(STRINGS ${file} p REGEX "^[ \t]*p[ \t]*=")
            string(REGEX REPLACE "^[^\"']*[\"'](0x)?0*([0-9a-fA-F]*).*" "\\2" p "${p}")
            string(LENGTH "${p}" digits)
            if(digits LESS_EQUAL 64)
                list(REMOVE_ITEM groups g1)
            endif()
        endif()
        foreach(group IN LISTS groups)
            set(second "")
            if(group STREQUAL "g2")
                set(second G2)
            endif()
            string(MAKE_C_IDENTIFIER ${family}_${curve}_${group} name)
            secant_add_module(${target} ${name} FILE ${arg_FILE} CURVE ${file} ${options} ${second} ${wide})
            string(APPEND declarations "extern const device::ModuleImage ${name};\n")
            string(APPEND members "{\"${curve}\", codegen::Group::${group}, &${name}},\n")
            math(EXPR count "${count} + 1")
        endforeach()
    endforeach()
    set(source ${PROJECT_BINARY_DIR}/generated/modules/${family}.family.cpp)
    file(GENERATE OUTPUT ${source} CONTENT
"#include <array>
#include \"runtime/family.hpp\"
namespace secant::modules {
${declarations}static constexpr std::array<runtime::Family::Member, ${count}> members{{\n${members}}};
extern constinit const runtime::Family ${family}{\"${arg_FILE}\", $<BOOL:${arg_INLINE}>, members};
}\n")
    target_sources(${target} PRIVATE ${source})
    set_property(TARGET ${target} APPEND PROPERTY SECANT_MODULES "extern const runtime::Family ${family}")
    secant_add_kernel_header(${target} ${arg_FILE})
endfunction()
