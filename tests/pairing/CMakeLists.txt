secant_add_test(pairing pairing_test.cpp)
