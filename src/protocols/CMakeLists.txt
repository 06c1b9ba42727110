include(${PROJECT_SOURCE_DIR}/cmake/TrustedSetup.cmake)
secant_embed_trusted_setup(${PROJECT_BINARY_DIR}/generated/protocols/kzg/mainnet.cpp)

secant_add_layer(protocols msm ntt pairing hash)
target_sources(secant_protocols PRIVATE ${PROJECT_BINARY_DIR}/generated/protocols/kzg/mainnet.cpp)

# The module of folder/name.h on secp256k1, as secant::modules::folder_name. Options are those of secant_add_module.
function(add_secp256k1_module name)
    string(REPLACE "/" "_" module ${name})
    secant_add_module(secant_protocols ${module} FILE protocols/${name}.h CURVE ${PROJECT_SOURCE_DIR}/curves/secp256k1.toml ${ARGN})
    secant_add_kernel_header(secant_protocols protocols/${name}.h)
endfunction()

# With products inlined, the main loop of verification is 56 KB and an H200 mostly waits for instructions. Calls give it
# 17% more signatures a second, but make a small batch 0.13 ms slower, so that has kernels of its own. A back end that
# compiles at run time does without them.
foreach(scheme ecdsa schnorr)
    secant_add_module(secant_protocols ${scheme}_verify_few FILE protocols/${scheme}/verify.h
        CURVE ${PROJECT_SOURCE_DIR}/curves/secp256k1.toml INLINE CUDA_ONLY)
endforeach()
foreach(name
        bip32/derive dleq/verify ecdsa/sign frost/shares keys/public keys/secret schnorr/sign
        secp256k1/generator taproot/verify traces/traces tweaks/add ufsecp_formats/verify)
    add_secp256k1_module(${name} INLINE_ON_CPU)
endforeach()
foreach(name ecdsa/verify schnorr/verify transactions/senders)
    add_secp256k1_module(${name} INLINE_ON_CPU WIDE field/wide/steps.h ec/wide/variable_base.h ec/wide/fixed_base.h)
endforeach()
add_secp256k1_module(bip352/scan INLINE_ON_CPU WIDE field/wide/steps.h ec/wide/secret_multiply.h)
add_secp256k1_module(schnorr/batch_terms INLINE WIDE field/wide/steps.h)
foreach(name primitives/apply samples/proofs samples/signatures)
    add_secp256k1_module(${name})
endforeach()

secant_add_curve_modules(secant_protocols kzg_blobs FILE protocols/kzg/blobs.h CURVES bls12-381)
secant_add_curve_modules(secant_protocols fk20_steps FILE protocols/kzg/fk20/steps.h CURVES bls12-381 bn254
    WIDE ec/wide/variable_base.h protocols/kzg/fk20/wide/join.h)
secant_add_curve_modules(secant_protocols fk20_quads FILE protocols/kzg/fk20/chains.h QUADS CURVES bls12-381 bn254)
secant_add_curve_modules(secant_protocols fk20_accumulate FILE protocols/kzg/fk20/accumulate.h INLINE CURVES bls12-381 bn254)
secant_add_curve_modules(secant_protocols fk20_accumulate_affine FILE protocols/kzg/fk20/accumulate_affine.h CPU_ONLY
    CURVES bls12-381 bn254 WIDE ec/wide/batched_affine.h)

secant_add_curve_modules(secant_protocols groth16_quotient FILE protocols/groth16/quotient.h CURVES bls12-381 bn254)
secant_add_curve_modules(secant_protocols groth16_blinding FILE protocols/groth16/blinding.h CPU_ONLY G2 CURVES bls12-381 bn254)

secant_add_curve_modules(secant_protocols bls_hash FILE protocols/bls/hash_to_curve.h G2 CURVES bls12-381
    WIDE field/wide/fe_steps.h protocols/bls/wide/cofactor.h)
