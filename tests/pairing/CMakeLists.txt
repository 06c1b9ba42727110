secant_add_test(pairing pairing_test.cpp products_test.cpp)
target_link_libraries(test_pairing PRIVATE test_group_oracle nlohmann_json::nlohmann_json)
secant_test_twin(pairing *PairingProducts.AreBilinear* *.AreThoseOfEip*)

secant_add_test(pairing_kernels INTERNAL kernels_test.cpp)
target_link_libraries(test_pairing_kernels PRIVATE secant_pairing test_group_oracle)
