add_library(ufsecp SHARED
    aead.cpp call.cpp devices.cpp hashes.cpp keys.cpp libbitcoin.cpp proofs.cpp scan.cpp signatures.cpp strings.cpp)
add_library(secant::ufsecp ALIAS ufsecp)
target_include_directories(ufsecp PRIVATE include)
target_link_libraries(ufsecp PRIVATE secant secant_private)
secant_add_module(ufsecp ufsecp_polynomial FILE compat/ufsecp/polynomial/check.h
    CURVE ${PROJECT_SOURCE_DIR}/curves/secp256k1.toml INLINE_ON_CPU)
secant_add_kernel_header(ufsecp compat/ufsecp/polynomial/check.h)
target_compile_definitions(ufsecp PRIVATE SECANT_VERSION="${PROJECT_VERSION}"
    SECANT_HAS_CUDA=$<BOOL:${SECANT_CUDA_VERSION}> SECANT_HAS_METAL=$<BOOL:${APPLE}>)
secant_export_only(ufsecp ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(ufsecp PROPERTIES VERSION 4.5.0 SOVERSION 4)
secant_install_library(ufsecp HEADERS ${CMAKE_CURRENT_SOURCE_DIR}/include CFLAGS "-I\${includedir}/ufsecp"
    DESCRIPTION "The GPU interface of UltrafastSecp256k1, served by Secant")

# The names under which libbitcoin's build looks for it.
set(fast_folder ${CMAKE_INSTALL_LIBDIR}/cmake/secp256k1-fast)
write_basic_package_version_file(secp256k1-fast-config-version.cmake VERSION 4.5.0 COMPATIBILITY SameMajorVersion)
install(FILES packages/secp256k1-fast-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/secp256k1-fast-config-version.cmake
    DESTINATION ${fast_folder} COMPONENT ufsecp)
configure_file(packages/secp256k1-fast.pc ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/pkgconfig/secp256k1-fast.pc COPYONLY)
install(FILES packages/secp256k1-fast.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT ufsecp)
