/* A client of c-kzg whose threads have stacks of 256 KiB. It makes every call on a blob, and prints the codes and a
 * checksum of the results. It then sets the variable that its second argument names, and does the same from 16 threads
 * at once, each with its own blob; thread 0 has the first one again. */
#include <pthread.h>
#include <stdlib.h>

#include "ckzg.h"

enum { threads = 16 };

typedef struct {
    Blob blob;
    struct {
        Cell cells[CELLS_PER_EXT_BLOB];
        KZGProof cell_proofs[CELLS_PER_EXT_BLOB], commitment, proof, blob_proof;
        Bytes32 y;
    } made;
    int faults;
} Work;

static KZGSettings settings;
static Work first, others[threads];
static C_KZG_RET loaded;

static void* load(void* file) {
    loaded = load_trusted_setup_file(&settings, file, 15);
    return NULL;
}

static void* call_all(void* argument) {
    Work* work = argument;
    const Bytes32 z = {{1}};
    uint64_t indices[CELLS_PER_EXT_BLOB];
    Bytes48 commitments[CELLS_PER_EXT_BLOB];
    bool ok[3] = {false};
    unsigned codes = blob_to_kzg_commitment(&work->made.commitment, &work->blob, &settings);
    for (int i = 0; i < CELLS_PER_EXT_BLOB; ++i) {
        indices[i] = i;
        commitments[i] = work->made.commitment;
    }
    codes |= compute_kzg_proof(&work->made.proof, &work->made.y, &work->blob, &z, &settings);
    codes |= compute_blob_kzg_proof(&work->made.blob_proof, &work->blob, commitments, &settings);
    codes |= compute_cells_and_kzg_proofs(work->made.cells, NULL, &work->blob, &settings);
    codes |= recover_cells_and_kzg_proofs(work->made.cells, work->made.cell_proofs, indices + 64, work->made.cells + 64,
                                          64, &settings);
    codes |= verify_kzg_proof(ok, commitments, &z, &work->made.y, &work->made.proof, &settings);
    codes |= verify_blob_kzg_proof(ok + 1, &work->blob, commitments, &work->made.blob_proof, &settings);
    codes |= verify_cell_kzg_proof_batch(ok + 2, commitments, indices, work->made.cells, work->made.cell_proofs,
                                         CELLS_PER_EXT_BLOB, &settings);
    work->faults = codes != C_KZG_OK ? (int)codes : ok[0] && ok[1] && ok[2] ? 0 : -1;
    return NULL;
}

static pthread_t start(void* (*function)(void*), void* argument) {
    pthread_attr_t small;
    pthread_t thread;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, (size_t)256 << 10);
    if (pthread_create(&thread, &small, function, argument) != 0) abort();
    pthread_attr_destroy(&small);
    return thread;
}

static pthread_t start_on_blob(Work* work, size_t seed) {
    for (size_t i = 0; i < BYTES_PER_BLOB; ++i) work->blob.bytes[i] = (uint8_t)(i % 32 == 0 ? 0 : i * i / 7 + seed);
    return start(call_all, work);
}

static void report(pthread_t thread, const Work* work) {
    unsigned sum = 0;
    pthread_join(thread, NULL);
    for (size_t i = 0; i < sizeof work->made; ++i) sum = 31 * sum + ((const uint8_t*)&work->made)[i];
    printf("%d %08x\n", work->faults, sum);
}

int main(int argc, char** argv) {
    FILE* file = argc == 3 ? fopen(argv[1], "r") : NULL;
    pthread_t running[threads];
    if (file == NULL) return 9;
    pthread_join(start(load, file), NULL);
    fclose(file);
    if (loaded != C_KZG_OK) return loaded;
    report(start_on_blob(&first, 0), &first);
    setenv(argv[2], "1", 1);
    for (size_t i = 0; i < threads; ++i) running[i] = start_on_blob(others + i, i);
    for (size_t i = 0; i < threads; ++i) report(running[i], others + i);
    free_trusted_setup(&settings);
    return 0;
}
