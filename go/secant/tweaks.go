package secant

/*
#include "bridge.h"

static secant_status taproot_verify(secant_context* x, size_t n, Column internal, Column roots, Column output,
                                    Column parities, secant_verdict* v) {
    return secant_taproot_verify(x, n, in(internal), in(roots), in(output), in(parities), v, NULL);
}
static secant_status taproot_keys(int is_public, secant_context* x, size_t n, Column tweaked, Column keys, Column roots,
                                  secant_verdict* v) {
    return (is_public ? secant_taproot_public_keys : secant_taproot_secret_keys)(x, n, in(keys), in(roots),
                                                                                 out(tweaked), v, NULL);
}
static secant_status tweak_keys(int is_public, secant_context* x, size_t n, Column tweaked, Column keys, Column tweaks,
                                unsigned flags, secant_verdict* v) {
    return (is_public ? secant_tweak_public_keys : secant_tweak_secret_keys)(x, n, in(keys), in(tweaks), flags,
                                                                             out(tweaked), v, NULL);
}
*/
import "C"

import (
	"reflect"
	"unsafe"
)

// OddY says what to do with a key whose point has an odd y, before it is tweaked.
type OddY uint32

const (
	// KeepOddY is what BIP-32 and silent payments do.
	KeepOddY OddY = 0
	// NegateOddY is for the x-only keys of BIP-340.
	NegateOddY OddY = C.SECANT_X_ONLY
)

// VerifyTaproot is BIP-341's check that each output key commits to its internal key and script tree. Keys are x only.
// A Merkle root has 32 bytes, or is empty for no tree; nil is no tree for any key. A parity is 1 if the output key's y
// is odd, else 0, as in a control block; with nil either will do.
func (x *Context) VerifyTaproot(internalKeys, merkleRoots, outputKeys Column, parities []byte) error {
	c, context := x.begin()
	i, r, o := c.input("internalKeys", internalKeys), c.merkleRoots(merkleRoots), c.input("outputKeys", outputKeys)
	var p C.Column
	if parities != nil {
		p = c.input("parities", unsafe.Slice((*[1]byte)(unsafe.Pointer(first(parities))), len(parities)))
	}
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.taproot_verify(context, c.n(), i, r, o, p, v)
	})
}

// TaprootPublicKeys gives the output key for each internal key, in 32 bytes, or in 33 with 2 plus the parity first.
// Without roots these are BIP-86's.
func (x *Context) TaprootPublicKeys(tweaked Output, keys, merkleRoots Column) error {
	return x.taproot(true, tweaked, "keys", keys, merkleRoots)
}

// TaprootSecretKeys goes from the secrets of internal keys to those that sign for the output keys, in constant time.
func (x *Context) TaprootSecretKeys(tweaked, secrets [][32]byte, merkleRoots Column) error {
	return x.taproot(false, tweaked, "secrets", secrets, merkleRoots)
}

// TweakPublicKeys gives key + tweak·G. Keys have 32 (x only), 33 or 65 bytes, going in and coming out.
func (x *Context) TweakPublicKeys(tweaked Output, keys Column, tweaks [][32]byte, odd OddY) error {
	return x.tweak(true, tweaked, "keys", keys, tweaks, odd)
}

// TweakSecretKeys gives the secrets of those keys, in constant time. To spend a silent payment, tweak the spend secret
// by the payment's offset, with KeepOddY.
func (x *Context) TweakSecretKeys(tweaked, secrets, tweaks [][32]byte, odd OddY) error {
	return x.tweak(false, tweaked, "secrets", secrets, tweaks, odd)
}

func (c *call) merkleRoots(roots Column) C.Column {
	if v := reflect.ValueOf(roots); roots == nil || v.Kind() == reflect.Slice && v.IsNil() {
		return C.Column{}
	}
	return c.input("merkleRoots", roots)
}

func (x *Context) taproot(public bool, tweaked Output, name string, keys, merkleRoots Column) error {
	c, context := x.begin()
	k, r, t := c.input(name, keys), c.merkleRoots(merkleRoots), c.output("tweaked", tweaked)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.taproot_keys(bit(public), context, c.n(), t, k, r, v)
	})
}

func (x *Context) tweak(public bool, tweaked Output, name string, keys Column, tweaks [][32]byte, odd OddY) error {
	c, context := x.begin()
	k, terms, t := c.input(name, keys), c.input("tweaks", tweaks), c.output("tweaked", tweaked)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.tweak_keys(bit(public), context, c.n(), t, k, terms, C.uint(odd), v)
	})
}
