file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(secant_bench STATIC ${sources})
target_link_libraries(secant_bench PUBLIC secant_tools)
set_source_files_properties(merge.cpp report.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
