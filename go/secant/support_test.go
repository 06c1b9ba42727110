package secant_test

import (
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"testing"

	"secant"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sharedPath(t *testing.T, name string) string {
	folder, set := os.LookupEnv("SECANT_SHARED")
	if !set {
		folder = "../../../shared"
	}
	path := filepath.Join(folder, name)
	if _, err := os.Stat(path); err != nil {
		if _, strict := os.LookupEnv("SECANT_TEST_NO_SKIP"); strict {
			t.Fatal(err)
		}
		t.Skip(err)
	}
	return path
}

func shared(t *testing.T, name string) string { return string(must(os.ReadFile(sharedPath(t, name)))) }

func unhex(digits string) []byte { return must(hex.DecodeString(digits)) }

// hexFields gives the bytes of every "key": "hex" in a JSON text.
func hexFields(json, key string) (values [][]byte) {
	for _, rest := range regexp.MustCompile(`"`+key+`": ?"(0x)?`).Split(json, -1)[1:] {
		values = append(values, unhex(rest[:strings.IndexByte(rest, '"')]))
	}
	return values
}

func newContext(t *testing.T) *secant.Context {
	context := must(secant.NewContext("", 0))
	t.Cleanup(func() { context.Close() })
	return context
}

func together(count int, work func(int)) {
	var group sync.WaitGroup
	for i := 0; i < count; i++ {
		group.Add(1)
		go func(i int) {
			defer group.Done()
			work(i)
		}(i)
	}
	group.Wait()
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Error(err)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %.40v, want %.40v", got, want)
	}
}

// verdicts is nil unless err has some.
func verdicts(err error) []secant.Verdict {
	rejected := new(secant.Rejected)
	errors.As(err, &rejected)
	return rejected.Verdicts
}

func rejects(t *testing.T, err error, want ...secant.Verdict) {
	t.Helper()
	equal(t, verdicts(err), want)
}

func fails(t *testing.T, err, kind error, part string) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), part) {
		t.Errorf("got %v, want %q with %q", err, kind, part)
	}
}

func refuses(t *testing.T, err error, part string) {
	t.Helper()
	fails(t, err, secant.ErrBadArgument, part)
}

func errorOf[T any](_ T, err error) error { return err }
