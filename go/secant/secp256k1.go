package secant

/*
#include "bridge.h"

static secant_status ecdsa_verify(secant_context* x, size_t n, Column messages, Column keys, Column signatures,
                                  unsigned flags, secant_verdict* v) {
    return secant_ecdsa_verify(x, n, in(messages), in(keys), in(signatures), flags, v, NULL);
}
static secant_status schnorr_verify(secant_context* x, size_t n, Column messages, Column keys, Column signatures,
                                    secant_verdict* v) {
    return secant_schnorr_verify(x, n, in(messages), in(keys), in(signatures), v, NULL);
}
static secant_status ecdsa_recover(secant_context* x, size_t n, Column keys, Column addresses, Column messages,
                                   Column signatures, unsigned flags, secant_verdict* v) {
    const secant_column rs = {signatures.data, 64, 65, NULL}, ids = {n ? signatures.data + 64 : NULL, 1, 65, NULL};
    return secant_ecdsa_recover(x, n, in(messages), rs, ids, flags, out(keys), out(addresses), v, NULL);
}
static secant_status public_keys(secant_context* x, size_t n, Column keys, Column secrets, secant_verdict* v) {
    return secant_public_keys(x, n, in(secrets), 0, out(keys), v, NULL);
}
static secant_status sign(int schnorr, secant_context* x, size_t n, Column signatures, Column messages, Column secrets,
                          Column aux, secant_verdict* v) {
    return (schnorr ? secant_schnorr_sign : secant_ecdsa_sign)(x, n, in(messages), in(secrets), in(aux),
                                                               out(signatures), v, NULL);
}
*/
import "C"

// Flags change how ECDSA signatures are read.
type Flags uint32

const (
	// LowS makes a signature with s > n/2 invalid, as in Bitcoin's relay policy and Ethereum's transactions.
	LowS Flags = C.SECANT_LOW_S
	// DER takes signatures without the sighash byte, and parses them as laxly as Bitcoin Core does.
	DER Flags = C.SECANT_DER
	// LittleEndian takes r and s as libsecp256k1 keeps them in memory.
	LittleEndian Flags = C.SECANT_LITTLE_ENDIAN
)

// VerifyECDSA takes hashes of 32 bytes, keys of 33 or 65, and signatures of 64 (r, then s) or in DER.
func (x *Context) VerifyECDSA(messages, keys, signatures Column, flags Flags) error {
	c, context := x.begin()
	m, k, s := c.input("messages", messages), c.input("keys", keys), c.input("signatures", signatures)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.ecdsa_verify(context, c.n(), m, k, s, C.uint(flags), v)
	})
}

// VerifySchnorr is BIP-340's check, of messages of any length, keys of 32 bytes and signatures of 64.
func (x *Context) VerifySchnorr(messages, keys, signatures Column) error {
	c, context := x.begin()
	m, k, s := c.input("messages", messages), c.input("keys", keys), c.input("signatures", signatures)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.schnorr_verify(context, c.n(), m, k, s, v)
	})
}

// Recover gives the key that made each ECDSA signature, in 33 or 65 bytes, and its Ethereum address, in 20. Either may
// be nil. A signature is r, s and the recovery id: 0 to 3, 27 or 28. The only flag is LowS.
func (x *Context) Recover(keys, addresses Output, messages Column, signatures [][65]byte, flags Flags) error {
	c, context := x.begin()
	m, s := c.input("messages", messages), c.input("signatures", signatures)
	k, a := c.optional("keys", keys), c.optional("addresses", addresses)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.ecdsa_recover(context, c.n(), k, a, m, s, C.uint(flags), v)
	})
}

// PublicKeys gives keys of 32 (x only), 33 or 65 bytes. As in signing, secrets take constant time, the library wipes
// its copies, and this package makes none.
func (x *Context) PublicKeys(keys Output, secrets [][32]byte) error {
	c, context := x.begin()
	s, k := c.input("secrets", secrets), c.output("keys", keys)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.public_keys(context, c.n(), k, s, v)
	})
}

// PaddedDER is a signature in strict DER, without the sighash byte, and then zeros.
type PaddedDER [C.SECANT_DER_BYTES]byte

// Bytes leaves out the zeros. It is nil for an item that was not valid.
func (d *PaddedDER) Bytes() []byte {
	if size := int(d[1]) + 2; d[0] != 0 && size <= len(d) {
		return d[:size]
	}
	return nil
}

// SignECDSA follows RFC 6979, with low s. Signatures have 64 bytes, or 65 with the recovery id, or are PaddedDER. Aux
// is further data for the nonces, or nil. Each signature is verified before it is given out, here and in SignSchnorr.
func (x *Context) SignECDSA(signatures Output, messages Column, secrets, aux [][32]byte) error {
	return x.sign(0, signatures, messages, secrets, aux)
}

// SignSchnorr follows BIP-340, on messages of up to 1024 bytes. Aux should be fresh random bytes; nil means zeros.
func (x *Context) SignSchnorr(signatures Output, messages Column, secrets, aux [][32]byte) error {
	return x.sign(1, signatures, messages, secrets, aux)
}

func (x *Context) sign(schnorr C.int, signatures Output, messages Column, secrets, aux [][32]byte) error {
	c, context := x.begin()
	m, k, s := c.input("messages", messages), c.input("secrets", secrets), c.output("signatures", signatures)
	var a C.Column
	if aux != nil {
		a = c.input("aux", aux)
	}
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.sign(schnorr, context, c.n(), s, m, k, a, v)
	})
}
