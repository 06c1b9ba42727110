/* The GPU interface of UltrafastSecp256k1 4.5, served by Secant. New programs should use secant/secant.h, which has the
 * standards wherever this interface has formats of its own. docs/ufsecp.md has more.
 *
 * A context serves one thread at a time, and calls block. Arrays are flat host memory of any alignment, and a number at
 * the end of a name is the size of an item. Numbers are big-endian. A result is 1 or 0, and 0 is no error of the call.
 * A call is public unless it is marked SECRET: those take constant-time paths, and wipe their copies. No output may
 * overlap an input.
 *
 * A batch call checks, in this order:
 *   1. a NULL context gives 1;
 *   2. a count of 0 gives 0, and nothing is read or written;
 *   3. a count above 2^26, or a length or stride out of range, gives 5;
 *   4. from here on, an error leaves every output zero;
 *   5. a NULL array gives 1;
 *   6. its gate, where one item fails the whole call. "Prefixes" means that a point which does not begin with 02 or 03
 *      (33 bytes) or 04 (65 bytes) gives 3. A point that passes and is not on the curve fails its item alone. */
#ifndef UFSECP_GPU_H
#define UFSECP_GPU_H

#include <stddef.h>
#include <stdint.h>

#include "ufsecp_error.h"
#include "ufsecp_version.h"

#define UFSECP_ERR_GPU_UNAVAILABLE 100
#define UFSECP_ERR_GPU_DEVICE 101
#define UFSECP_ERR_GPU_LAUNCH 102
#define UFSECP_ERR_GPU_MEMORY 103
#define UFSECP_ERR_GPU_UNSUPPORTED 104
#define UFSECP_ERR_GPU_BACKEND 105
#define UFSECP_ERR_GPU_QUEUE 106

#define UFSECP_GPU_BACKEND_NONE 0
#define UFSECP_GPU_BACKEND_CUDA 1
#define UFSECP_GPU_BACKEND_OPENCL 2
#define UFSECP_GPU_BACKEND_METAL 3
/* Secant's own, which ufsecp_gpu_backend_count does not list. */
#define UFSECP_GPU_BACKEND_HIP 4
#define UFSECP_GPU_BACKEND_CPU 16

#define UFSECP_ECDSA_SNARK_WITNESS_BYTES 760
#define UFSECP_SCHNORR_SNARK_WITNESS_BYTES 472
#define UFSECP_BIP352_SCAN_PLAN_BYTES 264

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ufsecp_gpu_ctx ufsecp_gpu_ctx;

typedef struct {
    char name[128];
    uint64_t global_mem_bytes;
    uint32_t compute_units;
    uint32_t max_clock_mhz;         /* not known here: 0 */
    uint32_t max_threads_per_block; /* likewise */
    uint32_t backend_id;
    uint32_t device_index;
} ufsecp_gpu_device_info_t;

/* How many back ends are built in, with or without a device. `ids` may be NULL. */
UFSECP_API uint32_t ufsecp_gpu_backend_count(uint32_t* ids, uint32_t max_ids) UFSECP_NOEXCEPT;
UFSECP_API const char* ufsecp_gpu_backend_name(uint32_t id);
UFSECP_API int ufsecp_gpu_is_available(uint32_t id) UFSECP_NOEXCEPT;
UFSECP_API uint32_t ufsecp_gpu_device_count(uint32_t id) UFSECP_NOEXCEPT;

/* A back end that is not built in gives 100, and a device that is missing or cannot be used 101. */
UFSECP_API ufsecp_error_t ufsecp_gpu_device_info(uint32_t id, uint32_t index, ufsecp_gpu_device_info_t* out);
UFSECP_API ufsecp_error_t ufsecp_gpu_ctx_create(ufsecp_gpu_ctx** out, uint32_t id, uint32_t index);

/* Only checks the path, since every kernel is inside the library. NULL or an empty one gives 1; one that is relative,
 * or has a .. component, 5. */
UFSECP_API ufsecp_error_t ufsecp_gpu_set_metal_shader_path(const char* path);

/* NULL is allowed. */
UFSECP_API void ufsecp_gpu_ctx_destroy(ufsecp_gpu_ctx* ctx);
UFSECP_API int ufsecp_gpu_is_ready(const ufsecp_gpu_ctx* ctx) UFSECP_NOEXCEPT;

