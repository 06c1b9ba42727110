# libsecant on a simulated GPU. Any program gets it with LD_LIBRARY_PATH=build/simulated.
add_library(secant_simulated SHARED saboteur.cpp simulated_gpu.cpp)
target_include_directories(secant_simulated PRIVATE ..)
target_link_libraries(secant_simulated PRIVATE secant_api)
secant_export_only(secant_simulated ${PROJECT_SOURCE_DIR}/src/api/exports.map)
set_target_properties(secant_simulated PROPERTIES OUTPUT_NAME secant SOVERSION ${PROJECT_VERSION_MAJOR}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/simulated)

secant_add_test(faults SIMULATED ckzg_test.cpp faults_test.cpp groth16_test.cpp kzg_test.cpp msm_test.cpp
    pairings_test.cpp signing_test.cpp warm_up_test.cpp)
target_link_libraries(test_faults PRIVATE secant_audit test_circuit)
# The drop-in libraries themselves would bring the real libsecant along.
target_sources(test_faults PRIVATE $<TARGET_OBJECTS:ckzg> $<TARGET_OBJECTS:rapidsnark>)
target_include_directories(test_faults PRIVATE ${PROJECT_SOURCE_DIR}/src/compat/ckzg/include)

secant_add_test(libbitcoin_faults SIMULATED libbitcoin_test.cpp)
target_sources(test_libbitcoin_faults PRIVATE $<FILTER:$<TARGET_OBJECTS:ufsecp>,INCLUDE,/libbitcoin[.]cpp>)
target_include_directories(test_libbitcoin_faults PRIVATE ${PROJECT_SOURCE_DIR}/src/compat/ufsecp/include)

secant_add_test(shared_gpu SIMULATED TOGETHER shared_gpu_test.cpp)
target_link_libraries(test_shared_gpu PRIVATE test_group_oracle test_workload)

# A CPU adds points with other kernels than a GPU does, so those run here.
foreach(suite msm=Msms fk20=Fk20Shapes)
    string(REPLACE "=" ";" suite ${suite})
    list(GET suite 0 program)
    list(GET suite 1 name)
    add_test(NAME Simulated.${name} COMMAND test_${program} --gtest_filter=On/${name}.*)
    set_tests_properties(Simulated.${name} PROPERTIES PASS_REGULAR_EXPRESSION "PASSED  . [1-9]" FAIL_REGULAR_EXPRESSION FAILED
        ENVIRONMENT "LD_LIBRARY_PATH=${PROJECT_BINARY_DIR}/simulated;SECANT_TEST_DEVICES=cuda:0")
endforeach()
