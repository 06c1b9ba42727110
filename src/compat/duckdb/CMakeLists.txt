# ufsecp.duckdb_extension, which only `make duckdb` builds. docs/frigate.md explains the settings.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()
set(SECANT_DUCKDB_VERSION 1.4.4 CACHE STRING "The one release of DuckDB that loads the extension")
set(SECANT_DUCKDB_LIBRARY "" CACHE STRING "That release's C++ library, for a host that does not export its own")

set(package duckdb-${SECANT_DUCKDB_VERSION})
set(headers ${package}/external/duckdb/src/include)
add_custom_command(OUTPUT ${package}.unpacked
    COMMAND python3 -m pip download --quiet --no-deps --no-binary duckdb duckdb==${SECANT_DUCKDB_VERSION}
    COMMAND ${CMAKE_COMMAND} -E tar xf ${package}.tar.gz ${headers}
    COMMAND ${CMAKE_COMMAND} -E touch ${package}.unpacked
    COMMENT "Taking DuckDB's headers from its source package on PyPI" VERBATIM)
add_custom_target(duckdb_headers DEPENDS ${package}.unpacked)

add_library(duckdb_functions MODULE EXCLUDE_FROM_ALL devices.cpp functions.cpp progress.cpp rows.cpp scan.cpp wallet.cpp)
add_dependencies(duckdb_functions duckdb_headers)
target_include_directories(duckdb_functions SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${headers})
target_compile_definitions(duckdb_functions PRIVATE NDEBUG)
target_link_libraries(duckdb_functions PRIVATE secant_static ${SECANT_DUCKDB_LIBRARY})
target_link_options(duckdb_functions PRIVATE -s LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

add_library(duckdb_loader MODULE EXCLUDE_FROM_ALL loader.cpp)
add_dependencies(duckdb_loader duckdb_functions)
set_target_properties(duckdb_functions duckdb_loader PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(functions ${CMAKE_CURRENT_BINARY_DIR}/libduckdb_functions.so)
set_source_files_properties(loader.cpp PROPERTIES OBJECT_DEPENDS ${functions} COMPILE_DEFINITIONS FUNCTIONS_FILE="${functions}")
target_link_libraries(duckdb_loader PRIVATE ${CMAKE_DL_LIBS})

set(extension ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/ufsecp.duckdb_extension)
add_custom_command(OUTPUT ${extension}
    COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/add_trailer.py $<TARGET_FILE:duckdb_loader> ${extension}
        ${CMAKE_SYSTEM_PROCESSOR} ${SECANT_DUCKDB_VERSION} ${PROJECT_VERSION}
    DEPENDS duckdb_loader add_trailer.py VERBATIM)
add_custom_target(duckdb_extension DEPENDS ${extension})
