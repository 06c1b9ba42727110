package secant_test

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"os"
	"path"
	"testing"

	"secant"
)

func parsed(text []byte) (value any) {
	if err := json.Unmarshal(text, &value); err != nil {
		panic(err)
	}
	return value
}

func withFirstBitFlipped(bytes []byte) []byte { return append([]byte{bytes[0] ^ 1}, bytes[1:]...) }

func TestGroth16ProvesAndVerifiesEveryCircuit(t *testing.T) {
	context := newContext(t)
	for _, circuit := range []string{
		"bn254/multiplier2", "bn254/poseidon", "bn254/ceremony", "bls12-381/multiplier2", "bls12-381/poseidon",
	} {
		folder := sharedPath(t, "vectors/groth16/"+circuit)
		file := func(name string) []byte { return must(os.ReadFile(folder + "/" + name)) }
		prover := must(context.OpenGroth16Prover(folder+"/circuit.zkey", secant.Groth16Options{}))
		verifier := must(context.OpenGroth16Verifier(folder + "/verification_key.json"))
		equal(t, verifier.Info().Curve, path.Dir(circuit))
		equal(t, parsed(must(must(prover.NewVerifier()).KeyToJSON())), parsed(file("verification_key.json")))

		theirs := must(verifier.ProofFromJSON(file("proof.json")))
		public := must(verifier.PublicFromJSON(file("public.json")))
		for _, point := range []string{"pi_a", "pi_b", "pi_c"} {
			written := parsed(must(verifier.ProofToJSON(theirs))).(map[string]any)
			equal(t, written[point], parsed(file("proof.json")).(map[string]any)[point])
		}
		equal(t, parsed(must(verifier.PublicToJSON(public))), parsed(file("public.json")))

		ours := must(prover.ProveWTNS(file("witness.wtns")))
		equal(t, ours.PublicValues, public)
		proofs := [][]byte{ours.Points, theirs, ours.Points, withFirstBitFlipped(ours.Points), theirs[1:]}
		rejects(t, verifier.Verify(proofs, [][]byte{public, public, withFirstBitFlipped(public), public, public}),
			secant.Valid, secant.Valid, secant.Invalid, secant.Malformed, secant.Malformed)
	}
}

func TestGroth16ReportsProgressAndCanBeCancelled(t *testing.T) {
	context := newContext(t)
	zkey := sharedPath(t, "vectors/groth16/bn254/poseidon/circuit.zkey")
	wtns := []byte(shared(t, "vectors/groth16/bn254/poseidon/witness.wtns"))
	finished := false
	note := func(done, total int) bool { finished = done == total; return true }
	prover := must(context.OpenGroth16Prover(zkey, secant.Groth16Options{Progress: note}))
	equal(t, finished, true)
	finished = false
	must(prover.ProveWTNSWatched(wtns, note))
	equal(t, finished, true)

	cancel := func(int, int) bool { return false }
	_, err := context.OpenGroth16Prover(zkey, secant.Groth16Options{Progress: cancel})
	equal(t, errors.Is(err, secant.ErrCancelled), true)
	equal(t, errors.Is(errorOf(prover.ProveWTNSWatched(wtns, cancel)), secant.ErrCancelled), true)
	func() {
		defer func() { equal(t, recover(), any("the caller's")) }()
		_, _ = prover.ProveWTNSWatched(wtns, func(int, int) bool { panic("the caller's") })
	}()
	must(prover.ProveWTNS(wtns))
}

