package secant_test

import (
	"bytes"
	"errors"
	"testing"

	"secant"
)

// These were computed apart from the library.
const (
	blsMessage   = "8d1521027ad3fa1127ce5c43f65fff0a0a9e9f16bcc363c17ddcdc6a0b74d716"
	blsKey       = "8a7873e3e192a4fda657833cabbca4820ca6d4f1a1c0129f7582e3f48ecb9063b0629ea9dc56b7ffdc9b8c7f2679cdb5"
	blsSignature = "b119216b51df1077120cf7898fd0e97fa78b592ab5ce803784e6fe1be42e1359ee8da5418e362f8565d0e622e1ad1cb6" +
		"0240bf2ea31349243dd503249a8e27c8309a56b5b00b7f6d03c0e7cb67eab57ef26206d118a7c6669c140295f091c63e"
	hashToG1    = "889ef8740014dbf4bc6033d6d82f0a19"
	transaction = "02f862010101028252089411111111111111111111111111111111111111110380c001a0027728aa96cdca46766820bc" +
		"71086a0bb3a122a28f051604a98192a34ab8421ea03ace95702460b3c8bb19ad13eed21741acab06df5c33da9fd6b427" +
		"f3b281d5ec"
	sender = "6220a1dbd025e94e8be38060f2700ab95420c949"
)

func TestBLSSetsByBytesIndexAndCommittee(t *testing.T) {
	context := newContext(t)
	ok(t, context.KeepOnDevice(true))
	message, key, signature := unhex(blsMessage), unhex(blsKey), unhex(blsSignature)
	doubled, doubleKey := make([][96]byte, 1), make([][48]byte, 1)
	ok(t, context.AggregateBLSSignatures(doubled, [][]byte{bytes.Repeat(signature, 2)}))
	ok(t, context.AggregateBLSKeys(doubleKey, [][]byte{bytes.Repeat(key, 2)}))
	messages, signatures := [][]byte{message, message, message}, [][]byte{signature, doubled[0][:], doubled[0][:]}
	mixed := []secant.Verdict{secant.Valid, secant.Valid, secant.Invalid}
	rejects(t, context.VerifyBLS(messages, [][]byte{key, doubleKey[0][:], key}, signatures, 0), mixed...)
	ok(t, context.AggregateVerifyBLS(messages[:2], [][]byte{key, key}, doubled[0][:]))
	var none [][]byte
	var rejected *secant.Rejected
	err := context.VerifyBLS(none, none, none, 0)
	equal(t, errors.As(err, &rejected) && err.Error() != "", true)

	table := must(context.NewBLSKeys())
	rejects(t, table.Append([][]byte{key[1:], key}), secant.Malformed, secant.Valid)
	equal(t, must(table.Len()), 2)
	rejects(t, table.Verify(messages, [][]uint32{{1}, {1, 1}, {}}, signatures, 0), mixed...)
	committee, bits := []uint32{1, 0, 1}, [][1]byte{{9}, {13}, {12}}
	committees := [][]uint32{committee, committee, committee}
	rejects(t, table.VerifyCommittees(messages, committees, bits, signatures, secant.BitList), mixed...)
	ok(t, table.Close())
	fails(t, errorOf(table.Len()), secant.ErrClosed, "table")
}

func TestHashToG1(t *testing.T) {
	context, points, compressed := newContext(t), make([][12]uint64, 1), make([][48]byte, 1)
	ok(t, context.HashToCurve(secant.G1, secant.Plain(points), []byte("audit"), [][]byte{unhex(blsMessage)}, 0))
	ok(t, context.CompressPoints(must(secant.OpenCurve("bls12-381")), secant.G1, compressed, secant.Plain(points)))
	equal(t, compressed[0][:16], unhex(hashToG1))
}

func TestABadTransactionFailsAlone(t *testing.T) {
	raw, senders := unhex(transaction), make([][20]byte, 2)
	rejects(t, newContext(t).Senders(nil, senders, [][]byte{raw[1:], raw}, secant.SinceHomestead), secant.Malformed, secant.Valid)
	equal(t, senders[1][:], unhex(sender))
}
