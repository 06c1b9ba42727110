# A tarball, and a Debian package for each component.
set(SECANT_MAINTAINER "The Secant project <secant@localhost.localdomain>" CACHE STRING
    "The name and address in the Debian packages")

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT ${SECANT_MAINTAINER})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME secant-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Elliptic-curve work in batches, on GPUs")
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL secant ckzg rapidsnark ufsecp)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_SECANT_PACKAGE_NAME secant)
set(CPACK_DEBIAN_SECANT_DESCRIPTION "The library, its headers and the secant command.")
set(CPACK_DEBIAN_CKZG_DESCRIPTION "libckzg, in place of c-kzg-4844.")
set(CPACK_DEBIAN_RAPIDSNARK_DESCRIPTION "librapidsnark and its commands, in place of rapidsnark.")
set(CPACK_DEBIAN_UFSECP_DESCRIPTION "libufsecp, in place of the GPU library of UltrafastSecp256k1.")
foreach(component CKZG RAPIDSNARK UFSECP)
    set(CPACK_DEBIAN_${component}_PACKAGE_DEPENDS "secant (= ${PROJECT_VERSION})")
endforeach()
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})

# What Debian's policy asks of every package.
set(debian ${PROJECT_BINARY_DIR}/debian)
file(WRITE ${debian}/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${debian}/triggers)
file(READ LICENSE licence)
file(WRITE ${debian}/copyright "${licence}\nTHIRD_PARTY_NOTICES, beside this file, covers the software of others that is built in.\n")
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(component IN LISTS CPACK_COMPONENTS_ALL)
    string(REPLACE secant-secant secant package secant-${component})
    file(WRITE ${debian}/changelog
        "${package} (${PROJECT_VERSION}) unstable; urgency=medium\n\n  * See CHANGELOG.md, in the package secant.\n\n"
        " -- ${SECANT_MAINTAINER}  ${date}\n")
    file(MAKE_DIRECTORY ${debian}/${package})
    execute_process(COMMAND gzip -9nc ${debian}/changelog OUTPUT_FILE ${debian}/${package}/changelog.gz)
    install(FILES ${debian}/copyright ${debian}/${package}/changelog.gz ${SECANT_NOTICES}
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/${package} COMPONENT ${component})
endforeach()

include(CPack)
