// An Ethereum client's work on a blob transaction: it commits to a blob, proves it, and checks the proof.
package main

import (
	"fmt"
	"log"
	"os"

	ckzg "github.com/ethereum/c-kzg-4844/v2/bindings/go"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: client trusted_setup.txt")
	}
	if err := ckzg.LoadTrustedSetupFile(os.Args[1], 0); err != nil {
		log.Fatal(err)
	}
	defer ckzg.FreeTrustedSetup()

	blob := new(ckzg.Blob)
	copy(blob[1:ckzg.BytesPerFieldElement], "a rollup's batch")
	commitment, err := ckzg.BlobToKZGCommitment(blob)
	if err != nil {
		log.Fatal(err)
	}
	proof, err := ckzg.ComputeBlobKZGProof(blob, ckzg.Bytes48(commitment))
	if err != nil {
		log.Fatal(err)
	}

	// A wrong proof is no error: the verdict is the bool.
	for _, intact := range []bool{true, false} {
		right, err := ckzg.VerifyBlobKZGProof(blob, ckzg.Bytes48(commitment), ckzg.Bytes48(proof))
		if err != nil || right != intact {
			log.Fatalf("intact is %v, the verdict %v and the error %v", intact, right, err)
		}
		blob[1] ^= 1
	}
	fmt.Printf("%x: proved and checked\n", commitment)
}
