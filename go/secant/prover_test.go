package secant_test

import (
	"math"
	"math/big"
	"testing"

	. "secant"
)

// These are declared as gnark-crypto's types are.
type (
	element  [4]uint64
	vector   []element
	fp       [6]uint64
	g1Affine struct{ X, Y fp }
	e2       struct{ A0, A1 fp }
	g2Affine struct{ X, Y e2 }
)

var (
	p = number(unhex("1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf" +
		"6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab"))
	r = number(unhex("73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001"))

	bls = must(OpenCurve("bls12-381"))
)

func number(bigEndian []byte) *big.Int { return new(big.Int).SetBytes(bigEndian) }

func toMontgomery(limbs []uint64, x, prime *big.Int) {
	shifted := new(big.Int).Lsh(x, uint(64*len(limbs)))
	for i, word := range shifted.Mod(shifted, prime).Bits() {
		limbs[i] = uint64(word)
	}
}

func scalarOf(x *big.Int) (e element) {
	toMontgomery(e[:], x, r)
	return e
}

func coordinate(bytes []byte, i int) (c fp) {
	toMontgomery(c[:], number(bytes[64*i:][:64]), p)
	return c
}

func multiples(context *Context, factors ...element) []g1Affine {
	points := make([]g1Affine, len(factors))
	return must(points, context.MultiplyGeneratorVar(bls, G1, Montgomery(points), Plain(factors)))
}

func checkSums[P any](t *testing.T, group Group, file string, cases int, point func([]byte) P) {
	json, context, size := shared(t, file), newContext(t), 128*int(group)
	inputs, sums := hexFields(json, "Input"), hexFields(json, "Expected")
	equal(t, len(inputs), cases)
	for i, input := range inputs {
		var bases []P
		var scalars vector
		for ; len(input) != 0; input = input[size+32:] {
			bases, scalars = append(bases, point(input)), append(scalars, scalarOf(number(input[size:][:32])))
		}
		var sum P
		ok(t, context.MSM(bls, group, Montgomery(&sum), Montgomery(bases), Montgomery(scalars)))
		equal(t, sum, point(sums[i]))
	}
}

func TestEIP2537Sums(t *testing.T) {
	checkSums(t, G1, "vectors/msm/bls12_381_g1_msm.json", 23, func(b []byte) g1Affine {
		return g1Affine{coordinate(b, 0), coordinate(b, 1)}
	})
	checkSums(t, G2, "vectors/msm/bls12_381_g2_msm.json", 28, func(b []byte) g2Affine {
		return g2Affine{e2{coordinate(b, 0), coordinate(b, 1)}, e2{coordinate(b, 2), coordinate(b, 3)}}
	})
}

func TestTransformsFollowTheDefinition(t *testing.T) {
	context, coefficients := newContext(t), []int64{5, 3, 8, 1}
	root := new(big.Int).Exp(big.NewInt(7), new(big.Int).Rsh(r, 2), r)
	valuesAt := func(shift int64, powers ...int64) (values vector) {
		for _, power := range powers {
			z, sum := new(big.Int).Exp(root, big.NewInt(power), r), new(big.Int)
			for i := 3; i >= 0; i-- {
				sum.Mul(sum, z).Mul(sum, big.NewInt(shift)).Add(sum, big.NewInt(coefficients[i]))
			}
			values = append(values, scalarOf(sum))
		}
		return values
	}
	var input vector
	for _, a := range coefficients {
		input = append(input, scalarOf(big.NewInt(a)))
	}
	check := func(input vector, options NTTOptions, want vector) {
		t.Helper()
		output := make(vector, len(input))
		ok(t, context.NTT(bls, output, input, options))
		equal(t, output, want)
		copy(output, input)
		ok(t, context.NTT(bls, output, output, options))
		equal(t, output, want)
	}
	cube, shift := scalarOf(new(big.Int).Exp(root, big.NewInt(3), r)), scalarOf(big.NewInt(11))
	check(input, NTTOptions{}, valuesAt(1, 0, 1, 2, 3))
	check(input, NTTOptions{Coset: true, OutputReversed: true}, valuesAt(7, 0, 2, 1, 3))
	check(valuesAt(1, 0, 2, 1, 3), NTTOptions{Inverse: true, InputReversed: true}, input)
	check(append(input, input...), NTTOptions{Size: 4}, valuesAt(1, 0, 1, 2, 3, 0, 1, 2, 3))
	check(input, NTTOptions{Root: Montgomery(&cube)}, valuesAt(1, 0, 3, 2, 1))
	check(input, NTTOptions{Shift: Montgomery(&shift)}, valuesAt(11, 0, 1, 2, 3))
	check(input, NTTOptions{Shift: Plain(&element{11})}, valuesAt(11, 0, 1, 2, 3))
}