func TestGroth16TakesArraysAndBuffersAndTellsBadWitnessesApart(t *testing.T) {
	context := newContext(t)
	file := func(name string) []byte { return []byte(shared(t, "vectors/groth16/bn254/"+name)) }
	prover := must(context.NewGroth16Prover(file("multiplier2/circuit.zkey"), secant.Groth16Options{OneProof: true}))
	equal(t, prover.Info(),
		secant.Groth16Info{Curve: "bn254", PublicValues: 1, ProofBytes: 256, Wires: 4, DomainSize: 4})
	wtns, values := file("multiplier2/witness.wtns"), make([][4]uint64, 4)
	for i := 0; i < 16; i++ { // the file has its values last
		values[i/4][i%4] = binary.LittleEndian.Uint64(wtns[len(wtns)-128+8*i:])
	}
	buffer := must(secant.NewBuffer[[4]uint64](context, 4))
	ok(t, buffer.Write(0, values))
	verifier := must(context.NewGroth16Verifier(file("multiplier2/verification_key.json")))
	together(2, func(i int) {
		proof := must(prover.Prove(secant.Plain([]any{values, buffer}[i])))
		ok(t, verifier.Verify([][]byte{proof.Points}, [][]byte{proof.PublicValues}))
	})

	refuses(t, errorOf(prover.Prove(secant.Montgomery(values))), "Montgomery")
	refuses(t, errorOf(prover.Prove(secant.Plain(values[:3]))), "another circuit")
	refuses(t, errorOf(prover.Prove(secant.Plain(make([][3]uint64, 4)))), "witness: an item must have 32 bytes")
	refuses(t, errorOf(prover.ProveWTNS(nil)), "the witness")
	values[3][0] ^= 1
	_, err := prover.Prove(secant.Plain(values))
	fails(t, err, secant.ErrUnsatisfied, "circuit")
	equal(t, errors.Is(err, secant.ErrBadArgument), false)

	refuses(t, errorOf(verifier.ProofToJSON(make([]byte, 255))), "points: the key takes 256 bytes, not 255")
	refuses(t, errorOf(verifier.PublicToJSON(nil)), "publicValues: the key takes 32 bytes, not 0")
	refuses(t, errorOf(verifier.PublicFromJSON([]byte("[1, 2]"))), "the key takes 1")
	refuses(t, verifier.Verify(make([][256]byte, 2), make([][32]byte, 1)), "publicValues: it has 1 items")
	refuses(t, errorOf(context.NewGroth16Prover(file("not-groth16/plonk.zkey"), secant.Groth16Options{})), "Groth16")

	own := must(prover.NewVerifier())
	prover.Close()
	fails(t, errorOf(prover.ProveWTNS(wtns)), secant.ErrClosed, "prover")
	ok(t, errorOf(own.KeyToJSON()))
	context.Close()
	fails(t, errorOf(own.KeyToJSON()), secant.ErrClosed, "verifier")
}

func TestNilGroth16KeysAreClosed(t *testing.T) {
	var prover *secant.Groth16Prover
	var verifier *secant.Groth16Verifier
	fails(t, errorOf(prover.ProveWTNS(nil)), secant.ErrClosed, "prover")
	fails(t, errorOf(prover.NewVerifier()), secant.ErrClosed, "prover")
	fails(t, errorOf(verifier.ProofFromJSON(nil)), secant.ErrClosed, "verifier")
	fails(t, errorOf(verifier.ProofToJSON(make([]byte, 256))), secant.ErrClosed, "verifier")
}

func TestPairingsAreBilinearAndCompressionIsUndone(t *testing.T) {
	context, curve := newContext(t), must(secant.OpenCurve("bn254"))
	defer curve.Close()
	minusSix := [4]uint64{0x43e1f593effffffb, 0x2833e84879b97091, 0xb85045b68181585d, 0x30644e72e131a029}
	p, q := make([][8]uint64, 4), make([][16]uint64, 4)
	g1, g2 := secant.Plain(p), secant.Montgomery(q)
	ok(t, context.MultiplyGeneratorVar(curve, secant.G1, g1, secant.Plain([][4]uint64{{2}, minusSix, {1}, {1}})))
	ok(t, context.MultiplyGeneratorVar(curve, secant.G2, g2, secant.Plain([][4]uint64{{3}, {1}, {1}, {1}})))

	short, long := make([][32]byte, 4), make([][64]byte, 4)
	ok(t, context.CompressPoints(curve, secant.G1, short, g1))
	ok(t, context.CompressPoints(curve, secant.G2, long, g2))
	equal(t, short[2], [32]byte{0: 0x80, 31: 1})
	short[0][0] &= 0x3f
	pAgain, qAgain := [][8]uint64{{1}, {1}, {1}, {1}}, make([][16]uint64, 4)
	rejects(t, context.DecompressPoints(curve, secant.G1, secant.Plain(pAgain), short),
		secant.Malformed, secant.Valid, secant.Valid, secant.Valid)
	equal(t, pAgain, [][8]uint64{{}, p[1], p[2], p[3]})
	ok(t, context.DecompressPoints(curve, secant.G2, secant.Montgomery(qAgain), long))
	equal(t, qAgain, q)
	refuses(t, context.CompressPoints(curve, secant.G2, short, g2), "compressed")
	refuses(t, context.CompressPoints(curve, secant.G1, short[1:], g1), "compressed: it has 3 items")
	refuses(t, context.DecompressPoints(curve, secant.G1, g1, short[1:]), "points: it has 4 items")

	p[3][0]++
	rejects(t, context.PairingProducts(curve, g1, g2, []int{2, 0, 1, 1}),
		secant.Valid, secant.Valid, secant.Invalid, secant.Malformed)
	refuses(t, context.PairingProducts(curve, g1, g2, nil), "pairs")
	refuses(t, context.PairingProducts(curve, g1, g2, []int{5, -1}), "sizes: -1 is negative")
	refuses(t, context.PairingProducts(curve, g1, g1, []int{4}), "g2: ")
}
