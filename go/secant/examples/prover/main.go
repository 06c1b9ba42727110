// A prover's commitment to a column of values: an inverse NTT and an MSM, with the coefficients and the bases on the
// device. It must equal the direct sum over the Lagrange bases.
package main

import (
	"fmt"
	"log"

	"secant"
)

// With gnark these are fr.Element and bn254.G1Affine, and every form is secant.Montgomery.
type (
	scalar [4]uint64
	point  struct{ X, Y [4]uint64 }
)

const rows = 1 << 10

func main() {
	if err := prove(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(rows, "rows: the two commitments agree")
}

// toySetup gives τ^i·G, and each Lagrange polynomial's value at τ times G. A real setup comes from a ceremony, after
// which nobody knows τ.
func toySetup(context *secant.Context, curve *secant.Curve) (setup [2][]point, err error) {
	// Ones, transformed on the coset of τ and then back without it, are τ^i. Their inverse transform has those values.
	logarithms := make([]scalar, rows)
	for i := range logarithms {
		logarithms[i] = scalar{1}
	}
	err = context.NTT(curve, logarithms, logarithms, secant.NTTOptions{Shift: secant.Plain(&scalar{0x5eca47})})
	for i := 0; i < 2 && err == nil; i++ {
		setup[i] = make([]point, rows)
		if err = context.NTT(curve, logarithms, logarithms, secant.NTTOptions{Inverse: true}); err == nil {
			err = context.MultiplyGeneratorVar(curve, secant.G1, secant.Montgomery(setup[i]), secant.Plain(logarithms))
		}
	}
	return setup, err
}

func prove() error {
	context, err := secant.NewContext("", 0)
	if err != nil {
		return err
	}
	defer context.Close() // and with it the bases and the buffer
	curve, err := secant.OpenCurve("bn254")
	if err != nil {
		return err
	}
	defer curve.Close()
	setup, err := toySetup(context, curve)
	if err != nil {
		return err
	}
	bases, err := context.NewBases(curve, secant.G1, secant.Montgomery(setup[0]), secant.BasesOptions{})
	if err != nil {
		return err
	}
	coefficients, err := secant.NewBuffer[scalar](context, rows)
	if err != nil {
		return err
	}

	column := make([]scalar, rows)
	for row := range column {
		column[row][0] = uint64(row*row + 1)
	}
	var commitment, direct point
	if err := context.NTT(curve, coefficients, column, secant.NTTOptions{Inverse: true}); err != nil {
		return err
	}
	if err := bases.MSM(secant.Montgomery(&commitment), secant.Plain(coefficients), 0, 0); err != nil {
		return err
	}

	err = context.MSM(curve, secant.G1, secant.Montgomery(&direct), secant.Montgomery(setup[1]), secant.Plain(column))
	if err != nil {
		return err
	}
	if commitment != direct || commitment == (point{}) {
		return fmt.Errorf("the commitments are %x and %x", commitment, direct)
	}
	if err := coefficients.Wipe(); err != nil {
		return err
	}
	return context.ReleaseScratch()
}
