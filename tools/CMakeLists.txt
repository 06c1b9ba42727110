add_library(secant_tools INTERFACE)
target_include_directories(secant_tools INTERFACE .)
target_link_libraries(secant_tools INTERFACE secant_text)

add_subdirectory(audit)
add_subdirectory(cli)
secant_reuse_precompiled(secant_headers ${CMAKE_CURRENT_SOURCE_DIR})
