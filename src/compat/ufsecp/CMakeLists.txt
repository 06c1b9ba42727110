add_library(ufsecp SHARED
    aead.cpp call.cpp devices.cpp hashes.cpp keys.cpp proofs.cpp scan.cpp signatures.cpp strings.cpp)
add_library(ufsecp::ufsecp ALIAS ufsecp)
target_include_directories(ufsecp PUBLIC include)
target_link_libraries(ufsecp PRIVATE secant)
target_compile_definitions(ufsecp PRIVATE SECANT_HAS_CUDA=$<BOOL:${SECANT_CUDA_VERSION}> SECANT_HAS_METAL=$<BOOL:${APPLE}>)
secant_export_only(ufsecp ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(ufsecp PROPERTIES VERSION 4.5.0 SOVERSION 4)

# Programs find their compiler flags here, with PKG_CONFIG_PATH=build/lib/pkgconfig.
file(RELATIVE_PATH headers ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/pkgconfig ${CMAKE_CURRENT_SOURCE_DIR}/include)
configure_file(ufsecp.pc.in ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/pkgconfig/ufsecp.pc @ONLY)
