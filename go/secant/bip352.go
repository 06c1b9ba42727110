package secant

/*
#include "bridge.h"

// The payments of a scan, the last one first.
typedef struct Found {
    secant_payment payment;
    struct Found* earlier;
} Found;

typedef struct {
    Found* last;
    size_t count;
    int out_of_memory;
} Payments;

static void keep(void* list, const secant_payment* payment) {
    Payments* payments = list;
    Found* found = malloc(sizeof *found);
    payments->out_of_memory |= found == NULL;
    if (found == NULL) return;
    found->payment = *payment;
    found->earlier = payments->last;
    payments->last = found;
    payments->count++;
}

typedef struct {
    uint8_t* scan_secret;
    size_t spend_key_count, label_count, label_point_count;
    Column spend_keys, label_points;
    uint32_t* labels;
} Keys;

static secant_scan_keys scan_keys(Keys k) {
    return (secant_scan_keys){k.scan_secret, k.spend_key_count,   in(k.spend_keys),  k.label_count,
                              k.labels,      k.label_point_count, in(k.label_points)};
}
static secant_status bip352_tweaks(secant_context* x, size_t n, Column tweaks, Column keys, Column outpoints,
                                   secant_verdict* v) {
    return secant_bip352_tweaks(x, n, in(keys), in(outpoints), out(tweaks), v, NULL);
}
static secant_status bip352_outputs(secant_context* x, size_t n, Column outputs, Keys given, uint32_t k, Column tweaks,
                                    secant_verdict* v) {
    const secant_scan_keys keys = scan_keys(given);
    return secant_bip352_outputs_for_keys(x, &keys, k, n, in(tweaks), out(outputs), v, NULL);
}
static secant_status append_rows(secant_scanner* s, size_t n, Column tweaks, Column outputs, size_t output_size,
                                 uint64_t* tags, secant_verdict* v) {
    return secant_scanner_append_tagged(s, n, in(tweaks), in(outputs), output_size, tags, v, NULL);
}
static secant_status scan_rows(secant_scanner* s, Keys given, uint64_t first, uint64_t count, Payments* payments) {
    const secant_scan_keys keys = scan_keys(given);
    return secant_scanner_scan_keys(s, &keys, first, count, keep, payments, NULL);
}
*/
import "C"

import (
	"fmt"
	"math"
	"unsafe"
)

// ScanKeys are a BIP-352 wallet's keys. The spend keys share each multiplication by the scan secret, and every label
// goes with each. Here and in tweaks, a point has 33 or 65 bytes, or 64 as libsecp256k1 keeps it in memory.
type ScanKeys struct {
	ScanSecret  *[32]byte
	SpendKeys   Column
	Labels      []uint32 // the BIP's m. A scanner tries the change label, 0, whether it is listed or not
	LabelPoints Column   // labels that are given as points, or nil
}

// apart is for a column whose length is not the batch's.
func (c *call) apart(column func() C.Column) (C.Column, C.size_t) {
	count, countedBy := c.count, c.countedBy
	defer func() { c.count, c.countedBy = count, countedBy }()
	c.count, c.countedBy = 0, ""
	made := column()
	return made, c.n()
}

func (c *call) scanKeys(given ScanKeys) (keys C.Keys) {
	c.require(given.ScanSecret != nil, "ScanSecret", "it is nil")
	keys.scan_secret = (*C.uint8_t)(unsafe.Pointer(given.ScanSecret))
	keys.labels, keys.label_count = (*C.uint32_t)(first(given.Labels)), C.size_t(len(given.Labels))
	keys.spend_keys, keys.spend_key_count = c.apart(func() C.Column { return c.input("SpendKeys", given.SpendKeys) })
	if given.LabelPoints != nil {
		keys.label_points, keys.label_point_count = c.apart(func() C.Column { return c.input("LabelPoints", given.LabelPoints) })
	}
	return keys
}

// BIP352Tweaks gives each transaction's tweak, in 33 or 65 bytes, from its eligible input keys of 33 bytes, joined, and
// its outpoints of 36, joined. One without an eligible input is Invalid and is to be passed over, so on a real block
// expect a *Rejected.
func (x *Context) BIP352Tweaks(tweaks Output, keys, outpoints Column) error {
	c, context := x.begin()
	k, o, t := c.input("keys", keys), c.input("outpoints", outpoints), c.output("tweaks", tweaks)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.bip352_tweaks(context, c.n(), t, k, o, v)
	})
}

// BIP352Outputs gives the first 32 or 8 bytes of the outputs that would be payment number k. Each tweak has one for each
// spend key in turn: plain, then with each label, then with each label point.
func (x *Context) BIP352Outputs(outputs Output, keys ScanKeys, k uint32, tweaks Column) error {
	c, context := x.begin()
	given, t := c.scanKeys(keys), c.input("tweaks", tweaks)
	out, count := c.apart(func() C.Column { return c.output("outputs", outputs) })
	each := given.spend_key_count * (1 + given.label_count + given.label_point_count)
	c.require(count == c.n()*each, "outputs", "it has %d items, and each of %d tweaks gives %d", count, c.count, each)
	return c.runBatch(int(count), func(v *C.secant_verdict) C.secant_status {
		return C.bip352_outputs(context, c.n(), out, given, C.uint32_t(k), t, v)
	})
}

