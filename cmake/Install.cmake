# What `cmake --install` and CPack deliver. Each library is a component, and so a Debian package, of its own.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(SECANT_PACKAGE_FOLDER ${CMAKE_INSTALL_LIBDIR}/cmake/secant)
set(SECANT_ORIGIN "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>")

# Installs a library with its CMake target and pkg-config file. HEADERS is a folder whose content goes to the include
# folder. PC_LINES are further lines of the pkg-config file.
function(secant_install_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADERS;DESCRIPTION;CFLAGS;PC_LINES" "ALSO")
    set_target_properties(${target} PROPERTIES INSTALL_RPATH ${SECANT_ORIGIN})
    foreach(library ${target} ${arg_ALSO})
        target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${arg_HEADERS}>)
    endforeach()
    install(TARGETS ${target} ${arg_ALSO} EXPORT ${target}-targets COMPONENT ${target}
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT ${target}-targets NAMESPACE secant:: DESTINATION ${SECANT_PACKAGE_FOLDER} COMPONENT ${target})
    install(DIRECTORY ${arg_HEADERS}/ TYPE INCLUDE COMPONENT ${target})

    # One file is for use from the build folder. Both find their paths from their own place.
    get_target_property(version ${target} VERSION)
    set(template ${PROJECT_SOURCE_DIR}/cmake/library.pc.in)
    file(RELATIVE_PATH headers ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/pkgconfig ${arg_HEADERS})
    configure_file(${template} ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/pkgconfig/${target}.pc @ONLY)
    file(RELATIVE_PATH headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(${template} ${target}.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${target}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT ${target})
endfunction()

function(secant_install_command target)
    file(RELATIVE_PATH libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(${target} PROPERTIES INSTALL_RPATH ${SECANT_ORIGIN}/${libraries})
    install(TARGETS ${target} COMPONENT secant)
endfunction()

write_basic_package_version_file(secant-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/secant-config.cmake ${PROJECT_BINARY_DIR}/secant-config-version.cmake
    DESTINATION ${SECANT_PACKAGE_FOLDER} COMPONENT secant)
install(FILES CHANGELOG.md LICENSE README.md TYPE DOC COMPONENT secant)
install(DIRECTORY docs TYPE DOC COMPONENT secant)

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ DEB)
    set(CPACK_PACKAGE_CONTACT "The Secant project")
    set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
    set(CPACK_PACKAGE_FILE_NAME secant-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Elliptic-curve work in batches, on GPUs")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_COMPONENTS_ALL secant ckzg ufsecp)
    set(CPACK_DEB_COMPONENT_INSTALL ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION libs)
    set(CPACK_DEBIAN_SECANT_PACKAGE_NAME secant)
    set(CPACK_DEBIAN_SECANT_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_SECANT_DESCRIPTION "The library, its headers and the secant command.")
    set(CPACK_DEBIAN_CKZG_DESCRIPTION "libckzg, in place of c-kzg-4844.")
    set(CPACK_DEBIAN_UFSECP_DESCRIPTION "libufsecp, in place of the GPU library of UltrafastSecp256k1.")
    foreach(component CKZG UFSECP)
        set(CPACK_DEBIAN_${component}_PACKAGE_DEPENDS "secant (= ${PROJECT_VERSION})")
    endforeach()
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    include(CPack)
endif()
