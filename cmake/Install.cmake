# What `cmake --install` delivers. Each library is a component of its own.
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
install(FILES CHANGELOG.md LICENSE README.md ${SECANT_NOTICES} TYPE DOC COMPONENT secant)
install(DIRECTORY docs TYPE DOC COMPONENT secant)
