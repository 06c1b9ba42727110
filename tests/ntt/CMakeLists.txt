add_library(test_ntt_reference STATIC reference.cpp)
target_link_libraries(test_ntt_reference PUBLIC test_support)

secant_add_test(ntt points_test.cpp scalars_test.cpp)
target_link_libraries(test_ntt PRIVATE test_ntt_reference)
target_compile_definitions(test_ntt PRIVATE SECANT_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
secant_test_twin(ntt *EveryCurveMatches* *InfinitePoints* *Batches* *TheCallersRoot* *AnyOffset/* *TakenModuloR/*)
