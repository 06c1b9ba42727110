# libfuzzer.cpp is linked only by scripts/fuzz.sh.
add_library(test_readers STATIC encodings.cpp files.cpp groth16.cpp libfuzzer.cpp transactions.cpp)
target_link_libraries(test_readers PUBLIC test_circuit test_secp256k1_oracle secant_cli secant_protocols secant)
target_compile_options(test_readers PRIVATE -O0)

secant_add_test(fuzz mutations_test.cpp)
target_link_libraries(test_fuzz PRIVATE test_readers)
