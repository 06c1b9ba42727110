package secant

/*
#include "bridge.h"

static secant_status bip32_derive(int is_public, secant_context* x, size_t n, Column children, Column child_codes,
                                  Column parents, Column codes, const uint32_t* indices, secant_verdict* v) {
    return (is_public ? secant_bip32_derive_public : secant_bip32_derive_private)(
        x, n, in(parents), in(codes), indices, out(children), out(child_codes), v, NULL);
}
static secant_status bip32_children(int is_public, secant_context* x, size_t n, Column children, Column child_codes,
                                    const uint8_t* parent, size_t size, const uint8_t* code, const uint32_t* indices,
                                    secant_verdict* v) {
    const secant_bytes key = {parent, size};
    return is_public ? secant_bip32_children_public(x, n, key, code, indices, out(children), out(child_codes), v, NULL)
                     : secant_bip32_children_private(x, n, parent, code, indices, out(children), out(child_codes), v,
                                                     NULL);
}
*/
import "C"

// Hardened, added to an index of BIP-32, makes the child hardened.
const Hardened uint32 = 1 << 31

// DerivePrivate takes one step of BIP-32 from each private parent to a private child. Here and in the other three
// calls of BIP-32, childChainCodes may be nil, and secrets and chain codes take constant time and are not copied in Go.
func (x *Context) DerivePrivate(children, childChainCodes, secrets, chainCodes [][32]byte, indices []uint32) error {
	return x.derive(false, children, childChainCodes, "secrets", secrets, chainCodes, indices)
}

// DerivePublic is the same from public parents to children of 32 (x only), 33 or 65 bytes. A hardened index is
// malformed.
func (x *Context) DerivePublic(children Output, childChainCodes [][32]byte, keys Column, chainCodes [][32]byte,
	indices []uint32) error {
	return x.derive(true, children, childChainCodes, "keys", keys, chainCodes, indices)
}

// PrivateChildren derives many children of one private parent.
func (x *Context) PrivateChildren(children, childChainCodes [][32]byte, secret, chainCode *[32]byte,
	indices []uint32) error {
	return x.children(false, children, childChainCodes, bytesOf(secret), chainCode, indices)
}

// PublicChildren derives many children of one public parent, whose key has 33 or 65 bytes.
func (x *Context) PublicChildren(children Output, childChainCodes [][32]byte, key []byte, chainCode *[32]byte,
	indices []uint32) error {
	return x.children(true, children, childChainCodes, key, chainCode, indices)
}

func (x *Context) derive(public bool, children, childChainCodes Output, name string, parents Column,
	chainCodes [][32]byte, indices []uint32) error {
	c, context := x.begin()
	c.counted("indices", len(indices))
	p, codes := c.input(name, parents), c.input("chainCodes", chainCodes)
	k, childCodes := c.output("children", children), c.optional("childChainCodes", childChainCodes)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.bip32_derive(bit(public), context, c.n(), k, childCodes, p, codes, (*C.uint32_t)(first(indices)), v)
	})
}

func (x *Context) children(public bool, children, childChainCodes Output, parent []byte, chainCode *[32]byte,
	indices []uint32) error {
	c, context := x.begin()
	c.counted("indices", len(indices))
	c.require(chainCode != nil, "chainCode", "it is nil")
	k, childCodes := c.output("children", children), c.optional("childChainCodes", childChainCodes)
	p, code, steps := (*C.uint8_t)(first(parent)), (*C.uint8_t)(first(bytesOf(chainCode))), (*C.uint32_t)(first(indices))
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.bip32_children(bit(public), context, c.n(), k, childCodes, p, C.size_t(len(parent)), code, steps, v)
	})
}

func bytesOf(array *[32]byte) []byte {
	if array == nil {
		return nil
	}
	return array[:]
}
