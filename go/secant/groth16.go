package secant

/*
#include "bridge.h"

int secantGoReport(uintptr_t watcher, size_t done, size_t total);
static int report(void* watcher, size_t done, size_t total) { return secantGoReport((uintptr_t)watcher, done, total); }
static secant_monitor monitor_of(uintptr_t watcher) {
    return (secant_monitor){watcher != 0 ? report : NULL, (void*)watcher, NULL};
}

static secant_status load_prover(secant_context* x, const char* path, secant_bytes zkey, secant_groth16_options options,
                                 uintptr_t watcher, secant_groth16_prover** prover) {
    const secant_monitor monitor = monitor_of(watcher);
    if (path != NULL) return secant_groth16_prover_open(x, path, &options, &monitor, prover);
    return secant_groth16_prover_create(x, zkey, &options, &monitor, prover);
}
static secant_status prove_array(secant_groth16_prover* p, uint8_t* proof, uint8_t* values, Array witness,
                                 uintptr_t watcher) {
    const secant_scalar_array array = scalars(witness);
    const secant_monitor monitor = monitor_of(watcher);
    return secant_groth16_prove(p, &array, proof, values, &monitor);
}
static secant_status prove_wtns(secant_groth16_prover* p, uint8_t* proof, uint8_t* values, secant_bytes wtns,
                                uintptr_t watcher) {
    secant_scalar_array array;
    const secant_monitor monitor = monitor_of(watcher);
    const secant_status status = secant_groth16_read_wtns(p, wtns, &array);
    return status != SECANT_OK ? status : secant_groth16_prove(p, &array, proof, values, &monitor);
}
static secant_status verify_proofs(secant_groth16_verifier* k, size_t n, Column proofs, Column values,
                                   secant_verdict* v) {
    return secant_groth16_verify(k, n, in(proofs), in(values), v, NULL);
}

typedef enum { PROOF_FILE, PUBLIC_FILE, KEY_FILE } JsonFile;

static secant_status from_json(JsonFile file, secant_groth16_verifier* k, uint8_t* bytes, secant_bytes json) {
    return (file == PROOF_FILE ? secant_groth16_proof_from_json : secant_groth16_public_from_json)(k, json, bytes);
}
static secant_status to_json(JsonFile file, secant_groth16_verifier* k, uint8_t* text, size_t capacity, size_t* length,
                             uint8_t* bytes) {
    if (file == KEY_FILE) return secant_groth16_key_to_json(k, (char*)text, capacity, length);
    return (file == PROOF_FILE ? secant_groth16_proof_to_json : secant_groth16_public_to_json)(k, bytes, (char*)text,
                                                                                               capacity, length);
}
*/
import "C"

import "unsafe"

const groth16ValueBytes = 32

// Groth16Proof is a proof, with what it proves.
type Groth16Proof struct {
	Points       []byte // A, B and C, affine and plain
	PublicValues []byte // 32 bytes each, plain and little-endian, without the constant 1
}

// Groth16Info describes a key.
type Groth16Info struct {
	Curve             string // "bn254" or "bls12-381"
	PublicValues      int
	ProofBytes        int
	Wires, DomainSize int // 0 for a verifier, like the next
	DeviceBytes       int // what the key keeps on a device
}

func infoOf(info C.secant_groth16_info) Groth16Info {
	return Groth16Info{C.GoString(info.curve), int(info.public_values), int(info.proof_bytes), int(info.wires),
		int(info.domain_size), int(info.device_bytes)}
}

func (info Groth16Info) publicBytes() int { return info.PublicValues * groth16ValueBytes }

func address(bytes []byte) *C.uint8_t { return (*C.uint8_t)(first(bytes)) }

func whole(bytes []byte) C.secant_bytes {
	return C.secant_bytes{data: address(bytes), size: C.size_t(len(bytes))}
}

// Groth16Prover is a checked proving key on a context's devices.
type Groth16Prover struct {
	h    *handle
	info Groth16Info
}

// Groth16Options say how a proving key is loaded.
type Groth16Options struct {
	DeviceBytes int      // the most that it may keep on each device, or 0 for the default; the rest is streamed
	OneProof    bool     // keep nothing: loading is quickest, and each proof slower
	Progress    Progress // watches the load
}

// OpenGroth16Prover loads a .zkey, and refuses one that is damaged or has a point outside its group.
func (x *Context) OpenGroth16Prover(path string, options Groth16Options) (*Groth16Prover, error) {
	return x.newProver(&path, nil, options)
}