/* Of the last call that passed the six checks. The message is good until the context's next call. */
UFSECP_API ufsecp_error_t ufsecp_gpu_last_error(const ufsecp_gpu_ctx* ctx);
UFSECP_API const char* ufsecp_gpu_last_error_msg(const ufsecp_gpu_ctx* ctx);

/* Knows the codes up to 10, and from 100 on. */
UFSECP_API const char* ufsecp_gpu_error_str(ufsecp_error_t code);

/* SECRET. k * G, with k modulo n; zeros for infinity. */
UFSECP_API ufsecp_error_t ufsecp_gpu_generator_mul_batch(ufsecp_gpu_ctx* ctx, const uint8_t* scalars32, size_t count,
                                                         uint8_t* pubkeys33);

/* A signature is r then s. High s is accepted, in every ECDSA call here. */
UFSECP_API ufsecp_error_t ufsecp_gpu_ecdsa_verify_batch(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32,
                                                        const uint8_t* pubkeys33, const uint8_t* sigs64, size_t count,
                                                        uint8_t* results);

/* BIP-340. */
UFSECP_API ufsecp_error_t ufsecp_gpu_schnorr_verify_batch(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32,
                                                          const uint8_t* xonly32, const uint8_t* sigs64, size_t count,
                                                          uint8_t* results);

/* SECRET. SHA-256 of the compressed product, as libsecp256k1 gives it; zeros unless the private key is from 1 to n - 1.
 * Gate: prefixes. */
UFSECP_API ufsecp_error_t ufsecp_gpu_ecdh_batch(ufsecp_gpu_ctx* ctx, const uint8_t* privkeys32,
                                                const uint8_t* pubkeys33, size_t count, uint8_t* secrets32);

/* Gate: prefixes. Nothing else of a key is checked. */
UFSECP_API ufsecp_error_t ufsecp_gpu_hash160_pubkey_batch(ufsecp_gpu_ctx* ctx, const uint8_t* pubkeys33, size_t count,
                                                          uint8_t* hashes20);

/* One sum of multiples, with scalars modulo n. Any point that is not valid gives 3, and a sum of infinity 7. */
UFSECP_API ufsecp_error_t ufsecp_gpu_msm(ufsecp_gpu_ctx* ctx, const uint8_t* scalars32, const uint8_t* points33,
                                         size_t count, uint8_t* sum33);

/* z * G = a * (D + rho * E) + b * lambda_e * Y, where a and b are -1 if their byte is not 0, else 1. Nothing is hashed,
 * so a verdict is only as good as the caller's rho and lambda_e. Gate: prefixes. */
UFSECP_API ufsecp_error_t ufsecp_gpu_frost_verify_partial_batch(ufsecp_gpu_ctx* ctx, const uint8_t* z32,
                                                                const uint8_t* d33, const uint8_t* e33,
                                                                const uint8_t* y33, const uint8_t* rho32,
                                                                const uint8_t* lambda_e32, const uint8_t* negate_r,
                                                                const uint8_t* negate_key, size_t count,
                                                                uint8_t* results);

/* A key is zeros unless it is valid. Gate: an id outside 0 to 3 gives 5. */
UFSECP_API ufsecp_error_t ufsecp_gpu_ecrecover_batch(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32, const uint8_t* sigs64,
                                                     const int* recids, size_t count, uint8_t* pubkeys33,
                                                     uint8_t* valid);

/* Proofs of knowledge, in this interface's own format. Gate: prefixes. */
UFSECP_API ufsecp_error_t ufsecp_gpu_zk_knowledge_verify_batch(ufsecp_gpu_ctx* ctx, const uint8_t* proofs64,
                                                               const uint8_t* pubkeys65, const uint8_t* msgs32,
                                                               size_t count, uint8_t* results);

/* That P = x * G and Q = x * H for one x, with a G for each item. This is not BIP-374. Gate: prefixes. */
UFSECP_API ufsecp_error_t ufsecp_gpu_zk_dleq_verify_batch(ufsecp_gpu_ctx* ctx, const uint8_t* proofs64,
                                                          const uint8_t* g65, const uint8_t* h65, const uint8_t* p65,
                                                          const uint8_t* q65, size_t count, uint8_t* results);

