find_package(GTest CONFIG REQUIRED)
include(GoogleTest)
# The oracles are linked statically, so that the tests also run on a bare GPU host.
find_library(GMP_LIBRARY libgmp.a REQUIRED)
find_library(GMPXX_LIBRARY libgmpxx.a REQUIRED)
find_library(SECP256K1_LIBRARY libsecp256k1.a REQUIRED)
find_library(CRYPTO_LIBRARY libcrypto.a REQUIRED)

add_library(test_support STATIC support/environment.cpp support/numbers.cpp support/process.cpp support/residue.cpp)
target_include_directories(test_support PUBLIC . ${PROJECT_BINARY_DIR}/generated/tests)
target_compile_definitions(test_support PRIVATE SECANT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC secant_private GTest::gmock GTest::gtest_main ${GMPXX_LIBRARY} ${GMP_LIBRARY})

add_library(test_rig STATIC support/rig.cpp)
target_link_libraries(test_rig PUBLIC test_support secant_runtime)

secant_precompile(test_headers <gmock/gmock.h> <gmpxx.h>)
target_link_libraries(test_headers PRIVATE GTest::gmock)
target_compile_options(test_headers PRIVATE -O0)

# Makes the program test_<name>. It uses the public interface, and with INTERNAL the layers beneath it too.
# With SIMULATED it gets the library of faults/. With TOGETHER its cases run in one process, to share what is slow to load.
function(secant_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "INTERNAL;SIMULATED;TOGETHER" "" "")
    add_executable(test_${name} ${arg_UNPARSED_ARGUMENTS})
    target_link_libraries(test_${name} PRIVATE $<$<BOOL:${arg_INTERNAL}>:test_rig> test_support
        $<IF:$<BOOL:${arg_SIMULATED}>,secant_simulated,secant>)
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
    # Their own code is not what takes the time, and compiles twice as fast this way.
    set_source_files_properties(${arg_UNPARSED_ARGUMENTS} PROPERTIES COMPILE_OPTIONS "-O0;-fPIC")
    target_precompile_headers(test_${name} REUSE_FROM test_headers)
    if(arg_TOGETHER)
        add_test(NAME ${name} COMMAND test_${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_REGULAR_EXPRESSION "PASSED  . 0 tests..\\[  SKIPPED")
    else()
        gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 900)
    endif()
endfunction()

# Runs cases of test_<name> once more, on the wide code with the twin of its vector instructions. Where the processor has
# the real ones, all cases run on those as `cpu`.
function(secant_test_twin name)
    list(JOIN ARGN ":" filter)
    if(SECANT_X86)
        add_test(NAME ${name}.IfmaTwin COMMAND test_${name} --gtest_filter=${filter})
        set_tests_properties(${name}.IfmaTwin PROPERTIES ENVIRONMENT SECANT_TEST_DEVICES=cpu-ifma-twin TIMEOUT 900
            FAIL_REGULAR_EXPRESSION "PASSED  . 0 tests")
    endif()
endfunction()

# Builds a kernel file once for each NAME=VALUE, VALUE being a PRIME or a CURVE file as `kind` says, and prints
# "<list>.hpp" with the array <list> of ModuleCase. A NAME that ends in _limbs32 or _limbs64 gets such limbs.
# Those after WIDE_CASES also get the files after WIDE.
function(secant_test_modules target list file kind)
    cmake_parse_arguments(PARSE_ARGV 4 arg "" "" "WIDE;WIDE_CASES")
    set(text "#pragma once\n#include \"support/module_case.hpp\"\n")
    set(cases "")
    foreach(case IN LISTS arg_UNPARSED_ARGUMENTS arg_WIDE_CASES)
        set(wide "")
        if(case IN_LIST arg_WIDE_CASES)
            set(wide WIDE ${arg_WIDE})
        endif()
        string(REGEX MATCH "^([^=]+)=(.*)$" case "${case}")
        set(name ${CMAKE_MATCH_1})
        set(value "${CMAKE_MATCH_2}")
        set(limbs "")
        if(name MATCHES "_limbs(32|64)$")
            set(limbs LIMBS ${CMAKE_MATCH_1})
        endif()
        secant_add_module(${target} ${list}_${name} FILE ${file} ${kind} ${value} ${limbs} ${wide})
        if(kind STREQUAL CURVE)
            set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${value})
            file(READ ${value} value)
        endif()
        string(APPEND text "namespace secant::modules { extern const device::ModuleImage ${list}_${name}; }\n")
        string(APPEND cases "{&modules::${list}_${name}, R\"(${value})\"},\n")
    endforeach()
    string(APPEND text "namespace secant::test { inline constexpr ModuleCase ${list}[] = {\n${cases}}; }\n")
    file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/generated/tests/${list}.hpp CONTENT "${text}")
endfunction()

# The folders of src/ and tools/, and then those that cut across them.
foreach(folder
        device
        codegen
        runtime
        field
        ec
        hash
        poly
        ntt
        msm
        pairing
        protocols
        api
        compat/ckzg
        compat/rapidsnark
        compat/ufsecp
        drivers
        evidence
        faults
        fuzz
        install
        layers
        load
        tools/audit
        tools/cli)
    add_subdirectory(${folder})
endforeach()
