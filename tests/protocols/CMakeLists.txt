add_library(test_secp256k1_oracle STATIC secp256k1/oracle.cpp)
target_link_libraries(test_secp256k1_oracle PUBLIC test_support ${SECP256K1_LIBRARY})
file(READ ${PROJECT_SOURCE_DIR}/curves/secp256k1.toml toml)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/generated/tests/secp256k1_toml.hpp CONTENT "inline constexpr const char* secp256k1_toml = R\"(${toml})\";\n")

secant_add_test(secp256k1
    ecdsa/recover_test.cpp primitives/primitives_test.cpp schnorr/batch_verification_test.cpp
    secp256k1/differential_test.cpp secp256k1/verify_test.cpp)
target_link_libraries(test_secp256k1 PRIVATE test_secp256k1_oracle)
secant_test_twin(secp256k1 */Recover.* */Verify.* *.ItemsThatCannotEnterAnMsm*)

add_subdirectory(secp256k1/secrets)
secant_add_test(secrets
    bip32/derive_test.cpp bip352/bip352_test.cpp bip352/keys_test.cpp bip352/scanner_test.cpp keys/secret_test.cpp
    secp256k1/secrets/leaks_test.cpp secp256k1/secrets/published_test.cpp tweaks/tweaks_test.cpp)
target_link_libraries(test_secrets PRIVATE test_secrets_reference test_secret_operations nlohmann_json::nlohmann_json)
add_dependencies(test_secrets secant_command undefined_secrets)
secant_test_twin(secrets *CpuLeaks.* *Bip352.* *.KeysMayBeEqual* *.OutputsOfABadKey* *.OnePassFinds*)

secant_add_test(proofs dleq/logarithms_test.cpp frost/frost_test.cpp keys/public_test.cpp samples/bench_test.cpp)
target_link_libraries(test_proofs PRIVATE test_secp256k1_oracle nlohmann_json::nlohmann_json ${CRYPTO_LIBRARY})
add_dependencies(test_proofs secant_command)

secant_add_test(bip324 bip324/packets_test.cpp)
target_link_libraries(test_bip324 PRIVATE test_secp256k1_oracle nlohmann_json::nlohmann_json ${CRYPTO_LIBRARY})

secant_add_test(transactions transactions/senders_test.cpp)

add_subdirectory(bls)
add_subdirectory(groth16)
add_subdirectory(kzg)
