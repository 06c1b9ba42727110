package secant

/*
#include "bridge.h"

static secant_status transaction_senders(secant_context* x, size_t n, Column hashes, Column senders, Column transactions,
                                         unsigned flags, secant_verdict* v) {
    return secant_transaction_senders(x, n, in(transactions), flags, out(hashes), out(senders), v, NULL);
}
*/
import "C"

// Era says when a block was made.
type Era uint32

const (
	// SinceHomestead makes a signature with s > n/2 invalid.
	SinceHomestead Era = 0
	// BeforeHomestead allows one in a legacy transaction without EIP-155.
	BeforeHomestead Era = C.SECANT_BEFORE_HOMESTEAD
)

// Senders gives the hash, in 32 bytes, and the sender, in 20, of Ethereum's raw transactions as a block has them: legacy
// ones and the types 1 to 4, in strict RLP. Either output may be nil.
func (x *Context) Senders(hashes, senders Output, transactions Column, era Era) error {
	c, context := x.begin()
	t, h, s := c.input("transactions", transactions), c.optional("hashes", hashes), c.optional("senders", senders)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.transaction_senders(context, c.n(), h, s, t, C.uint(era), v)
	})
}
