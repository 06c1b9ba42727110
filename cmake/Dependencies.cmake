# Everything here is header-only or linked statically, so the binaries need only the C and C++ runtimes.
# scripts/setup.sh names the packages.
find_package(Threads REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(BOOST_INCLUDE_DIR boost/multiprecision/cpp_int.hpp REQUIRED)
find_path(CLI11_INCLUDE_DIR CLI/CLI.hpp REQUIRED)
find_path(FMT_INCLUDE_DIR fmt/format-inl.h REQUIRED)
find_path(OPENCL_INCLUDE_DIR CL/cl.h REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_library(ZSTD_LIBRARY libzstd.a REQUIRED)
find_library(CSV_LIBRARY libcsv.a REQUIRED)

# What all private code is compiled with.
add_library(secant_private INTERFACE)
target_include_directories(secant_private INTERFACE
    ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include ${PROJECT_BINARY_DIR}/generated)
target_include_directories(secant_private SYSTEM INTERFACE
    ${BOOST_INCLUDE_DIR} ${CLI11_INCLUDE_DIR} ${FMT_INCLUDE_DIR} ${OPENCL_INCLUDE_DIR} ${TOML_INCLUDE_DIR})
target_link_libraries(secant_private INTERFACE Threads::Threads ${CMAKE_DL_LIBS})
# Unique symbols could not be made local to the static library.
target_compile_options(secant_private INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-gnu-unique>)
