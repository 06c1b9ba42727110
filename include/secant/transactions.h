/* Ethereum's transactions. Every input is public: running time depends on it. */
#ifndef SECANT_TRANSACTIONS_H
#define SECANT_TRANSACTIONS_H

#include "secant/context.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { SECANT_LARGEST_TRANSACTION = 16 << 20 }; /* bytes */

enum {
    /* For blocks from before Homestead: a legacy transaction whose v is 27 or 28 may have s > n/2. */
    SECANT_BEFORE_HOMESTEAD = 1
};

/* The hash and the sender of each transaction.
 *   transactions  raw, as a block has them: legacy, with or without EIP-155, or of the types 1 to 4. One of type 3 is
 *                 without its blobs
 *   hashes        out: 32 bytes; zeros for a malformed one
 *   senders       out: 20 bytes; zeros for one that is not valid
 * An output whose members are all zero is left out.
 *
 * Malformed: RLP that is not canonical; bytes after its end; another type; a field too many, too few or of a wrong
 * size; a v or y parity that its type does not have. Invalid: r or s outside 1 to n - 1; s > n/2; no key fits. Nothing
 * else is judged: neither the chain's number, nor fees, nor the authorizations of type 4. */
SECANT_API secant_status secant_transaction_senders(secant_context* context, size_t count, secant_column transactions,
                                                    unsigned flags, secant_output hashes, secant_output senders,
                                                    secant_verdict* verdicts, const secant_monitor* monitor);

#ifdef __cplusplus
}
#endif

#endif
