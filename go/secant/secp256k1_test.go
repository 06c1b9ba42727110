package secant_test

import (
	"bytes"
	"strings"
	"testing"

	. "secant"
)

func column(table string, index int) (items [][]byte) {
	for _, row := range strings.Split(strings.TrimSpace(table), "\n")[1:] {
		items = append(items, unhex(strings.TrimSpace(strings.Split(row, ",")[index])))
	}
	return items
}

func TestABlockIsValidAndBadItemsFailAlone(t *testing.T) {
	table, context := shared(t, "samples/bitcoin-866342-ecdsa.csv"), newContext(t)
	messages, keys, signatures := column(table, 2), column(table, 3), column(table, 4)
	ok(t, context.VerifyECDSA(messages, keys, signatures, 0))

	messages[7][0] ^= 1
	keys[1499] = nil
	err := context.VerifyECDSA(messages, keys, signatures, 0)
	equal(t, err.Error(), "secant: 2 of 1500 items are not valid; item 7 is invalid")
	equal(t, verdicts(err)[1499], Malformed)
}

func TestBIP340Vectors(t *testing.T) {
	table, context := shared(t, "vectors/secp256k1/bip340.csv"), newContext(t)
	messages, signatures := column(table, 4), column(table, 5)
	checked := verdicts(context.VerifySchnorr(messages, column(table, 2), signatures))
	secrets, aux, made := make([][32]byte, 19), make([][32]byte, 19), make([][64]byte, 19)
	for i, row := range strings.Split(table, "\n")[1:20] {
		equal(t, checked[i] == Valid, strings.Contains(row, ",TRUE,"))
		copy(secrets[i][:], column(table, 1)[i])
		copy(aux[i][:], column(table, 3)[i])
	}
	signed := verdicts(context.SignSchnorr(made, messages, secrets, aux))
	for i, secret := range secrets {
		want, verdict := signatures[i], Valid
		if secret == [32]byte{} {
			want, verdict = make([]byte, 64), Malformed
		}
		equal(t, made[i][:], want)
		equal(t, signed[i], verdict)
	}
}

func TestRecoveryGivesTheSignersKeyAndAddress(t *testing.T) {
	type hash [32]byte
	context, messages, secrets := newContext(t), []hash{{3}, {4}}, [][32]byte{{31: 1}, {9}}
	var signatures, keys, recovered [2][65]byte
	ok(t, context.SignECDSA(signatures[:], messages, secrets, nil))
	ok(t, context.PublicKeys(keys[:], secrets))
	ok(t, context.Recover(recovered[:], nil, messages, signatures[:], LowS))
	equal(t, recovered, keys)

	signatures[1][64] = 4
	var addresses [2][20]byte
	rejects(t, context.Recover([][33]byte(nil), addresses[:], messages, signatures[:], LowS), Valid, Malformed)
	equal(t, addresses[0][:], unhex("7e5f4552091a69125d5dfcb7b8c2659029395bdf"))
}

func TestEncodingsAndHighS(t *testing.T) {
	context, messages, keys := newContext(t), [][32]byte{{3}}, make([][33]byte, 1)
	high := [][65]byte{{31: 1, 32: 0x80}} // r = 1 is the x of a point, so a key fits
	rejects(t, context.Recover(keys, nil, messages, high, LowS), Invalid)
	ok(t, context.Recover(keys, nil, messages, high, 0))
	for flags, signature := range map[Flags][]byte{
		0:            high[0][:64],
		DER:          append([]byte{0x30, 38, 2, 1, 1, 2, 33, 0}, high[0][32:64]...),
		LittleEndian: {0: 1, 63: 0x80},
	} {
		ok(t, context.VerifyECDSA(messages, keys, [][]byte{signature}, flags))
		rejects(t, context.VerifyECDSA(messages, keys, [][]byte{signature}, flags|LowS), Invalid)
	}
}

func TestWrongColumnsAreNamed(t *testing.T) {
	context, two, signatures := newContext(t), [][32]byte{{1}, {2}}, make([][64]byte, 2)
	refuses(t, context.VerifySchnorr(two, two[:1], signatures), "keys: it has 1 items, and messages has 2")
	refuses(t, context.VerifySchnorr(two[:0], two[:0], signatures), "signatures: it has 2 items")
	refuses(t, context.VerifySchnorr(two, two, make([][63]byte, 2)), "`signatures`")
	for _, keys := range []any{nil, 7, "ab", &two, bytes.Repeat([]byte{1}, 2), make([][0]byte, 1<<62),
		make([][32]*byte, 2), make([][4]uint64, 2), make([][]int, 2)} {
		refuses(t, context.VerifySchnorr(two, keys, signatures), "keys")
	}
	refuses(t, context.SignSchnorr(signatures, two, two, two[:1]), "aux")
	refuses(t, context.SignSchnorr(signatures[:1], two, two, nil), "signatures")
	refuses(t, context.PublicKeys(make([][]byte, 2), two), "keys")
	refuses(t, context.PublicKeys(two, two), "keys: it overlaps secrets")
	refuses(t, context.VerifyECDSA(two, make([][33]byte, 2), signatures, 64), "flag")
	ok(t, context.VerifySchnorr([][]byte{}, two[:0], [][64]byte(nil)))
	ok(t, context.Recover(nil, [][20]byte{}, two[:0], nil, 0))

	fails(t, errorOf(NewContext("cuda:99", 0)), ErrNoDevice, "cuda")
	refuses(t, errorOf(NewContext("cpu\x00", 0)), "device")
	refuses(t, errorOf(NewContext("", -1)), "memoryCap")
}
