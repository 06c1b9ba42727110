use secant::bls::{Bits, Keys, NoKeys, Suite};
use secant::Verdict::{Invalid, Malformed, Valid};
use secant::{Context, Curve, Era, Error, Form, Group, Points};
use testing::unhex;

// These were computed apart from the library.
const MESSAGE: &str = "8d1521027ad3fa1127ce5c43f65fff0a0a9e9f16bcc363c17ddcdc6a0b74d716";
const KEY: &str = "8a7873e3e192a4fda657833cabbca4820ca6d4f1a1c0129f7582e3f48ecb9063b0629ea9dc56b7ffdc9b8c7f2679cdb5";
const SIGNATURE: &str =
    "b119216b51df1077120cf7898fd0e97fa78b592ab5ce803784e6fe1be42e1359ee8da5418e362f8565d0e622e1ad1cb6\
    0240bf2ea31349243dd503249a8e27c8309a56b5b00b7f6d03c0e7cb67eab57ef26206d118a7c6669c140295f091c63e";
const HASH_TO_G1: &str = "889ef8740014dbf4bc6033d6d82f0a19";
const TRANSACTION: &str =
    "02f862010101028252089411111111111111111111111111111111111111110380c001a0027728aa96cdca46766820bc\
    71086a0bb3a122a28f051604a98192a34ab8421ea03ace95702460b3c8bb19ad13eed21741acab06df5c33da9fd6b427\
    f3b281d5ec";
const SENDER: &str = "6220a1dbd025e94e8be38060f2700ab95420c949";

#[test]
fn sets_by_bytes_index_and_committee() {
    let context = Context::new().unwrap();
    context.keep_on_device(true).unwrap();
    let (message, key, signature) = (unhex(MESSAGE), unhex(KEY), unhex(SIGNATURE));
    let doubled = context.bls_aggregate_signatures(&[signature.repeat(2)]).unwrap().all().unwrap()[0].to_vec();
    let double_key = context.bls_aggregate_keys(&[key.repeat(2)]).unwrap().all().unwrap()[0].to_vec();
    let (messages, signatures) = ([&message; 3], [&signature, &doubled, &doubled]);
    let mixed = Err(Error::Rejected(vec![Valid, Valid, Invalid]));
    assert_eq!(context.bls_verify(&messages, &[&key, &double_key, &key], &signatures, NoKeys::Invalid), mixed);
    context.bls_aggregate_verify(&messages[..2], &[&key; 2], &doubled).unwrap();
    let none: [&[u8]; 0] = [];
    assert_eq!(context.bls_verify(&none, &none, &none, NoKeys::Invalid), Err(Error::Rejected(vec![])));

    let table = Keys::new(&context).unwrap();
    assert_eq!(table.append(&[&key[1..], &key]), Err(Error::Rejected(vec![Malformed, Valid])));
    assert_eq!(table.count(), Ok(2));
    assert_eq!(table.verify(&messages, &[vec![1], vec![1, 1], vec![1]], &signatures, NoKeys::Invalid), mixed);
    let (committees, bits) = ([[1, 0, 1]; 3], [[9], [13], [12]]);
    assert_eq!(table.verify_committees(&messages, &committees, &bits, Bits::List, &signatures, NoKeys::Invalid), mixed);
}

#[test]
fn a_hash_to_g1() {
    let (context, curve) = (Context::new().unwrap(), Curve::open("bls12-381").unwrap());
    let mut points = [[0u64; 12]];
    context
        .bls_hash_to_curve(Group::G1, Suite::RandomOracle, b"audit", &[unhex(MESSAGE)], &mut points, Form::Plain)
        .unwrap();
    let compressed = context.compress_points::<48>(&curve, Group::G1, &Points::new(&points, Form::Plain)).unwrap();
    assert_eq!(compressed[0][..16], unhex(HASH_TO_G1));
}

#[test]
fn a_bad_transaction_fails_alone() {
    let raw = unhex(TRANSACTION);
    let found = Context::new().unwrap().transaction_senders(&[&raw[1..], &raw], Era::SinceHomestead).unwrap();
    let addresses: Vec<_> = found.addresses.iter().map(|address| address.map(|bytes| bytes.to_vec())).collect();
    assert_eq!(addresses, [Err(Malformed), Ok(unhex(SENDER))]);
    assert_eq!(found.hashes.iter().nth(1).unwrap().unwrap()[..4], [0x60, 0x57, 0xfe, 0x04]);
}