func TestGoroutinesShareBasesAndBuffers(t *testing.T) {
	context, counting := newContext(t), make(vector, 40)
	for i := range counting {
		counting[i][0] = uint64(i)
	}
	options := BasesOptions{PrecomputeBytes: math.MaxInt, Validate: true}
	bases := must(context.NewBases(bls, G1, Montgomery(multiples(context, counting...)), options))
	scalars := must(NewBuffer[element](context, 40))
	ok(t, scalars.Write(0, counting))
	together(16, func(i int) {
		sums, k := make([]g1Affine, 2), uint64(i)
		ok(t, bases.MSM(Montgomery(sums), Plain(scalars.Slice(i, i+4)), i, 5))
		equal(t, sums, multiples(context, element{k*k + (k+1)*(k+1)}, element{(k+2)*(k+5) + (k+3)*(k+6)}))
	})
}

func TestBuffersKeepTheirItems(t *testing.T) {
	context, got := newContext(t), make(vector, 4)
	buffer := must(NewBuffer[element](context, 4))
	ok(t, buffer.Write(0, vector{{2}, {1}}))
	ok(t, buffer.Write(2, buffer.Slice(0, 2)))
	ok(t, context.NTT(bls, buffer.Slice(2, 4), buffer.Slice(2, 4), NTTOptions{}))
	ok(t, buffer.Read(0, got))
	equal(t, got, vector{{2}, {1}, {3}, {1}})
	ok(t, buffer.Wipe())
	ok(t, buffer.Read(1, got[:2]))
	equal(t, got, vector{{}, {}, {3}, {1}})

	used := must(context.Describe()).MemoryUsed
	buffer.Close()
	equal(t, must(context.Describe()).MemoryUsed < used, true)
	fails(t, errorOf(NewBuffer[uint64](context, 1<<50)), ErrOutOfMemory, "")
}

func TestBadPointsFailAlone(t *testing.T) {
	context, points := newContext(t), Plain([]g1Affine{{}, {Y: fp{2}}, {X: fp{1}}})
	rejects(t, context.ValidatePoints(bls, G1, points), Valid, Invalid, Malformed)
}

func TestPointsAreCheckedUnlessTheyAreTrusted(t *testing.T) {
	context, ones := newContext(t), Plain(vector{{1}, {1}})
	good := multiples(context, element{2}, element{3}, element{5})
	var sums [2]g1Affine
	msm := func(points Array) error { return context.MSM(bls, G1, Montgomery(&sums[0]), points, ones) }
	resident := func(points Array, validate bool) error {
		return errorOf(context.NewBases(bls, G1, points, BasesOptions{Validate: validate}))
	}
	trusted := Montgomery(good[:2]).Trusted()
	ok(t, msm(trusted))
	ok(t, must(context.NewBases(bls, G1, trusted, BasesOptions{})).MSM(Montgomery(&sums[1]), ones, 0, 0))
	equal(t, sums, [2]g1Affine{good[2], good[2]})

	wrongForm := Plain(good[:2])
	refuses(t, msm(wrongForm), "point 0 of `bases` is not on the curve")
	refuses(t, resident(wrongForm, false), "is not on the curve")

	ofOrderThree := Plain([]g1Affine{{}, {Y: fp{2}}})
	refuses(t, msm(ofOrderThree), "subgroup")
	refuses(t, resident(ofOrderThree, false), "subgroup")
	refuses(t, resident(ofOrderThree.Trusted(), true), "subgroup")
	ok(t, msm(ofOrderThree.Trusted()))
	ok(t, resident(ofOrderThree.Trusted(), false))
}

