/* The prover of rapidsnark 0.0.8, served by Secant. It takes keys on BN254 and on BLS12-381.
 *
 * `zkey` and `wtns` are whole files. If a call fails, `message` gets the cause, cut to `capacity`; it may be NULL.
 * `proof_size` and `public_size` go in as capacities, and come back as the lengths of the JSON texts, after which there
 * is a NUL. If either is short, no text is stored, and both come back as the capacity that is needed. */
#ifndef SECANT_RAPIDSNARK_PROVER_H
#define SECANT_RAPIDSNARK_PROVER_H

#define PROVER_OK 0
#define PROVER_ERROR 1 /* also for a witness that does not satisfy the circuit */
#define PROVER_ERROR_SHORT_BUFFER 2
#define PROVER_INVALID_WITNESS_LENGTH 3

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Capacities that are enough. The first is for BN254: a proof on BLS12-381 needs up to 1016. */
void groth16_proof_size(unsigned long long* proof_size);
int groth16_public_size_for_zkey_buf(const void* zkey, unsigned long long zkey_size, unsigned long long* public_size,
                                     char* message, unsigned long long capacity);
int groth16_public_size_for_zkey_file(const char* path, unsigned long long* public_size, char* message,
                                      unsigned long long capacity);

/* The memory or the file must stay as it is until the prover is destroyed: if a GPU fails, the CPU loads it again. */
int groth16_prover_create(void** prover, const void* zkey, unsigned long long zkey_size, char* message,
                          unsigned long long capacity);
int groth16_prover_create_zkey_file(void** prover, const char* path, char* message, unsigned long long capacity);
/* Any number of threads may call it at once. */
int groth16_prover_prove(void* prover, const void* wtns, unsigned long long wtns_size, char* proof,
                         unsigned long long* proof_size, char* publics, unsigned long long* public_size, char* message,
                         unsigned long long capacity);
/* NULL is allowed. */
void groth16_prover_destroy(void* prover);

/* These load a key for one proof. */
int groth16_prover(const void* zkey, unsigned long long zkey_size, const void* wtns, unsigned long long wtns_size,
                   char* proof, unsigned long long* proof_size, char* publics, unsigned long long* public_size,
                   char* message, unsigned long long capacity);
int groth16_prover_zkey_file(const char* path, const void* wtns, unsigned long long wtns_size, char* proof,
                             unsigned long long* proof_size, char* publics, unsigned long long* public_size,
                             char* message, unsigned long long capacity);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
