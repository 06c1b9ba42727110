# find_package(secp256k1-fast) gives libufsecp as secp256k1::fastsecp256k1, which is what libbitcoin links.
include(CMakeFindDependencyMacro)
find_dependency(secant CONFIG COMPONENTS ufsecp PATHS ${CMAKE_CURRENT_LIST_DIR}/../secant NO_DEFAULT_PATH)

# libbitcoin calls the library only if WITH_ULTRAFAST is defined, which its own build switch does not do.
if(NOT TARGET secp256k1::fastsecp256k1)
    add_library(secp256k1::fastsecp256k1 INTERFACE IMPORTED)
    set_target_properties(secp256k1::fastsecp256k1 PROPERTIES
        INTERFACE_LINK_LIBRARIES secant::ufsecp INTERFACE_COMPILE_DEFINITIONS WITH_ULTRAFAST)
endif()
