/* libckzg: the C interface of c-kzg-4844 2.1.8, over Secant. docs/ckzg.md lists what differs.
 *
 * Any number of threads may share one loaded KZGSettings. A proof that is wrong is C_KZG_OK with `*ok` false; after any
 * error `*ok` is false too. A failure of the device is C_KZG_ERROR or C_KZG_MALLOC, never C_KZG_BADARGS. */
#ifndef SECANT_CKZG_H
#define SECANT_CKZG_H

#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

#define BYTES_PER_FIELD_ELEMENT 32
#define BITS_PER_FIELD_ELEMENT 255
#define BYTES_PER_COMMITMENT 48
#define BYTES_PER_PROOF 48
#define FIELD_ELEMENTS_PER_BLOB 4096
#define BYTES_PER_BLOB 131072
#define LOG_EXPANSION_FACTOR 1
#define FIELD_ELEMENTS_PER_EXT_BLOB 8192
#define FIELD_ELEMENTS_PER_CELL 64
#define BYTES_PER_CELL 2048
#define CELLS_PER_BLOB 64
#define CELLS_PER_EXT_BLOB 128

typedef enum { C_KZG_OK = 0, C_KZG_BADARGS = 1, C_KZG_ERROR = 2, C_KZG_MALLOC = 3 } C_KZG_RET;

typedef struct {
    uint8_t bytes[32];
} Bytes32;

typedef struct {
    uint8_t bytes[48];
} Bytes48;

typedef struct {
    uint8_t bytes[BYTES_PER_CELL];
} Cell;

typedef struct {
    uint8_t bytes[BYTES_PER_BLOB];
} Blob;

typedef Bytes48 KZGCommitment;
typedef Bytes48 KZGProof;

/* Opaque, and of c-kzg's size. It may be moved by copying its bytes. */
typedef struct {
    void* loaded;
    void* unused[9];
} KZGSettings;

/* The counts are of bytes: 196608, 196608 and 6240. `precompute` is at most 15, and never changes a result. A load that
 * fails leaves `out` all zero. */
C_KZG_RET load_trusted_setup(KZGSettings* out, const uint8_t* g1_monomial_bytes, uint64_t num_g1_monomial_bytes,
                             const uint8_t* g1_lagrange_bytes, uint64_t num_g1_lagrange_bytes,
                             const uint8_t* g2_monomial_bytes, uint64_t num_g2_monomial_bytes, uint64_t precompute);
/* The file is left open. */
C_KZG_RET load_trusted_setup_file(KZGSettings* out, FILE* in, uint64_t precompute);
/* Not in c-kzg: the mainnet's setup, which is built in. */
C_KZG_RET load_trusted_setup_mainnet(KZGSettings* out, uint64_t precompute);
/* Takes NULL, and settings that are all zero or were freed before. Equal setups of a process share their memory, and
 * the one that was loaded last stays until another is, so that loading it again is quick. */
void free_trusted_setup(KZGSettings* s);
/* Not in c-kzg: lets that one go too, once all settings that share it are freed. */
C_KZG_RET release_last_trusted_setup(void);
/* Not in c-kzg: the device that it is on now, such as "cuda:0" or "cpu". The text is cut to `size` bytes with its end.
 */
C_KZG_RET trusted_setup_device(char* id, size_t size, const KZGSettings* s);

C_KZG_RET blob_to_kzg_commitment(KZGCommitment* out, const Blob* blob, const KZGSettings* s);
C_KZG_RET compute_kzg_proof(KZGProof* proof_out, Bytes32* y_out, const Blob* blob, const Bytes32* z,
                            const KZGSettings* s);
C_KZG_RET compute_blob_kzg_proof(KZGProof* out, const Blob* blob, const Bytes48* commitment, const KZGSettings* s);
C_KZG_RET verify_kzg_proof(bool* ok, const Bytes48* commitment, const Bytes32* z, const Bytes32* y,
                           const Bytes48* proof, const KZGSettings* s);
C_KZG_RET verify_blob_kzg_proof(bool* ok, const Blob* blob, const Bytes48* commitment, const Bytes48* proof,
                                const KZGSettings* s);
C_KZG_RET verify_blob_kzg_proof_batch(bool* ok, const Blob* blobs, const Bytes48* commitments, const Bytes48* proofs,
                                      uint64_t n, const KZGSettings* s);

/* Each output has 128 items. One of the two may be NULL. */
C_KZG_RET compute_cells_and_kzg_proofs(Cell* cells, KZGProof* proofs, const Blob* blob, const KZGSettings* s);
/* From 64 to 128 cells with strictly ascending indices. `recovered_proofs` may be NULL. As in c-kzg, cells that
 * contradict each other are not reported. */
C_KZG_RET recover_cells_and_kzg_proofs(Cell* recovered_cells, KZGProof* recovered_proofs, const uint64_t* cell_indices,
                                       const Cell* cells, uint64_t num_cells, const KZGSettings* s);
/* There is a commitment for each cell. */
C_KZG_RET verify_cell_kzg_proof_batch(bool* ok, const Bytes48* commitments, const uint64_t* cell_indices,
                                      const Cell* cells, const Bytes48* proofs, uint64_t num_cells,
                                      const KZGSettings* s);

/* What c-kzg exports for its bindings' tests. The two types have the bytes of blst's blst_fr and blst_p1. */

typedef struct {
    uint64_t l[4];
} fr_t;

typedef struct {
    uint64_t x[6], y[6], z[6];
} g1_t;

void compute_challenge(fr_t* out, const Blob* blob, const g1_t* commitment);
/* `commitments` are distinct, and `commitment_indices` has a place among them for each cell. */
C_KZG_RET compute_verify_cell_kzg_proof_batch_challenge(fr_t* out, const Bytes48* commitments, uint64_t num_commitments,
                                                        const uint64_t* commitment_indices,
                                                        const uint64_t* cell_indices, const Cell* cells,
                                                        const Bytes48* proofs, uint64_t num_cells);
C_KZG_RET bytes_to_kzg_commitment(g1_t* out, const Bytes48* bytes);
void bytes_from_bls_field(Bytes32* out, const fr_t* in);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
