package secant_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand"
	"runtime"
	"sync"
	"testing"

	. "secant"
)

// Each round closes the objects in another order, while goroutines use them in opposite ones.
func TestClosingInAnyOrderUnderCalls(t *testing.T) {
	random, known := rand.New(rand.NewSource(1)), multiples(newContext(t), element{3}, element{5})
	for round := 0; round < 20; round++ {
		context, curve := must(NewContext("", 0)), must(OpenCurve("bls12-381"))
		bases := must(context.NewBases(curve, G1, Montgomery(known), BasesOptions{}))
		a, b := must(NewBuffer[element](context, 512)), must(NewBuffer[element](context, 512))
		calls := []func() error{
			func() error { return context.NTT(curve, a, b, NTTOptions{}) },
			func() error { return context.NTT(curve, b, a, NTTOptions{}) },
			func() error { return errorOf(NewBuffer[element](context, 1)) },
			func() error {
				var sum g1Affine
				err := bases.MSM(Montgomery(&sum), Plain(&element{1}), 1, 0)
				equal(t, sum == known[1], err == nil)
				return err
			},
		}
		objects := []io.Closer{context, curve, bases, a, b, context, a}
		random.Shuffle(len(objects), func(i, j int) { objects[i], objects[j] = objects[j], objects[i] })
		var started sync.WaitGroup
		started.Add(len(calls))
		together(len(calls)+1, func(i int) {
			if i == len(calls) {
				started.Wait()
				for _, object := range objects {
					ok(t, object.Close())
				}
				return
			}
			ok(t, calls[i]())
			started.Done()
			var err error
			for ; err == nil; runtime.Gosched() {
				err = calls[i]()
			}
			fails(t, err, ErrClosed, "was closed")
		})
	}
}

func TestAnObjectKeepsAContextThatNoVariableHolds(t *testing.T) {
	known := multiples(newContext(t), element{3}, element{6})
	bases := must(must(NewContext("", 0)).NewBases(bls, G1, Montgomery(known), BasesOptions{}))
	defer bases.Close()
	runtime.GC()
	var sum g1Affine
	ok(t, bases.MSM(Montgomery(&sum), Plain(&element{2}), 0, 0))
	equal(t, sum, known[1])
}

func TestNilZeroAndCopiedObjects(t *testing.T) {
	context := newContext(t)
	buffer := must(NewBuffer[element](context, 1))
	twin := *buffer
	ok(t, twin.Close())
	for _, b := range []*Buffer{nil, {}, buffer} {
		fails(t, b.Wipe(), ErrClosed, "buffer")
		fails(t, b.Write(0, new(element)), ErrClosed, "buffer")
		fails(t, context.NTT(bls, b, b.Slice(0, b.Len()), NTTOptions{}), ErrClosed, "input")
	}
	for _, x := range []*Context{nil, {}} {
		fails(t, errorOf(x.Describe()), ErrClosed, "context")
		fails(t, errorOf(NewBuffer[element](x, 1)), ErrClosed, "context")
	}
	fails(t, context.ValidatePoints(nil, G1, Plain(new(g1Affine))), ErrClosed, "curve")
	fails(t, (*Bases)(nil).MSM(Array{}, Array{}, 0, 0), ErrClosed, "bases")
	fails(t, new(KZG).Commit(nil, nil), ErrClosed, "kzg")
	for _, object := range []io.Closer{(*Context)(nil), (*Curve)(nil), (*Buffer)(nil), (*Bases)(nil), (*KZG)(nil)} {
		ok(t, object.Close())
	}
}

func TestGoroutinesKeepTheirOwnErrors(t *testing.T) {
	together(64, func(i int) {
		name := fmt.Sprintf("none%dx", i)
		for try := 0; try < 200 && !t.Failed(); try++ {
			_, err := NewContext(name, 0)
			fails(t, err, errors.Unwrap(err), name)
		}
	})
}

// cgo panics if it finds one of Go's pointers in what it takes for the argument.
func TestArgumentsMayLieBesidePointers(t *testing.T) {
	context := newContext(t)
	block := &struct {
		parent  *int
		secrets [1][32]byte
		keys    [1][33]byte
		values  [2]element
		shift   element
		sum     g1Affine
	}{parent: new(int), secrets: [1][32]byte{{1}}, shift: element{2}}
	ok(t, context.PublicKeys(block.keys[:], block.secrets[:]))
	ok(t, context.NTT(bls, block.values[:], block.values[:], NTTOptions{Shift: Plain(&block.shift)}))
	ok(t, context.MultiplyGeneratorVar(bls, G1, Plain(&block.sum), Plain(&block.shift)))
	ok(t, must(NewBuffer[element](context, 2)).Write(0, block.values[:]))
}
