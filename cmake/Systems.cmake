# What differs on macOS, and in a build for another processor.
set(SECANT_CODEGEN "" CACHE FILEPATH "In a cross build, the secant-codegen of a build for this machine")

if(APPLE)
    target_compile_options(secant_private INTERFACE
        "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-include ${PROJECT_SOURCE_DIR}/src/device/macos.hpp>")
endif()

# Links a shared library so that it exports only the global names of a version script, and is never unloaded: its
# threads outlive its contexts. Its imports are bound at once, as binding one later saves registers, with any secret in
# them, to the stack.
function(secant_export_only target script)
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${script})
    if(NOT APPLE)
        target_link_options(${target} PRIVATE LINKER:--version-script=${script} LINKER:--no-undefined LINKER:-z,nodelete
            LINKER:-z,now)
        return()
    endif()
    # macOS never unloads a library that has thread-local variables, as libsecant does.
    file(READ ${script} names)
    string(REGEX REPLACE ".*global:(.*)local:.*" "\\1" names "${names}")
    string(REGEX MATCHALL "[A-Za-z0-9_*]+" names "${names}")
    list(TRANSFORM names PREPEND LINKER:-exported_symbol,_)
    target_link_options(${target} PRIVATE ${names})
endfunction()