// NewGroth16Prover does the same with the file's bytes, which are not used afterwards.
func (x *Context) NewGroth16Prover(zkey []byte, options Groth16Options) (*Groth16Prover, error) {
	return x.newProver(nil, zkey, options)
}

func (x *Context) newProver(path *string, zkey []byte, options Groth16Options) (*Groth16Prover, error) {
	c, context := x.begin()
	var name *C.char
	if path != nil {
		name = c.text("path", *path)
	}
	given := C.secant_groth16_options{
		device_bytes: c.size("DeviceBytes", options.DeviceBytes), one_proof: bit(options.OneProof)}
	watcher, end := options.Progress.watch()
	defer end()
	var info C.secant_groth16_info
	destroy := func(raw unsafe.Pointer) { C.secant_groth16_prover_destroy((*C.secant_groth16_prover)(raw)) }
	h, err := c.create(orZero(x).h, destroy, func(made unsafe.Pointer) C.secant_status {
		prover := (**C.secant_groth16_prover)(made)
		if status := C.load_prover(context, name, whole(zkey), given, watcher, prover); status != C.SECANT_OK {
			return status
		}
		return C.secant_groth16_prover_describe(*prover, &info)
	})
	if err != nil {
		return nil, err
	}
	return &Groth16Prover{h, infoOf(info)}, nil
}

// Close frees the key, and leaves its verifiers usable.
func (p *Groth16Prover) Close() error { return orZero(p).h.close() }

// Info describes the key.
func (p *Groth16Prover) Info() Groth16Info { return orZero(p).info }

// Prove gives a proof that has been verified, or ErrUnsatisfied. The witness has a value below r for each wire, and
// begins with 1.
//
// The library wipes its copies of the witness, and this package makes none. The time depends on the witness.
func (p *Groth16Prover) Prove(witness Array) (Groth16Proof, error) {
	return p.ProveWatched(witness, nil)
}

// ProveWatched does the same, with reports that can cancel it.
func (p *Groth16Prover) ProveWatched(witness Array, progress Progress) (Groth16Proof, error) {
	watcher, end := progress.watch()
	defer end()
	c, prover := p.begin()
	array := c.array("witness", witness, groth16ValueBytes, false)
	return p.prove(c, func(proof, values *C.uint8_t) C.secant_status {
		return C.prove_array(prover, proof, values, array, watcher)
	})
}

// ProveWTNS is Prove for the bytes of a .wtns file.
func (p *Groth16Prover) ProveWTNS(wtns []byte) (Groth16Proof, error) {
	return p.ProveWTNSWatched(wtns, nil)
}

// ProveWTNSWatched does the same, with reports that can cancel it.
func (p *Groth16Prover) ProveWTNSWatched(wtns []byte, progress Progress) (Groth16Proof, error) {
	watcher, end := progress.watch()
	defer end()
	c, prover := p.begin()
	return p.prove(c, func(proof, values *C.uint8_t) C.secant_status {
		return C.prove_wtns(prover, proof, values, whole(wtns), watcher)
	})
}

func (p *Groth16Prover) prove(c *call, work func(proof, values *C.uint8_t) C.secant_status) (Groth16Proof, error) {
	made := Groth16Proof{make([]byte, p.Info().ProofBytes), make([]byte, p.Info().publicBytes())}
	err := c.run(func() C.secant_status { return work(address(made.Points), address(made.PublicValues)) })
	if err != nil {
		return Groth16Proof{}, err
	}
	return made, nil
}

// NewVerifier makes a verifier of the same key.
func (p *Groth16Prover) NewVerifier() (*Groth16Verifier, error) {
	c, prover := p.begin()
	var owner *handle
	if h := orZero(p).h; h != nil {
		owner = h.owner
	}
	return c.newVerifier(owner, func(made **C.secant_groth16_verifier) C.secant_status {
		return C.secant_groth16_prover_verifier(prover, made)
	})
}

func (p *Groth16Prover) begin() (*call, *C.secant_groth16_prover) {
	c := new(call)
	return c, (*C.secant_groth16_prover)(c.use("prover", orZero(p).h, false))
}

// Groth16Verifier is a checked verifying key.
type Groth16Verifier struct {
	h    *handle
	info Groth16Info
}

// OpenGroth16Verifier loads a verification_key.json or a .zkey.
func (x *Context) OpenGroth16Verifier(path string) (*Groth16Verifier, error) {
	c, context := x.begin()
	name := c.text("path", path)
	return c.newVerifier(orZero(x).h, func(made **C.secant_groth16_verifier) C.secant_status {
		return C.secant_groth16_verifier_open(context, name, made)
	})
}

