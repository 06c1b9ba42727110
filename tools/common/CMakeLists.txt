set(commit ${PROJECT_BINARY_DIR}/generated/tools/commit.cpp)
add_custom_target(secant_commit BYPRODUCTS ${commit} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${commit}
        "-DTOOLKIT=${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}, ${SECANT_CUDA_TOOLKIT}" -P ${PROJECT_SOURCE_DIR}/cmake/Commit.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(secant_tools STATIC ${sources} ${commit})
target_include_directories(secant_tools PUBLIC ..)
target_link_libraries(secant_tools PUBLIC secant_text)
# These are slow to compile, and take no time to run.
set_source_files_properties(provenance.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(subcommand.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
# GCC vectorises its loops only so.
set_source_files_properties(hex.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
