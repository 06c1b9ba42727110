package ckzg4844

// #include <ckzg.h>
import "C"

import (
	"fmt"
	"sync"
	"syscall"
)

// The process's one setup. Calls hold the lock for reading.
var (
	lock     sync.RWMutex
	settings *C.KZGSettings // nil unless it is loaded
)

// LoadTrustedSetup takes the compressed points of the three sections. Precompute is at most 15, and never changes a
// result.
func LoadTrustedSetup(g1MonomialBytes, g1LagrangeBytes, g2MonomialBytes []byte, precompute uint) error {
	const g1Bytes, g2Bytes = 4096 * 48, 65 * 96
	return load(precompute, func(out *C.KZGSettings) error {
		if err := firstOf(
			sameLength("g1MonomialBytes", len(g1MonomialBytes), "a G1 section", g1Bytes),
			sameLength("g1LagrangeBytes", len(g1LagrangeBytes), "a G1 section", g1Bytes),
			sameLength("g2MonomialBytes", len(g2MonomialBytes), "a G2 section", g2Bytes),
		); err != nil {
			return err
		}
		return check(C.load_trusted_setup(out, all[C.uint8_t](g1MonomialBytes), g1Bytes,
			all[C.uint8_t](g1LagrangeBytes), g1Bytes, all[C.uint8_t](g2MonomialBytes), g2Bytes, C.uint64_t(precompute)))
	})
}

// LoadTrustedSetupFile takes a file in c-kzg's text form, or in JSON.
func LoadTrustedSetupFile(trustedSetupFile string, precompute uint) error {
	return load(precompute, func(out *C.KZGSettings) error {
		path, err := syscall.BytePtrFromString(trustedSetupFile)
		var file *C.FILE
		if err == nil {
			file, err = C.fopen(as[C.char](path), all[C.char]([]byte("re\x00")))
		}
		if file == nil {
			return fmt.Errorf("%w: trustedSetupFile %q: %v", ErrBadArgs, trustedSetupFile, err)
		}
		defer C.fclose(file)
		return check(C.load_trusted_setup_file(out, file, C.uint64_t(precompute)))
	})
}

// FreeTrustedSetup waits for running calls. Without a setup it does nothing.
func FreeTrustedSetup() {
	lock.Lock()
	defer lock.Unlock()
	C.free_trusted_setup(settings)
	settings = nil
}

func load(precompute uint, loader func(*C.KZGSettings) error) error {
	if precompute > 15 {
		return fmt.Errorf("%w: precompute must be at most 15, not %d", ErrBadArgs, precompute)
	}
	lock.Lock()
	defer lock.Unlock()
	if settings != nil {
		return fmt.Errorf("%w: a trusted setup is loaded already", ErrError)
	}
	loaded := new(C.KZGSettings)
	err := loader(loaded)
	if err == nil {
		settings = loaded
	}
	return err
}

// run calls work with the setup, unless an argument has a fault.
func run(work func(*C.KZGSettings) C.C_KZG_RET, faults ...error) error {
	lock.RLock()
	defer lock.RUnlock()
	if settings == nil {
		return fmt.Errorf("%w: no trusted setup is loaded", ErrError)
	}
	if err := firstOf(faults...); err != nil {
		return err
	}
	return check(work(settings))
}

func firstOf(faults ...error) error {
	for _, err := range faults {
		if err != nil {
			return err
		}
	}
	return nil
}
