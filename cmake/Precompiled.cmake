# Parsing the standard headers is a fifth of a build's time, so it is done once.

# Makes `holder`, whose precompiled header other targets reuse. It has the usual headers, and those that follow.
function(secant_precompile holder)
    file(GENERATE OUTPUT ${holder}.cpp CONTENT "")
    add_library(${holder} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${holder}.cpp)
    target_link_libraries(${holder} PRIVATE secant_private)
    target_precompile_headers(${holder} PRIVATE <algorithm> <chrono> <filesystem> <fstream> <functional> <future> <map>
        <optional> <random> <set> <span> <sstream> <variant> <fmt/format.h> <boost/multiprecision/cpp_int.hpp> ${ARGN})
endfunction()

# For the static and object libraries of the folder and of all beneath it.
function(secant_reuse_precompiled holder folder)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(type ${target} TYPE)
        if(type MATCHES "STATIC_LIBRARY|OBJECT_LIBRARY" AND NOT target STREQUAL holder)
            target_precompile_headers(${target} REUSE_FROM ${holder})
        endif()
    endforeach()
    get_directory_property(folders DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(inner IN LISTS folders)
        secant_reuse_precompiled(${holder} ${inner})
    endforeach()
endfunction()