func TestWrongArraysAreNamed(t *testing.T) {
	context, two, data := newContext(t), make([]g1Affine, 2), make(vector, 6)
	sum, points, scalars := Plain(new(g1Affine)), Plain(two), Plain(data[:2])
	refuses(t, context.MSM(bls, G1, sum, points, Plain(data)), "scalars: it has 6 items, and bases has 2")
	refuses(t, context.MSM(bls, G2, sum, points, scalars), "bases: an item must have 192 bytes")
	refuses(t, context.MSM(bls, 0, sum, points, scalars), "group")
	refuses(t, context.MSM(bls, G1, Plain(&two[1]), points, scalars), "sum: it overlaps bases")
	for _, bad := range []any{nil, g1Affine{}, (*g1Affine)(nil), new([3]fp), new([12]*int), new([96]byte),
		new(struct{}), []g1Affine{}, make([]g1Affine, 2)} {
		refuses(t, context.MSM(bls, G1, Plain(bad), points, scalars), "sum: ")
	}
	refuses(t, context.MultiplyGeneratorVar(bls, G1, points, Plain(data)), "products")
	ok(t, context.MSM(bls, G1, sum, Plain(two[:0]), Plain(vector(nil))))

	bases := must(context.NewBases(bls, G1, points, BasesOptions{}))
	refuses(t, bases.MSM(sum, Plain(data), 0, 0), "needs 6 bases")
	refuses(t, bases.MSM(points, scalars, math.MaxInt, math.MaxInt), "bases")
	refuses(t, bases.MSM(sum, scalars, -1, 0), "firstBase")
	refuses(t, bases.MSM(sum, Array{}, 0, 0), "scalars")

	buffer, foreign := must(NewBuffer[element](context, 2)), must(NewBuffer[element](newContext(t), 2))
	refuses(t, context.NTT(bls, data, data, NTTOptions{}), "power of two")
	refuses(t, context.NTT(bls, data[:0], data[:0], NTTOptions{}), "power of two")
	refuses(t, context.NTT(bls, data, data, NTTOptions{Size: math.MinInt}), "power of two")
	refuses(t, context.NTT(bls, data, data, NTTOptions{Size: 4}), "input: 6 scalars")
	refuses(t, context.NTT(bls, data[:1], data[:2], NTTOptions{}), "output")
	refuses(t, context.NTT(bls, data[1:5], data[:4], NTTOptions{}), "overlap")
	refuses(t, context.NTT(bls, buffer, buffer, NTTOptions{Root: Plain(buffer.Slice(0, 1))}), "Root")
	mixed := NTTOptions{Root: Plain(data[:1]), Shift: Montgomery(data[:1])}
	refuses(t, context.NTT(bls, buffer, buffer, mixed), "Shift")

	refuses(t, buffer.Write(0, data), "[0:6] is no range")
	refuses(t, buffer.Read(math.MaxInt, data), "is no range")
	refuses(t, buffer.Read(0, two), "items")
	refuses(t, buffer.Write(0, foreign), "contexts")
	refuses(t, bases.MSM(sum, Plain(buffer.Slice(-1, 1)), 0, 0), "scalars: [-1:1]")
	refuses(t, bases.MSM(sum, Plain(foreign), 0, 0), "another context")
	refuses(t, errorOf(NewBuffer[element](context, math.MaxInt/16)), "count")
	refuses(t, errorOf(NewBuffer[string](context, 1)), "T: string")
	refuses(t, errorOf(OpenCurve("bls12-382")), "bls12-382")
}

func TestShortScalarsAreReadAsTheyLie(t *testing.T) {
	context := newContext(t)
	known := multiples(context, element{2}, element{3}, element{1300})
	var sum g1Affine
	ok(t, context.MSM(bls, G1, Montgomery(&sum), Montgomery(known[:2]), Short([]uint16{500, 100})))
	equal(t, sum, known[2])
	bases := must(context.NewBases(bls, G1, Montgomery(known), BasesOptions{}))
	defer bases.Close()
	ok(t, bases.MSM(Montgomery(&sum), Short([]uint8{0, 1}), 0, 0))
	equal(t, sum, known[1])
}
