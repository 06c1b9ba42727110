package secant_test

import (
	"testing"

	"secant"
)

// A transaction with two inputs, computed apart from this library. It pays change for k = 0, and plainly for k = 1.
var silent = struct{ inputKeys, outpoint, tweak, plain, change, scanSecret, spendKey, changeOffset []byte }{
	unhex("034486b1fd0f28312015c346f83992a878f52288cd42eb3ab8037868a5f89e2382" +
		"03d3ff62a4f2b54987a67061bed941bbb722686e97961436c33231ca183d271ffe"),
	unhex("ab530a13e45914982b79f9b7e3fba994cfd1f3fb22f71cea1afbf02b460c6d1d00000000"),
	unhex("023e60a972bca2f06b7960cb5b3c0510a3d285aaefc08da76923a71d3fe613db75"),
	unhex("5be7b84e6d27be2944e3519b26acf19cfe7fb24ad2a452538a0b538cd4f55f74"),
	unhex("74859f2a94042a4b53d558e3d03a6b8aec58252089bd3e5bea75d30967c7a2fc"),
	unhex("2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b"),
	unhex("0342e2a8b5d5ee4262426b1ec4540d1f33866e4ba6329c1956632d96bc661073d7"),
	unhex("0f6a8c48b42dd4fc34a439ac43b8eb154e5f8a2f696bd60b6dd3a489ccaf2525"),
}

func TestATransactionWithoutAnEligibleInputFailsAlone(t *testing.T) {
	tweaks := make([][33]byte, 2)
	err := newContext(t).BIP352Tweaks(tweaks, [][]byte{nil, silent.inputKeys}, [][]byte{silent.outpoint, silent.outpoint})
	rejects(t, err, secant.Invalid, secant.Valid)
	equal(t, tweaks[1][:], silent.tweak)
}

func TestPaymentsComeWithTheirTagsKeysAndLabels(t *testing.T) {
	context, tweak := newContext(t), silent.tweak
	keys := secant.ScanKeys{
		ScanSecret:  (*[32]byte)(silent.scanSecret),
		SpendKeys:   [][]byte{tweak, silent.spendKey},
		LabelPoints: [][33]byte{*(*[33]byte)(tweak)},
	}
	paid := make([][32]byte, 4)
	ok(t, context.BIP352Outputs(paid, keys, 1, [][]byte{tweak}))
	equal(t, paid[2][:], silent.plain)
	refuses(t, context.BIP352Outputs(paid[1:], keys, 1, [][]byte{tweak}), "outputs")

	scanner, change := must(context.NewScanner(32)), *(*[32]byte)(silent.change)
	outputs := [][2][32]byte{{change, change}, {paid[2], change}, {change, paid[1]}}
	rejects(t, scanner.Append([][]byte{tweak[1:], tweak, tweak}, outputs, []uint64{7, 8, 9}),
		secant.Malformed, secant.Valid, secant.Valid)
	payments := must(scanner.Scan(keys, 0, secant.AllRows))
	equal(t, payments[0].SecretOffset[:], silent.changeOffset)
	for i := range payments {
		payments[i].SecretOffset = [32]byte{}
	}
	equal(t, payments, []secant.Payment{
		{Row: 1, Tag: 8, Output: 1, SpendKey: 1, LabelKind: secant.LabelNumber, Confirmed: true, Key: change},
		{Row: 1, Tag: 8, SpendKey: 1, K: 1, Confirmed: true, Key: paid[2]},
		{Row: 2, Tag: 9, SpendKey: 1, LabelKind: secant.LabelNumber, Confirmed: true, Key: change},
		{Row: 2, Tag: 9, Output: 1, K: 1, LabelKind: secant.LabelPoint, Confirmed: true, Key: paid[1]},
	})
	equal(t, len(must(scanner.Scan(keys, 0, 2))), 2)

	ok(t, scanner.Truncate(1))
	equal(t, must(scanner.Rows()), 1)
	refuses(t, scanner.Append([][]byte{tweak}, outputs[:1], []uint64{}), "tags")
	refuses(t, errorOf(scanner.Scan(secant.ScanKeys{}, 0, 1)), "ScanSecret")
	ok(t, context.Close())
	fails(t, errorOf(scanner.Scan(keys, 0, 1)), secant.ErrClosed, "scanner")
}

func TestPrefixesGiveCandidates(t *testing.T) {
	scanner, tweaks := must(newContext(t).NewScanner(8)), [][]byte{silent.tweak}
	refuses(t, scanner.Append(tweaks, [][]byte{silent.change}, nil), "keeps 8 bytes")
	ok(t, scanner.AppendPrefixes(tweaks, [][]byte{silent.change[:8]}, nil))
	keys := secant.ScanKeys{ScanSecret: (*[32]byte)(silent.scanSecret), SpendKeys: [][]byte{silent.spendKey}}
	found := must(scanner.Scan(keys, 0, secant.AllRows))
	equal(t, len(found), 1)
	equal(t, found[0].Confirmed, false)
}
