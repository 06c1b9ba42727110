secant_add_test(poly leaks_test.cpp poly_test.cpp)
target_link_libraries(test_poly PRIVATE test_ntt_reference)
