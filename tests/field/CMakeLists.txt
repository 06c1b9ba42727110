secant_add_test(field INTERNAL field_test.cpp)
secant_add_kernel_header(test_field field/field_kernels.h)

# Each shape of modulus: one limb and many; with spare bits, none, or a whole word; folding by a gap of one or two
# words; low limbs of 0 and 1. A suffix gives a module the limbs that its target would not choose.
set(secp256k1_p 0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f)
set(bls12_381_r 0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001)
string(REPEAT f 128 ones_512)
string(REPEAT f 189 ones_756)
string(CONCAT full_768 0x
    f74e7e022f0c690c7370d270f4bcc937614834a7a5dec4d168ac484af11b691a5093ee773dc18e9bda00206511657382
    fa22e92ebdfac6dd51a3b310584c9017e3a3ca23fe383bae0c55391ed7d56c89a3aec1632808299c61ab24b449b16663)
secant_test_modules(test_field test_fields field/field_kernels.h PRIME
    three=3
    fold_64=0xffffffffffffffc5
    goldilocks=0xffffffff00000001
    p224=0xffffffffffffffffffffffffffffffff000000000000000000000001
    secp256k1_p_limbs32=${secp256k1_p}
    bls12_381_r_limbs64=${bls12_381_r}
    p521=0x1ff${ones_512}
    fold_768=0x${ones_756}cc7
    full_768=${full_768}
    # In 52-bit limbs: folding; no spare bit, one, and more; the shortest top limb; just above a power of two.
    WIDE field/wide_kernels.h
    WIDE_CASES
    secp256k1_p=${secp256k1_p}
    secp256k1_n=0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141
    bls12_381_r=${bls12_381_r}
    bls12_381_p=0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab
    bls12_377_p=0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001
    pallas_p=0x40000000000000000000000000000000224698fc094cf91b992d30ed00000001)
secant_test_twin(field *_p *_n *_r)
