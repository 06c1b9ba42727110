// BIP-352's tagged hashes, and one of our own: the state of each after the block SHA256(tag) ‖ SHA256(tag).
#pragma once

#include "hash/sha256.h"

/// "BIP0352/Inputs"
FN Sha256 bip352_inputs_hash(void) {
    const Sha256State tagged = {
        {0xd4143ffc, 0x012ea4b5, 0x36e21c8f, 0xf7ec7b54, 0x4dd4e2ac, 0x9bcaa0a4, 0xe244899b, 0xcd06903e}};
    return sha256_resume(tagged, 1);
}

/// "BIP0352/SharedSecret"
FN Sha256 bip352_shared_secret_hash(void) {
    const Sha256State tagged = {
        {0x88831537, 0x5127079b, 0x69c2137b, 0xab0303e6, 0x98fa21fa, 0x4a888523, 0xbd99daab, 0xf25e5e0a}};
    return sha256_resume(tagged, 1);
}

/// "BIP0352/Label"
FN Sha256 bip352_label_hash(void) {
    const Sha256State tagged = {
        {0x26b95d63, 0x8bf1b740, 0x10a5986f, 0x06a387a5, 0x2d1c1c30, 0xd035951a, 0x2d7f0f96, 0x29e3e0db}};
    return sha256_resume(tagged, 1);
}

/// "Secant/LabelTable"
FN Sha256State label_table_state(void) {
    const Sha256State tagged = {
        {0xe4a53651, 0x29f00f00, 0x26883a91, 0x92930700, 0xf2c3e031, 0x0f739635, 0x166d45d3, 0x3f10ca12}};
    return tagged;
}
