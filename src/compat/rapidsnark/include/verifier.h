/* The verifier of rapidsnark 0.0.8, served by Secant. */
#ifndef SECANT_RAPIDSNARK_VERIFIER_H
#define SECANT_RAPIDSNARK_VERIFIER_H

#define VERIFIER_VALID_PROOF 0
#define VERIFIER_INVALID_PROOF 1 /* also for a value out of range, or a point outside its group */
#define VERIFIER_ERROR 2

#ifdef __cplusplus
extern "C" {
#endif

/* Takes the texts of proof.json, public.json and verification_key.json. For an error, `message` gets the cause, cut to
 * `capacity`; it may be NULL. */
__attribute__((visibility("default"))) int groth16_verify(const char* proof, const char* publics, const char* key,
                                                          char* message, unsigned long capacity);

#ifdef __cplusplus
}
#endif

#endif