// Scanner holds rows of a transaction's tweak and its Taproot outputs. Goroutines may scan, append and truncate at once:
// a scan sees the rows as they were when it began.
type Scanner struct {
	h *handle
}

// NewScanner makes one that keeps the first 32 or 8 bytes of each output.
func (x *Context) NewScanner(outputSize int) (*Scanner, error) {
	c, context := x.begin()
	size := c.size("outputSize", outputSize)
	destroy := func(raw unsafe.Pointer) { C.secant_scanner_destroy((*C.secant_scanner)(raw)) }
	h, err := c.create(orZero(x).h, destroy, func(made unsafe.Pointer) C.secant_status {
		return C.secant_scanner_create((**C.secant_scanner)(made), context, size)
	})
	if err != nil {
		return nil, err
	}
	return &Scanner{h}, nil
}

// Close frees the rows.
func (s *Scanner) Close() error { return orZero(s).h.close() }

func (s *Scanner) begin() (*call, *C.secant_scanner) {
	c := new(call)
	return c, (*C.secant_scanner)(c.use("scanner", orZero(s).h, false))
}

// Append adds a row for each tweak, with its whole output keys, joined, and a number of the caller's, such as a height.
// Tags may be nil. After a *Rejected all rows are there too, and the malformed ones never match; after any other error
// none is.
func (s *Scanner) Append(tweaks, outputs Column, tags []uint64) error {
	return s.append(tweaks, outputs, 32, tags)
}

// AppendPrefixes is Append for a scanner that keeps 8 bytes of each output.
func (s *Scanner) AppendPrefixes(tweaks, prefixes Column, tags []uint64) error {
	return s.append(tweaks, prefixes, 8, tags)
}

func (s *Scanner) append(tweaks, outputs Column, size C.size_t, tags []uint64) error {
	c, scanner := s.begin()
	t, o := c.input("tweaks", tweaks), c.input("outputs", outputs)
	if tags == nil {
		tags = make([]uint64, c.count)
	}
	c.counted("tags", len(tags))
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.append_rows(scanner, c.n(), t, o, size, (*C.uint64_t)(first(tags)), v)
	})
}

// Truncate keeps the first rows, as after a reorganisation.
func (s *Scanner) Truncate(rows uint64) error {
	c, scanner := s.begin()
	return c.run(func() C.secant_status { return C.secant_scanner_truncate(scanner, C.uint64_t(rows)) })
}

// Rows says how many it has.
func (s *Scanner) Rows() (uint64, error) {
	c, scanner := s.begin()
	var info C.secant_scanner_info
	err := c.run(func() C.secant_status { return C.secant_scanner_describe(scanner, &info) })
	return uint64(info.rows), err
}

// LabelKind says what a payment's Label is.
type LabelKind uint8

const (
	// NoLabel is a plain payment.
	NoLabel LabelKind = iota
	// LabelNumber is the BIP's m.
	LabelNumber
	// LabelPoint is a place among the label points. The payment's SecretOffset lacks that label's secret.
	LabelPoint
)

// Payment is an output that belongs to the wallet.
type Payment struct {
	Row, Tag         uint64
	Output, SpendKey int // places among the row's outputs, and among the spend keys
	K, Label         uint32
	LabelKind        LabelKind
	Confirmed        bool     // false if the scanner keeps 8 bytes: the wallet must then scan the transaction itself
	Key              [32]byte // x only
	SecretOffset     [32]byte // added to the spend secret modulo n, it gives the secret of Key. The caller wipes it
}

// AllRows is the count for a scan that goes to the end.
const AllRows = math.MaxUint64

// Scan gives the payments in count rows from first on, by row and then by k.
func (s *Scanner) Scan(keys ScanKeys, first, count uint64) ([]Payment, error) {
	c, scanner := s.begin()
	given := c.scanKeys(keys)
	var list C.Payments
	err := c.run(func() C.secant_status {
		return C.scan_rows(scanner, given, C.uint64_t(first), C.uint64_t(count), &list)
	})
	if err == nil && list.out_of_memory != 0 {
		err = fmt.Errorf("%w: the host has no memory for the payments", ErrOutOfMemory)
	}
	payments := make([]Payment, list.count)
	for i := len(payments) - 1; i >= 0; i-- {
		found := list.last
		list.last = found.earlier
		if err == nil {
			payments[i].take(&found.payment)
		}
		*found = C.Found{}
		C.free(unsafe.Pointer(found))
	}
	if err != nil {
		return nil, err
	}
	return payments, nil
}

func (p *Payment) take(found *C.secant_payment) {
	p.Row, p.Tag, p.K, p.Label = uint64(found.row), uint64(found.tag), uint32(found.k), uint32(found.label)
	p.Output, p.SpendKey, p.Confirmed = int(found.output), int(found.spend_key), found.confirmed != 0
	if found.label_is_point != 0 {
		p.LabelKind = LabelPoint
	} else if found.has_label != 0 {
		p.LabelKind = LabelNumber
	}
	p.Key = *(*[32]byte)(unsafe.Pointer(&found.key))
	p.SecretOffset = *(*[32]byte)(unsafe.Pointer(&found.secret_offset))
}
