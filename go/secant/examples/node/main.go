// A node recovers the senders of a block's transactions in one call, and learns which one is bad.
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"log"

	"secant"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	context, err := secant.NewContext("", 0)
	check(err)
	defer context.Close()

	// The block. Never derive real keys like this.
	const count, damaged = 200, 42
	hashes, secrets, signatures := make([][32]byte, count), make([][32]byte, count), make([][65]byte, count)
	for i := range hashes {
		hashes[i], secrets[i] = sha256.Sum256([]byte{byte(i)}), [32]byte{31: byte(i + 1)}
	}
	keys := make([][33]byte, count)
	check(context.PublicKeys(keys, secrets))
	check(context.SignECDSA(signatures, hashes, secrets, nil))
	signatures[damaged][64] = 9

	senders, addresses := make([][33]byte, count), make([][20]byte, count)
	err = context.Recover(senders, addresses, hashes, signatures, secant.LowS)
	var rejected *secant.Rejected
	if !errors.As(err, &rejected) {
		// Any other error says nothing about the block, so no peer is to blame.
		log.Fatal("the damage was not found: ", err)
	}
	for i, verdict := range rejected.Verdicts {
		if good := verdict == secant.Valid && senders[i] == keys[i]; good == (i == damaged) {
			log.Fatalf("transaction %d is %v, from %x", i, verdict, senders[i])
		}
	}
	fmt.Printf("%v. The first sender is 0x%x\n", err, addresses[0])
}
