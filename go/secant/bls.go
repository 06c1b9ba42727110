package secant

/*
#include "bridge.h"

static secant_status bls_verify(secant_context* x, size_t n, Column messages, Column keys, Column signatures,
                                unsigned flags, secant_verdict* v) {
    return secant_bls_verify(x, n, in(messages), in(keys), in(signatures), flags, v, NULL);
}
static secant_status bls_aggregate_verify(secant_context* x, size_t n, Column messages, Column keys,
                                          secant_bytes signature, secant_verdict* v) {
    return secant_bls_aggregate_verify(x, n, in(messages), in(keys), signature, v, NULL);
}
static secant_status bls_aggregate(int keys, secant_context* x, size_t n, Column sums, Column lists, secant_verdict* v) {
    return (keys ? secant_bls_aggregate_keys : secant_bls_aggregate_signatures)(x, n, in(lists), out(sums), v, NULL);
}
static secant_status bls_append(secant_bls_keys* table, size_t n, Column keys, secant_verdict* v) {
    return secant_bls_keys_append(table, n, in(keys), v, NULL);
}
static secant_status bls_verify_indexed(secant_bls_keys* table, size_t n, Column messages, Column indices,
                                        Column signatures, unsigned flags, secant_verdict* v) {
    return secant_bls_verify_indexed(table, n, in(messages), in(indices), in(signatures), flags, v, NULL);
}
static secant_status bls_verify_committees(secant_bls_keys* table, size_t n, Column messages, Column committees,
                                           Column bits, Column signatures, unsigned flags, secant_verdict* v) {
    return secant_bls_verify_committees(table, n, in(messages), in(committees), in(bits), in(signatures), flags, v, NULL);
}
static secant_status bls_hash(secant_context* x, secant_group group, Array found, secant_bytes tag, Column messages,
                              unsigned flags) {
    const secant_point_array array = points(found);
    return secant_bls_hash_to_curve(x, group, tag, &array, in(messages), flags, NULL);
}
*/
import "C"

import "unsafe"

// BLSFlags change how sets are read, and how messages are hashed.
type BLSFlags uint32

const (
	// AllowNoKeys makes a set without keys valid if its signature is infinity, as in eth_fast_aggregate_verify.
	AllowNoKeys BLSFlags = C.SECANT_BLS_ALLOW_NO_KEYS
	// BitList says that a marker follows a committee's bits, as in an attestation.
	BitList BLSFlags = C.SECANT_BLS_BIT_LIST
	// Nonuniform takes RFC 9380's encode_to_curve in place of hash_to_curve.
	Nonuniform BLSFlags = C.SECANT_BLS_NONUNIFORM
)

// runSets rejects a batch without sets, as Ethereum's clients do.
func (c *call) runSets(work func(*C.secant_verdict) C.secant_status) error {
	if err := c.runBatch(c.count, work); err != nil || c.count != 0 {
		return err
	}
	return &Rejected{}
}

func (c *call) indices(name string, lists [][]uint32) C.Column {
	items := make([][]byte, len(lists))
	for i, list := range lists {
		items[i] = unsafe.Slice((*byte)(unsafe.Pointer(first(list))), 4*len(list))
	}
	return c.input(name, items)
}

// VerifyBLS judges sets of Ethereum's scheme: a message of any length, a signature of 96 bytes, and keys of 48, which lie
// one after another and are validated and added up. A batch without sets is Rejected, with no verdicts.
func (x *Context) VerifyBLS(messages, keys, signatures Column, flags BLSFlags) error {
	c, context := x.begin()
	m, k, s := c.input("messages", messages), c.input("keys", keys), c.input("signatures", signatures)
	return c.runSets(func(v *C.secant_verdict) C.secant_status {
		return C.bls_verify(context, c.n(), m, k, s, C.uint(flags), v)
	})
}

// AggregateVerifyBLS judges one signature over pairs of a message and a key.
func (x *Context) AggregateVerifyBLS(messages, keys Column, signature []byte) error {
	c, context := x.begin()
	m, k := c.input("messages", messages), c.input("keys", keys)
	return c.runBatch(1, func(v *C.secant_verdict) C.secant_status {
		return C.bls_aggregate_verify(context, c.n(), m, k, whole(signature), v)
	})
}

