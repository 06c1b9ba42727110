use secant::bip352::{Label, ScanKeys, Scanner};
use secant::Verdict::{Invalid, Malformed, Valid};
use secant::{Context, Error};
use testing::{assert_refused, unhex};

// A transaction with two inputs, computed apart from this library. It pays change for k = 0, and plainly for k = 1.
const INPUT_KEYS: &str = "034486b1fd0f28312015c346f83992a878f52288cd42eb3ab8037868a5f89e2382\
                          03d3ff62a4f2b54987a67061bed941bbb722686e97961436c33231ca183d271ffe";
const OUTPOINT: &str = "ab530a13e45914982b79f9b7e3fba994cfd1f3fb22f71cea1afbf02b460c6d1d00000000";
const TWEAK: &str = "023e60a972bca2f06b7960cb5b3c0510a3d285aaefc08da76923a71d3fe613db75";
const PLAIN: &str = "5be7b84e6d27be2944e3519b26acf19cfe7fb24ad2a452538a0b538cd4f55f74";
const CHANGE: &str = "74859f2a94042a4b53d558e3d03a6b8aec58252089bd3e5bea75d30967c7a2fc";
const SCAN_SECRET: &str = "2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b";
const SPEND_KEY: &str = "0342e2a8b5d5ee4262426b1ec4540d1f33866e4ba6329c1956632d96bc661073d7";
const CHANGE_OFFSET: &str = "0f6a8c48b42dd4fc34a439ac43b8eb154e5f8a2f696bd60b6dd3a489ccaf2525";

fn bytes<const N: usize>(digits: &str) -> [u8; N] {
    unhex(digits).try_into().unwrap()
}

#[test]
fn a_transaction_without_an_eligible_input_fails_alone() {
    let context = Context::new().unwrap();
    let tweaks = context.bip352_tweaks(&[vec![], unhex(INPUT_KEYS)], &[bytes::<36>(OUTPOINT); 2]).unwrap();
    assert_eq!(tweaks.iter().collect::<Vec<_>>(), [Err(Invalid), Ok(&bytes(TWEAK))]);
}

#[test]
fn payments_come_with_their_tags_keys_and_labels() {
    let context = Context::new().unwrap();
    let (secret, tweak, spend_key) = (bytes(SCAN_SECRET), unhex(TWEAK), unhex(SPEND_KEY));
    let spend_keys = [&tweak[..], &spend_key];
    let keys = ScanKeys { label_points: &spend_keys[..1], ..ScanKeys::new(&secret, &spend_keys) };
    let paid = context.bip352_outputs::<32>(keys, 1, &[&tweak]).unwrap().all().unwrap();
    assert_eq!((paid.len(), paid[2]), (4, bytes(PLAIN)));

    let scanner = Scanner::<32>::new(&context).unwrap();
    let outputs = [vec![bytes(CHANGE)], vec![bytes(PLAIN), bytes(CHANGE)], vec![bytes(CHANGE), paid[1]]];
    let appended = scanner.append(&[&tweak[1..], &tweak, &tweak], &outputs, &[7, 8, 9]);
    assert_eq!(appended, Err(Error::Rejected(vec![Malformed, Valid, Valid])));
    let payments = scanner.scan(keys, 0, None).unwrap();
    let (change, point) = (Some(Label::Number(0)), Some(Label::Point(0)));
    assert_eq!(
        payments.iter().map(|p| (p.row, p.tag, p.output, p.k, p.spend_key, p.label)).collect::<Vec<_>>(),
        [(1, 8, 1, 0, 1, change), (1, 8, 0, 1, 1, None), (2, 9, 0, 0, 1, change), (2, 9, 1, 1, 0, point)]
    );
    assert_eq!((payments[0].key, payments[0].secret_offset.bytes()), (bytes(CHANGE), &bytes(CHANGE_OFFSET)));
    assert_eq!(format!("{:?}", payments[0].secret_offset), "SecretOffset(..)");
    assert_eq!(scanner.scan(keys, 0, Some(2)).unwrap().len(), 2);

    scanner.truncate(1).unwrap();
    assert_eq!((scanner.rows(), scanner.scan(keys, 0, None).unwrap().len()), (Ok(1), 0));
    assert_refused(scanner.append(&[&tweak], &outputs[..1], &[]), "tags");
    assert_refused(scanner.scan(ScanKeys { label_points: &[b"short"], ..keys }, 0, None), "label point 0");
}

#[test]
fn prefixes_give_candidates() {
    let (secret, spend_key) = (bytes(SCAN_SECRET), unhex(SPEND_KEY));
    let scanner = Scanner::<8>::new(&Context::new().unwrap()).unwrap();
    scanner.append(&[unhex(TWEAK)], &[[[0; 8], bytes(&CHANGE[..16])]], &[1]).unwrap();
    let found = scanner.scan(ScanKeys::new(&secret, &[&spend_key]), 0, None).unwrap();
    assert_eq!(found.iter().map(|p| (p.output, p.confirmed)).collect::<Vec<_>>(), [(1, false)]);
}
