# All but main(), so that tests can call the readers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp ../bench/*.cpp kzg/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main[.]cpp$")
set(commit ${PROJECT_BINARY_DIR}/generated/cli/commit.cpp)
add_library(secant_cli STATIC ${sources} ${commit})
target_link_libraries(secant_cli PUBLIC secant_tools ${CSV_LIBRARY})
set_source_files_properties(provenance.cpp ../bench/merge.cpp ../bench/report.cpp
    PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
add_custom_target(secant_commit BYPRODUCTS ${commit} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${commit}
        "-DTOOLKIT=${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}, ${SECANT_CUDA_TOOLKIT}" -P ${PROJECT_SOURCE_DIR}/cmake/Commit.cmake)

add_executable(secant_command main.cpp)
target_compile_options(secant_command PRIVATE -O1)  # it only reads the options
target_link_libraries(secant_command PRIVATE secant_audit secant)
set_target_properties(secant_command PROPERTIES OUTPUT_NAME secant)
secant_install_command(secant_command)
