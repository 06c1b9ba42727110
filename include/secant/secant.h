/* Secant: elliptic-curve work in batches, on GPUs and CPUs. This is the whole C interface, in C99.
 *
 * Calls block, are safe from any thread, and throw nothing. One that fails returns a status, and
 * secant_last_error() says why. Loading the library starts no thread and touches no driver. */
#ifndef SECANT_SECANT_H
#define SECANT_SECANT_H

#include "secant/aead.h"
#include "secant/bip352.h"
#include "secant/bls.h"
#include "secant/buffer.h"
#include "secant/context.h"
#include "secant/curve.h"
#include "secant/fk20.h"
#include "secant/generator.h"
#include "secant/groth16.h"
#include "secant/hash.h"
#include "secant/keys.h"
#include "secant/kzg.h"
#include "secant/msm.h"
#include "secant/ntt.h"
#include "secant/pairing.h"
#include "secant/poly.h"
#include "secant/primitives.h"
#include "secant/proofs.h"
#include "secant/secp256k1.h"
#include "secant/transactions.h"
#include "secant/ufsecp_formats.h"

#endif
