/* Ethereum's KZG commitments and proofs: EIP-4844 and EIP-7594, a whole block in a call. All data is public: nothing
 * here takes constant time.
 *
 * A scalar is 32 bytes, big-endian. A commitment or a proof is a compressed point of 48 bytes. An item with a scalar
 * that is not below r, a point outside the subgroup or a wrong size is SECANT_MALFORMED, and hides no other's verdict.
 * The outputs of an item that is not SECANT_VALID are all zero. Outputs must not overlap inputs. */
#ifndef SECANT_KZG_H
#define SECANT_KZG_H

#include "secant/context.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    SECANT_KZG_BLOB_BYTES = 131072,
    SECANT_KZG_CELL_BYTES = 2048,
    SECANT_KZG_CELLS = 128, /* of a blob, the first half of which are the blob itself */
    SECANT_KZG_G1_POINTS = 4096,
    SECANT_KZG_G2_POINTS = 65,
    SECANT_KZG_LARGEST_FILE = 16 << 20 /* of a setup */
};

/* The compressed points of a trusted setup: 400 KB, so keep it off the stack. */
typedef struct secant_kzg_points {
    uint8_t g1_monomial[SECANT_KZG_G1_POINTS][48];
    uint8_t g1_lagrange[SECANT_KZG_G1_POINTS][48]; /* in natural order, as in the files */
    uint8_t g2_monomial[SECANT_KZG_G2_POINTS][96];
    int has_monomial; /* if 0, as after an older file, they are derived from the Lagrange points */
} secant_kzg_points;

/* Reads a setup in c-kzg's text form, current or older, or in the JSON of the consensus specification. */
SECANT_API secant_status secant_kzg_points_parse(secant_bytes content, secant_kzg_points* points);
SECANT_API secant_status secant_kzg_points_read(const char* path, secant_kzg_points* points);

typedef struct secant_kzg_options {
    size_t table_bytes; /* as in secant_fk20_options. A table needs at least 768 KiB */
    int no_cell_proofs; /* no table at all: everything works but making cell proofs */
} secant_kzg_options;

/* A setup with its tables, on a context's device. Any number of threads may use it at once. */
typedef struct secant_kzg secant_kzg;

/* NULL points mean the built-in mainnet setup, and NULL options the defaults. Every point is validated, and the
 * sections must agree: otherwise it is SECANT_BAD_ARGUMENT, with the cause. Every operation is then tried, so that no
 * later call has anything to load. */
SECANT_API secant_status secant_kzg_create(secant_context* context, const secant_kzg_points* points,
                                           const secant_kzg_options* options, secant_kzg** kzg);
/* NULL is allowed. */
SECANT_API void secant_kzg_destroy(secant_kzg* kzg);

SECANT_API secant_status secant_kzg_commit(const secant_kzg* kzg, size_t count, secant_column blobs,
                                           secant_output commitments, secant_verdict* verdicts,
                                           const secant_monitor* monitor);

/* The value y of each blob at its z, and the proof of that. */
SECANT_API secant_status secant_kzg_prove_points(const secant_kzg* kzg, size_t count, secant_column blobs,
                                                 secant_column z, secant_output proofs, secant_output y,
                                                 secant_verdict* verdicts, const secant_monitor* monitor);

/* EIP-4844's proof of each blob. The commitment is validated as a point, and not compared with the blob. */
SECANT_API secant_status secant_kzg_prove_blobs(const secant_kzg* kzg, size_t count, secant_column blobs,
                                                secant_column commitments, secant_output proofs,
                                                secant_verdict* verdicts, const secant_monitor* monitor);

/* An item of `cells` is all 128 cells of a blob, and one of `proofs` their 128 proofs. Either may be left all zero. */
SECANT_API secant_status secant_kzg_prove_cells(const secant_kzg* kzg, size_t count, secant_column blobs,
                                                secant_output cells, secant_output proofs, secant_verdict* verdicts,
                                                const secant_monitor* monitor);

/* The cells with one index: one for each blob of a block. */
typedef struct secant_kzg_column {
    uint64_t index;
    secant_column cells;
} secant_kzg_column;

typedef struct secant_kzg_recovery {
    const secant_kzg_column* columns; /* 64 to 128 of them, with strictly ascending indices */
    size_t column_count;
    size_t blob_count;    /* the cells in each column */
    const size_t* chosen; /* the blobs to recover, or NULL for all */
    size_t chosen_count;
    int keep_contradictions; /* leave the outputs of a SECANT_INVALID blob as c-kzg makes them */
} secant_kzg_recovery;

/* Outputs as secant_kzg_prove_cells has them, and a verdict, for each chosen blob. More than 64 cells that do not
 * belong to one blob are SECANT_INVALID. Any 64 belong to some blob, so verify them first. */
SECANT_API secant_status secant_kzg_recover(const secant_kzg* kzg, const secant_kzg_recovery* recovery,
                                            secant_output cells, secant_output proofs, secant_verdict* verdicts,
                                            const secant_monitor* monitor);

/* All items are checked together, with weights of 128 bits from the system's random source. If that fails, they are
 * checked in ever smaller parts. A call with few items runs on the CPU, where it is faster. */

SECANT_API secant_status secant_kzg_verify_points(const secant_kzg* kzg, size_t count, secant_column commitments,
                                                  secant_column z, secant_column y, secant_column proofs,
                                                  secant_verdict* verdicts, const secant_monitor* monitor);

SECANT_API secant_status secant_kzg_verify_blobs(const secant_kzg* kzg, size_t count, secant_column blobs,
                                                 secant_column commitments, secant_column proofs,
                                                 secant_verdict* verdicts, const secant_monitor* monitor);

/* Blobs as EIP-7594's transactions carry them: an item of `proofs` is a blob's 128 cell proofs. */
SECANT_API secant_status secant_kzg_verify_cell_proofs(const secant_kzg* kzg, size_t count, secant_column blobs,
                                                       secant_column commitments, secant_column proofs,
                                                       secant_verdict* verdicts, const secant_monitor* monitor);

/* Cells in any order, repeats allowed, each with its own commitment, index and proof. */
typedef struct secant_kzg_cells {
    size_t count;
    secant_column commitments;
    const uint64_t* indices; /* one of 128 or more is malformed */
    secant_column cells, proofs;
    size_t groups;             /* runs of cells that share a verdict, such as columns */
    const size_t* group_sizes; /* or NULL, if all have the same */
} secant_kzg_cells;

/* A group's verdict is the worst of its cells'. An empty group is valid. */
SECANT_API secant_status secant_kzg_verify_cells(const secant_kzg* kzg, const secant_kzg_cells* cells,
                                                 secant_verdict* verdicts, const secant_monitor* monitor);

#ifdef __cplusplus
}
#endif

#endif