// AggregateBLSKeys adds each item's keys, which lie one after another and are validated. An item without any is malformed.
func (x *Context) AggregateBLSKeys(sums Output, keys Column) error {
	return x.aggregate(1, sums, "keys", keys)
}

// AggregateBLSSignatures does the same with signatures.
func (x *Context) AggregateBLSSignatures(sums Output, signatures Column) error {
	return x.aggregate(0, sums, "signatures", signatures)
}

func (x *Context) aggregate(keys C.int, sums Output, name string, lists Column) error {
	c, context := x.begin()
	given, out := c.input(name, lists), c.output("sums", sums)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.bls_aggregate(keys, context, c.n(), out, given, v)
	})
}

// HashToCurve gives a point of BLS12-381 for each message, by RFC 9380. The only flag is Nonuniform.
func (x *Context) HashToCurve(group Group, points Array, tag []byte, messages Column, flags BLSFlags) error {
	c, context := x.begin()
	c.require(group == G1 || group == G2, "group", "%d is neither G1 nor G2", group)
	size := 2 * uintptr(group) * C.SECANT_BLS_KEY_BYTES
	m, p := c.input("messages", messages), c.array("points", points, size, true)
	c.counted("points", int(p.count))
	return c.run(func() C.secant_status {
		return C.bls_hash(context, C.secant_group(group-G1), p, whole(tag), m, C.uint(flags))
	})
}

// BLSKeys is a table of keys that were validated once. Goroutines may append to it while others verify.
type BLSKeys struct {
	h *handle
}

// NewBLSKeys makes an empty table.
func (x *Context) NewBLSKeys() (*BLSKeys, error) {
	c, context := x.begin()
	destroy := func(raw unsafe.Pointer) { C.secant_bls_keys_destroy((*C.secant_bls_keys)(raw)) }
	h, err := c.create(orZero(x).h, destroy, func(made unsafe.Pointer) C.secant_status {
		return C.secant_bls_keys_create(context, (**C.secant_bls_keys)(made))
	})
	if err != nil {
		return nil, err
	}
	return &BLSKeys{h}, nil
}

// Close frees the table.
func (t *BLSKeys) Close() error { return orZero(t).h.close() }

func (t *BLSKeys) begin() (*call, *C.secant_bls_keys) {
	c := new(call)
	return c, (*C.secant_bls_keys)(c.use("table", orZero(t).h, false))
}

// Append gives the keys the next indices. It does so for those that it rejects too, and no set that one of them signs is
// valid.
func (t *BLSKeys) Append(keys Column) error {
	c, table := t.begin()
	k := c.input("keys", keys)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status { return C.bls_append(table, c.n(), k, v) })
}

// Len is the number of keys.
func (t *BLSKeys) Len() (int, error) {
	c, table := t.begin()
	var count C.size_t
	err := c.run(func() C.secant_status { return C.secant_bls_keys_count(table, &count) })
	return int(count), err
}

// Verify is VerifyBLS for sets that name their keys. One with an index that the table lacks is malformed.
func (t *BLSKeys) Verify(messages Column, indices [][]uint32, signatures Column, flags BLSFlags) error {
	c, table := t.begin()
	m, i, s := c.input("messages", messages), c.indices("indices", indices), c.input("signatures", signatures)
	return c.runSets(func(v *C.secant_verdict) C.secant_status {
		return C.bls_verify_indexed(table, c.n(), m, i, s, C.uint(flags), v)
	})
}

// VerifyCommittees does the same for the members of each committee whose bits are set, as SSZ has them.
func (t *BLSKeys) VerifyCommittees(messages Column, committees [][]uint32, bits, signatures Column, flags BLSFlags) error {
	c, table := t.begin()
	m, i := c.input("messages", messages), c.indices("committees", committees)
	b, s := c.input("bits", bits), c.input("signatures", signatures)
	return c.runSets(func(v *C.secant_verdict) C.secant_status {
		return C.bls_verify_committees(table, c.n(), m, i, b, s, C.uint(flags), v)
	})
}