/* THIS PROVES NO RANGE. Only the polynomial identity of a range proof is checked, and whoever can open a commitment
 * passes for any value, such as 2^64 or -1. `h65` is one point for all items. Gate: prefixes. */
UFSECP_API ufsecp_error_t ufsecp_gpu_bulletproof_verify_batch(ufsecp_gpu_ctx* ctx, const uint8_t* proofs324,
                                                              const uint8_t* commitments65, const uint8_t* h65,
                                                              size_t count, uint8_t* results);

/* SECRET. Plaintexts have slots of max_payload bytes. Wires have 19 more: the size in 3 little-endian bytes, which are
 * neither authenticated nor read back, the ciphertext, its tag, and zeros. These are NOT BIP-324 packets, and the tag
 * is not RFC 8439's unless the size is a multiple of 16. A plaintext that is not valid is zeros. Gate: a size above
 * max_payload gives 5. */
UFSECP_API ufsecp_error_t ufsecp_gpu_bip324_aead_encrypt_batch(ufsecp_gpu_ctx* ctx, const uint8_t* keys32,
                                                               const uint8_t* nonces12, const uint8_t* plaintexts,
                                                               const uint32_t* sizes, uint32_t max_payload,
                                                               size_t count, uint8_t* wires);
UFSECP_API ufsecp_error_t ufsecp_gpu_bip324_aead_decrypt_batch(ufsecp_gpu_ctx* ctx, const uint8_t* keys32,
                                                               const uint8_t* nonces12, const uint8_t* wires,
                                                               const uint32_t* sizes, uint32_t max_payload,
                                                               size_t count, uint8_t* plaintexts, uint8_t* valid);

/* A row has a message, a key of 33 bytes and an opaque signature: r then s, each little-endian. The stride is at least
 * 129. Step 5 comes before step 4. */
UFSECP_API ufsecp_error_t ufsecp_gpu_ecdsa_verify_opaque_rows(ufsecp_gpu_ctx* ctx, const uint8_t* rows, size_t stride,
                                                              size_t count, uint8_t* results);
UFSECP_API ufsecp_error_t ufsecp_gpu_ecdsa_verify_lbtc_rows(ufsecp_gpu_ctx* ctx, const uint8_t* rows, size_t stride,
                                                            size_t count, uint8_t* results);

/* The same from columns. */
UFSECP_API ufsecp_error_t ufsecp_gpu_ecdsa_verify_lbtc_columns(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32,
                                                               const uint8_t* pubkeys33, const uint8_t* opaque64,
                                                               size_t count, uint8_t* results);

/* The same as ufsecp_gpu_schnorr_verify_batch. */
UFSECP_API ufsecp_error_t ufsecp_gpu_schnorr_verify_lbtc_columns(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32,
                                                                 const uint8_t* xonly32, const uint8_t* sigs64,
                                                                 size_t count, uint8_t* results);

/* The marker of a valid item becomes 0, and no other is ever written. Step 5 comes before step 3. */
UFSECP_API ufsecp_error_t ufsecp_gpu_ecdsa_verify_collect(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32,
                                                          const uint8_t* pubkeys33, const uint8_t* sigs64, size_t count,
                                                          uint8_t* markers);
UFSECP_API ufsecp_error_t ufsecp_gpu_schnorr_verify_collect(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32,
                                                            const uint8_t* xonly32, const uint8_t* sigs64, size_t count,
                                                            uint8_t* markers);

/* Whether each is a point. */
UFSECP_API ufsecp_error_t ufsecp_gpu_xonly_validate(ufsecp_gpu_ctx* ctx, const uint8_t* xonly32, size_t count,
                                                    uint8_t* results);
UFSECP_API ufsecp_error_t ufsecp_gpu_pubkey_validate(ufsecp_gpu_ctx* ctx, const uint8_t* pubkeys33, size_t count,
                                                     uint8_t* results);

/* Whether the internal key plus tweak * G has the tweaked x, and an odd y exactly if the parity is not 0. Tweaks count
 * modulo n, where BIP-341 would fail. */
UFSECP_API ufsecp_error_t ufsecp_gpu_commitment_verify(ufsecp_gpu_ctx* ctx, const uint8_t* internal32,
                                                       const uint8_t* tweaks32, const uint8_t* tweaked32,
                                                       const uint8_t* parities, size_t count, uint8_t* results);

