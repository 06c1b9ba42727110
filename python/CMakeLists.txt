# The native parts of the wheel: the extension module, the libraries under it, and the command.
cmake_minimum_required(VERSION 3.22)
project(secant_python LANGUAGES C CXX)

set(SECANT_PREFIX "" CACHE PATH "Where a Secant of the same version is installed, to pack it instead of compiling one")

if(SECANT_PREFIX)
    find_package(secant ${SKBUILD_PROJECT_VERSION} EXACT REQUIRED COMPONENTS ckzg PATHS ${SECANT_PREFIX} NO_DEFAULT_PATH)
    set(command ${SECANT_PREFIX}/bin/secant)
    set(notices ${SECANT_PREFIX}/share/doc/secant/THIRD_PARTY_NOTICES)
    # The command looks for the libraries in the same place, relative to itself, as in that prefix.
    file(RELATIVE_PATH libraries ${SECANT_PREFIX} ${secant_DIR}/../..)
else()
    set(libraries lib)
    set(CMAKE_INSTALL_LIBDIR ${libraries})
    set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)  # since the files are packed as they are built
    add_subdirectory(.. secant EXCLUDE_FROM_ALL)
    add_custom_target(command ALL DEPENDS secant_command)
    set(command $<TARGET_FILE:secant_command>)
    set(notices ${secant_BINARY_DIR}/THIRD_PARTY_NOTICES)
endif()

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
nanobind_add_module(_native NB_SUPPRESS_WARNINGS src/call.cpp src/ethereum.cpp src/groth16.cpp src/module.cpp)
target_compile_features(_native PRIVATE cxx_std_20)
target_compile_options(_native PRIVATE -Wall -Wextra -Wshadow)
target_link_libraries(_native PRIVATE secant::secant secant::ckzg)
set_target_properties(_native PROPERTIES INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${libraries})

install(TARGETS _native DESTINATION secant)
install(PROGRAMS ${command} DESTINATION secant/bin)
foreach(library secant::secant secant::ckzg)  # a wheel cannot hold links
    install(PROGRAMS $<TARGET_FILE:${library}> DESTINATION secant/${libraries} RENAME $<TARGET_SONAME_FILE_NAME:${library}>)
endforeach()

# The extension module adds nanobind, and the hash map that comes with it.
file(GLOB licence ${NB_DIR}/../nanobind-*.dist-info/licenses/LICENSE)
file(READ ${notices} library_notices)
file(READ ${licence} nanobind_notice)
file(READ ${NB_DIR}/ext/robin_map/include/tsl/robin_map.h header)
string(REGEX MATCH "^/[*][*][^#]*[*]/" map_notice "${header}")
file(WRITE ${PROJECT_BINARY_DIR}/THIRD_PARTY_NOTICES
    "${library_notices}\nnanobind\n\n${nanobind_notice}\nrobin-map\n\n${map_notice}\n")
install(FILES ${PROJECT_BINARY_DIR}/THIRD_PARTY_NOTICES DESTINATION secant/share/doc/secant)
