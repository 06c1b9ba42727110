add_subdirectory(common)
add_subdirectory(audit)
add_subdirectory(bench)
add_subdirectory(cli)
secant_reuse_precompiled(secant_headers ${CMAKE_CURRENT_SOURCE_DIR})

# Nothing refers to a subcommand, which registers itself, so the command takes every object of the three programs.
add_executable(secant_command main.cpp)
# The linker keeps the first copy of a template, so the audit, which is not optimised, comes last.
foreach(program secant_cli secant_bench secant_audit)
    target_sources(secant_command PRIVATE $<TARGET_OBJECTS:${program}>)
    target_link_libraries(secant_command PRIVATE ${program})
endforeach()
target_link_libraries(secant_command PRIVATE secant)
set_target_properties(secant_command PROPERTIES OUTPUT_NAME secant)
secant_install_command(secant_command)
