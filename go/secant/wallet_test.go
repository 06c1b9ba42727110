package secant_test

import (
	"testing"

	. "secant"
)

// These were computed apart from the library. The message serves as a chain code and as a Merkle root.
var (
	knownSecret     = (*[32]byte)(unhex("2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b"))
	knownKey        = unhex("03a02b9d5fdd1307c2ee4652ba54d492d1fd11a7d1bb3f3a44c4a05e79f19de933")
	knownMessage    = (*[32]byte)(unhex("ab530a13e45914982b79f9b7e3fba994cfd1f3fb22f71cea1afbf02b460c6d1d"))
	child7          = unhex("03a15eba86bf30383fdbb3a5b64a88f7336e8a56b8ddef6171a5facc86cbb8f92a")
	hardenedSecret7 = unhex("0680447b145aee4ca6d69468966730a6eae7595d72799935e37b29babec258ba")
	withoutTree     = unhex("03f62719f5e415e746c04779f3f937eb15d9fd74921ffb6480529d777e07d62d07")
	withTree        = unhex("0350939f35cc51aa5a45043ee271c83ae449a8bc25baf633ef5d8ad44059a144e0")
)

func twice[T any](item T) []T { return []T{item, item} }

func TestChildrenOfPrivateAndPublicParents(t *testing.T) {
	context, indices := newContext(t), []uint32{7, Hardened + 7}
	secrets, codes, again := make([][32]byte, 2), make([][32]byte, 2), make([][32]byte, 2)
	ok(t, context.PrivateChildren(secrets, codes, knownSecret, knownMessage, indices))
	equal(t, secrets[1][:], hardenedSecret7)
	ok(t, context.DerivePrivate(again, nil, twice(*knownSecret), twice(*knownMessage), indices))
	equal(t, again, secrets)

	keys, others := make([][33]byte, 2), make([][33]byte, 2)
	rejects(t, context.PublicChildren(keys, again, knownKey, knownMessage, indices), Valid, Malformed)
	equal(t, keys[0][:], child7)
	equal(t, again, [][32]byte{codes[0], {}})
	rejects(t, context.DerivePublic(others, nil, twice(knownKey), twice(*knownMessage), indices), Valid, Malformed)
	equal(t, others, keys)

	refuses(t, context.PublicChildren(keys, nil, knownKey[1:], knownMessage, indices), "`key`")
	refuses(t, context.PublicChildren(keys, nil, knownKey, knownMessage, indices[1:]), "indices has 1")
	refuses(t, context.PrivateChildren(secrets, nil, nil, knownMessage, indices), "`secret`")
	refuses(t, context.PrivateChildren(secrets, nil, knownSecret, nil, indices), "chainCode")
	refuses(t, context.DerivePrivate(secrets, nil, secrets, codes, indices), "overlaps")
	ok(t, context.PrivateChildren(nil, nil, knownSecret, knownMessage, nil))
}

func TestTaprootKeysAreMadeAndChecked(t *testing.T) {
	context, roots := newContext(t), [][]byte{nil, knownMessage[:]}
	made, ofSecrets, secrets := make([][33]byte, 2), make([][33]byte, 2), make([][32]byte, 2)
	ok(t, context.TaprootPublicKeys(made, twice(knownKey), roots))
	equal(t, [][]byte{made[0][:], made[1][:]}, [][]byte{withoutTree, withTree})
	ok(t, context.TaprootSecretKeys(secrets, twice(*knownSecret), roots))
	ok(t, context.PublicKeys(ofSecrets, secrets))
	equal(t, ofSecrets, made)

	internal, output := twice(knownKey[1:]), [][]byte{withoutTree[1:], withTree[1:]}
	ok(t, context.VerifyTaproot(internal, roots, output, []byte{1, 1}))
	rejects(t, context.VerifyTaproot(internal, nil, output, nil), Valid, Invalid)
	rejects(t, context.VerifyTaproot(internal, roots, output, []byte{0, 2}), Invalid, Malformed)
	refuses(t, context.VerifyTaproot(internal, roots, output, []byte{}), "parities")
}

func TestTweaksNegateAnOddKeyOnlyIfAsked(t *testing.T) {
	context, six, ten := newContext(t), [][32]byte{{31: 6}}, [][32]byte{{31: 10}}
	keys, tweaked, wanted, secrets := make([][33]byte, 1), make([][33]byte, 1), make([][33]byte, 1), make([][32]byte, 1)
	ok(t, context.PublicKeys(keys, six))
	for odd, sum := range map[OddY]byte{KeepOddY: 16, NegateOddY: 4} {
		ok(t, context.TweakSecretKeys(secrets, six, ten, odd))
		equal(t, secrets[0], [32]byte{31: sum})
		ok(t, context.TweakPublicKeys(tweaked, keys, ten, odd))
		ok(t, context.PublicKeys(wanted, secrets))
		equal(t, tweaked, wanted)
	}
}

func TestASignatureInDERIsTrimmed(t *testing.T) {
	context, messages, signatures := newContext(t), twice(*knownMessage), make([]PaddedDER, 2)
	rejects(t, context.SignECDSA(signatures, messages, [][32]byte{*knownSecret, {}}, nil), Valid, Malformed)
	der := [][]byte{signatures[0].Bytes(), signatures[1].Bytes()}
	equal(t, []int{len(der[0]), len(der[1])}, []int{70, 0})
	rejects(t, context.VerifyECDSA(messages, twice(knownKey), der, DER|LowS), Valid, Malformed)
}
