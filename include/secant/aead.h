/* Batches of ChaCha20-Poly1305, and of BIP-324 packets. Every operation here is SECRET: no branch or address depends on
 * a key, a text or a tag, and their copies in device and staging memory are wiped. Sizes are public.
 *
 * Items may have any sizes, and a bad one affects no other. Each gets a verdict. The room of an item that is not valid
 * is all zeros, and never held any of its plaintext. If the call fails, every verdict is SECANT_UNCHECKED and every
 * room is zeros; but rooms that overlap each other or an input are refused, and left as they are. Progress counts
 * segments of 256 bytes. */
#ifndef SECANT_AEAD_H
#define SECANT_AEAD_H

#include "secant/context.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Where one item's result goes. What the result leaves free is filled with zeros. */
typedef struct secant_room {
    uint8_t* data;
    size_t size;
} secant_room;

enum {
    SECANT_AEAD_OVERHEAD = 16,
    SECANT_BIP324_OVERHEAD = 20,
    /* A flag: the tag of UltrafastSecp256k1's GPU calls, which differs from RFC 8439's unless the text's size is a
     * multiple of 16. Nothing else speaks it. */
    SECANT_UFSECP_TAG = 1
};

/* RFC 8439. A nonce must never be used twice with one key.
 *   keys        32 bytes
 *   nonces      12 bytes
 *   associated  authenticated, and not encrypted; a column of all zeros stands for none
 *   sealed      the ciphertext, then the tag: SECANT_AEAD_OVERHEAD bytes more than the plaintext
 * Malformed: a wrong size, a text of more than 2^38 - 64 bytes, or too little room. Invalid: a wrong tag. */
SECANT_API secant_status secant_aead_seal(secant_context* context, size_t count, secant_column keys,
                                          secant_column nonces, secant_column associated, secant_column plaintexts,
                                          unsigned flags, const secant_room* sealed, secant_verdict* verdicts,
                                          const secant_monitor* monitor);
SECANT_API secant_status secant_aead_open(secant_context* context, size_t count, secant_column keys,
                                          secant_column nonces, secant_column associated, secant_column sealed,
                                          unsigned flags, const secant_room* plaintexts, secant_verdict* verdicts,
                                          const secant_monitor* monitor);

/* One direction of a BIP-324 connection. Begin with the handshake's keys (initiator_L and initiator_P, or the
 * responder's) and 0 packets. Calls count the packets, and replace both keys after every 224. Wipe it when done. */
typedef struct secant_bip324_cipher {
    uint8_t length_key[32];
    uint8_t packet_key[32];
    uint64_t packets;
} secant_bip324_cipher;

/* Packet i belongs to ciphers[i]. A cipher may be listed many times, and takes its packets in their order. No other
 * thread may use it meanwhile. If the call fails, all ciphers are as before.
 *   associated  the garbage for a connection's first packet, and otherwise empty; a column of all zeros for none
 *   contents    less than 2^24 bytes
 *   decoys      a byte for each packet, not 0 if it is to be ignored; or NULL for no decoys
 *   packets     SECANT_BIP324_OVERHEAD bytes more than the contents
 * Malformed: longer contents, or too little room. Such an item makes no packet, and its cipher does not count it. */
SECANT_API secant_status secant_bip324_encrypt(secant_context* context, size_t count,
                                               secant_bip324_cipher* const* ciphers, secant_column associated,
                                               secant_column contents, const uint8_t* decoys,
                                               const secant_room* packets, secant_verdict* verdicts,
                                               const secant_monitor* monitor);

/* `decoys` gets 1 for a valid packet that is to be ignored, else 0. Every packet is counted. After one that is not
 * valid, BIP-324 has the receiver close the connection.
 * Malformed: a packet of less than 20 bytes, or too little room. Invalid: a wrong length field or tag. */
SECANT_API secant_status secant_bip324_decrypt(secant_context* context, size_t count,
                                               secant_bip324_cipher* const* ciphers, secant_column associated,
                                               secant_column packets, const secant_room* contents, uint8_t* decoys,
                                               secant_verdict* verdicts, const secant_monitor* monitor);

/* Cuts a received stream into packets: gives the size of the next from its first 3 bytes, and counts it. So pass a copy
 * of the cipher that will decrypt. The size is not authenticated until then. */
SECANT_API secant_status secant_bip324_next_size(secant_bip324_cipher* cipher, const uint8_t* packet, size_t* size);

#ifdef __cplusplus
}
#endif

#endif