/* SHA-256 of the one tag hash twice, and a message. `len` or `stride` is from 1 to 256. Gate: a length outside 1 to the
 * stride gives 5. */
UFSECP_API ufsecp_error_t ufsecp_gpu_tagged_hash(ufsecp_gpu_ctx* ctx, const uint8_t* tag_hash32, const uint8_t* msgs,
                                                 size_t len, size_t count, uint8_t* hashes32);
UFSECP_API ufsecp_error_t ufsecp_gpu_tagged_hash_var(ufsecp_gpu_ctx* ctx, const uint8_t* tag_hash32,
                                                     const uint8_t* msgs, const uint32_t* lens, size_t stride,
                                                     size_t count, uint8_t* hashes32);

/* Double SHA-256, not reversed. `len` is from 1 to 320, and `stride` to 2^22. The gate is the same. */
UFSECP_API ufsecp_error_t ufsecp_gpu_hash256(ufsecp_gpu_ctx* ctx, const uint8_t* inputs, size_t len, size_t count,
                                             uint8_t* hashes32);
UFSECP_API ufsecp_error_t ufsecp_gpu_hash256_var(ufsecp_gpu_ctx* ctx, const uint8_t* inputs, const uint32_t* lens,
                                                 size_t stride, size_t count, uint8_t* hashes32);

/* Double SHA-256 of each left hash and its right one: a level of Bitcoin's Merkle tree. */
UFSECP_API ufsecp_error_t ufsecp_gpu_merkle_pair_hash(ufsecp_gpu_ctx* ctx, const uint8_t* left32,
                                                      const uint8_t* right32, size_t count, uint8_t* hashes32);

/* A record has the trace of secant/proofs.h; each of its values but the first as five uint64_t of 52 bits, the lowest
 * first; the verdict as an int32_t; and 4 zeros. The context is checked in step 5. Gate: for ECDSA prefixes; for
 * BIP-340, s = 0 gives 4. */
UFSECP_API ufsecp_error_t ufsecp_gpu_zk_ecdsa_snark_witness_batch(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32,
                                                                  const uint8_t* pubkeys33, const uint8_t* sigs64,
                                                                  size_t count, uint8_t* records760);
UFSECP_API ufsecp_error_t ufsecp_gpu_zk_schnorr_snark_witness_batch(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32,
                                                                    const uint8_t* xonly32, const uint8_t* sigs64,
                                                                    size_t count, uint8_t* records472);

/* SECRET. For one wallet and each tweak, the first 8 bytes of the BIP-352 output for k = 0, as a number; 0 if there is
 * none. A match needs confirming. Every NULL gives 1 first, and a count of 0 is looked at after the gate. Gate: a scan
 * key outside 1 to n - 1 gives 2, and then a prefix other than 02 or 03 gives 5. */
UFSECP_API ufsecp_error_t ufsecp_gpu_bip352_scan_batch(ufsecp_gpu_ctx* ctx, const uint8_t* scan_key32,
                                                       const uint8_t* spend_pubkey33, const uint8_t* tweaks33,
                                                       size_t count, uint64_t* prefixes);

/* SECRET. The same for several spend keys, which share each multiplication by the scan key: entry tweak * spends +
 * spend is for that pair. For a label, add its point to the spend key first. A point off the curve zeroes its row or
 * column. If either count is 0, nothing is written. More than 2^20 spend keys, or 2^26 entries, give 5. */
UFSECP_API ufsecp_error_t ufsecp_gpu_bip352_scan_batch_multispend(ufsecp_gpu_ctx* ctx, const uint8_t* scan_key32,
                                                                  const uint8_t* spend_pubkeys33, size_t spends,
                                                                  const uint8_t* tweaks33, size_t count,
                                                                  uint64_t* prefixes);

/* SECRET, and so is the plan: the scan key's two GLV parts as width-5 NAFs of 130 digits, then whether the first is
 * negative, whether exactly one is, and 2 zeros. No call takes a plan. A key outside 1 to n - 1 gives 2, and zeros. */
UFSECP_API ufsecp_error_t ufsecp_bip352_prepare_scan_plan(const uint8_t* scan_key32, uint8_t* plan264);

#ifdef __cplusplus
}
#endif

#endif