// NewGroth16Verifier does the same with the file's bytes, which are not used afterwards.
func (x *Context) NewGroth16Verifier(key []byte) (*Groth16Verifier, error) {
	c, context := x.begin()
	return c.newVerifier(orZero(x).h, func(made **C.secant_groth16_verifier) C.secant_status {
		return C.secant_groth16_verifier_create(context, whole(key), made)
	})
}

func (c *call) newVerifier(owner *handle,
	work func(**C.secant_groth16_verifier) C.secant_status) (*Groth16Verifier, error) {
	var info C.secant_groth16_info
	destroy := func(raw unsafe.Pointer) { C.secant_groth16_verifier_destroy((*C.secant_groth16_verifier)(raw)) }
	h, err := c.create(owner, destroy, func(made unsafe.Pointer) C.secant_status {
		verifier := (**C.secant_groth16_verifier)(made)
		if status := work(verifier); status != C.SECANT_OK {
			return status
		}
		return C.secant_groth16_verifier_describe(*verifier, &info)
	})
	if err != nil {
		return nil, err
	}
	return &Groth16Verifier{h, infoOf(info)}, nil
}

// Close frees the key.
func (v *Groth16Verifier) Close() error { return orZero(v).h.close() }

// Info describes the key.
func (v *Groth16Verifier) Info() Groth16Info { return orZero(v).info }

// Verify takes the points of each proof, and all its public values as one item. A number out of range, or a point
// outside its group, is malformed.
func (v *Groth16Verifier) Verify(proofs, publicValues Column) error {
	c, verifier := v.begin()
	p, values := c.input("proofs", proofs), c.input("publicValues", publicValues)
	return c.runBatch(c.count, func(verdicts *C.secant_verdict) C.secant_status {
		return C.verify_proofs(verifier, c.n(), p, values, verdicts)
	})
}

// ProofFromJSON gives the points in the text of a proof.json. A number out of range gives bytes that Verify finds
// malformed.
func (v *Groth16Verifier) ProofFromJSON(json []byte) ([]byte, error) {
	return v.fromJSON(C.PROOF_FILE, json, v.Info().ProofBytes)
}

// PublicFromJSON likewise gives the values in a public.json.
func (v *Groth16Verifier) PublicFromJSON(json []byte) ([]byte, error) {
	return v.fromJSON(C.PUBLIC_FILE, json, v.Info().publicBytes())
}

// ProofToJSON gives the text of proof.json.
func (v *Groth16Verifier) ProofToJSON(points []byte) ([]byte, error) {
	return v.toJSON(C.PROOF_FILE, "points", points, v.Info().ProofBytes)
}

// PublicToJSON gives the text of public.json.
func (v *Groth16Verifier) PublicToJSON(publicValues []byte) ([]byte, error) {
	return v.toJSON(C.PUBLIC_FILE, "publicValues", publicValues, v.Info().publicBytes())
}

// KeyToJSON gives the text of verification_key.json.
func (v *Groth16Verifier) KeyToJSON() ([]byte, error) { return v.toJSON(C.KEY_FILE, "", nil, 0) }

func (v *Groth16Verifier) fromJSON(file C.JsonFile, json []byte, size int) ([]byte, error) {
	c, verifier := v.begin()
	bytes := make([]byte, size)
	err := c.run(func() C.secant_status { return C.from_json(file, verifier, address(bytes), whole(json)) })
	if err != nil {
		return nil, err
	}
	return bytes, nil
}

func (v *Groth16Verifier) toJSON(file C.JsonFile, name string, given []byte, size int) ([]byte, error) {
	c, verifier := v.begin()
	c.require(len(given) == size, name, "the key takes %d bytes, not %d", size, len(given))
	var text []byte
	var length C.size_t
	if err := c.run(func() C.secant_status {
		if status := C.to_json(file, verifier, nil, 0, &length, address(given)); status != C.SECANT_OK {
			return status
		}
		text = make([]byte, length+1)
		return C.to_json(file, verifier, address(text), C.size_t(len(text)), &length, address(given))
	}); err != nil {
		return nil, err
	}
	return text[:length], nil
}

func (v *Groth16Verifier) begin() (*call, *C.secant_groth16_verifier) {
	c := new(call)
	return c, (*C.secant_groth16_verifier)(c.use("verifier", orZero(v).h, false))
}
