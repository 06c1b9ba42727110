// One step of BIP-32's derivation. Indices and public keys are public; private keys and chain codes are secret.
#pragma once

#include "hash/hmac.h"
#include "protocols/bip32/records.h"
#include "protocols/secp256k1/secret_keys.h"

FN bool is_hardened(GLOBAL const ExtendedKey* parent) { return parent->index[0] >= 0x80; }

/// Given the first 33 bytes of the scratch's message, writes the child's chain code and stores what is added to the
/// key. False if that is not below n.
OUTLINE bool derive_offset(PRIVATE Fr* offset, GLOBAL ExtendedKey* child, GLOBAL const ExtendedKey* parent,
                           GLOBAL DerivationScratch* scratch) {
    for (u32 i = 0; i < 4; i++) scratch->message[33 + i] = parent->index[i];
    sha512_store(scratch->digest, sha512_hmac(parent->chain_code, 32, scratch->message, sizeof scratch->message));
    for (u32 i = 0; i < 32; i++) child->chain_code[i] = scratch->digest[32 + i];
    const FrInt n = fr_int_load(scratch->digest);
    *offset = fr_from_int(n);
    return fr_int_in_range(n);
}

OUTLINE void derive_private(GLOBAL ExtendedKey* child, GLOBAL const ExtendedKey* parent, u32 form,
                            GLOBAL DerivationScratch* scratch, GLOBAL const Affine* generator) {
    Fr key, offset;
    const bool well_formed = secret_load(&key, parent->key);
    if (is_hardened(parent)) {
        scratch->message[0] = 0;
        fr_store(scratch->message + 1, key);
    } else if (form == parent_pair) {
        for (u32 i = 0; i < 33; i++) scratch->message[i] = parent->key[32 + i];
    } else {
        compressed_store(scratch->message, public_point(key, generator));
    }
    const bool in_range = derive_offset(&offset, child, parent, scratch);
    key = fr_add(key, offset);
    fr_store(child->key, key);
    child->verdict = secret_verdict(well_formed, both(in_range, !fr_is_zero(key)));
}

OUTLINE void derive_public(GLOBAL ExtendedKey* child, GLOBAL const ExtendedKey* parent,
                           GLOBAL DerivationScratch* scratch, GLOBAL const Affine* generator) {
    Affine key;
    child->verdict = verdict_malformed;
    if (is_hardened(parent) || !key_load_var(&key, parent->key)) return;
    compressed_store(scratch->message, key);
    Fr offset;
    const bool in_range = derive_offset(&offset, child, parent, scratch);
    const Jacobian sum = point_add_complete_outline(point_multiply_generator(offset, generator), key);
    point_store(child->key, point_to_affine(sum));
    child->verdict = secret_verdict(true, both(in_range, !point_is_infinity(sum)));
}

OCCUPANCY(128, 4)
KERNEL void derive_keys(Lane lane, GLOBAL ExtendedKey* children, GLOBAL const ExtendedKey* parents, u32 count, u32 form,
                        GLOBAL DerivationScratch* scratch, GLOBAL const Affine* generator) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    if (form == parent_public)
        derive_public(children + i, parents + i, scratch + i, generator);
    else
        derive_private(children + i, parents + i, form, scratch + i, generator);
    wipe_stack();
}
