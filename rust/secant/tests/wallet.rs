use secant::Verdict::{Invalid, Malformed, Valid};
use secant::{trim_der, Context, Encoding, Error, HighS, OddY, HARDENED};
use testing::{assert_refused, unhex};

fn bytes<const N: usize>(digits: &str) -> [u8; N] {
    unhex(digits).try_into().unwrap()
}

fn number(low: u8) -> [u8; 32] {
    std::array::from_fn(|i| if i == 31 { low } else { 0 })
}

// These were computed apart from the library. The message serves as a chain code and as a Merkle root.
const SECRET: &str = "2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b";
const KEY: &str = "03a02b9d5fdd1307c2ee4652ba54d492d1fd11a7d1bb3f3a44c4a05e79f19de933";
const MESSAGE: &str = "ab530a13e45914982b79f9b7e3fba994cfd1f3fb22f71cea1afbf02b460c6d1d";
const CHILD_7: &str = "03a15eba86bf30383fdbb3a5b64a88f7336e8a56b8ddef6171a5facc86cbb8f92a";
const HARDENED_SECRET_7: &str = "0680447b145aee4ca6d69468966730a6eae7595d72799935e37b29babec258ba";
const WITHOUT_TREE: &str = "03f62719f5e415e746c04779f3f937eb15d9fd74921ffb6480529d777e07d62d07";
const WITH_TREE: &str = "0350939f35cc51aa5a45043ee271c83ae449a8bc25baf633ef5d8ad44059a144e0";

#[test]
fn children_of_private_and_public_parents() {
    let context = Context::new().unwrap();
    let (secret, key, code, indices) = (bytes(SECRET), bytes::<33>(KEY), bytes(MESSAGE), [7, HARDENED + 7]);
    let private = context.bip32_children_private(&secret, &code, &indices).unwrap();
    let public = context.bip32_children_public::<33>(&key, &code, &indices).unwrap();
    assert_eq!(context.bip32_derive_private(&[secret; 2], &[code; 2], &indices).unwrap(), private);
    assert_eq!(context.bip32_derive_public(&[key; 2], &[code; 2], &indices).unwrap(), public);
    assert_eq!(public.0.iter().collect::<Vec<_>>(), [Ok(&bytes(CHILD_7)), Err(Malformed)]);
    assert_eq!(public.1.iter().next(), private.1.iter().next());
    assert_eq!(private.0.all().unwrap()[1], bytes(HARDENED_SECRET_7));

    assert_refused(context.bip32_derive_private(&[secret], &[code], &indices), "indices: it has 2 items");
    assert_refused(context.bip32_children_public::<33>(&key[1..], &code, &indices), "`key`");
    assert_eq!(context.bip32_children_private(&secret, &code, &[]).unwrap().0.all(), Ok(vec![]));
}

#[test]
fn taproot_keys_are_made_and_checked() {
    let context = Context::new().unwrap();
    let (key, root, made) = (bytes::<33>(KEY), unhex(MESSAGE), [bytes::<33>(WITHOUT_TREE), bytes(WITH_TREE)]);
    let roots: &[&[u8]] = &[&[], &root];
    assert_eq!(context.taproot_public_keys(&[key; 2], Some(roots)).unwrap().all().unwrap(), made);
    let secrets = context.taproot_secret_keys(&[bytes::<32>(SECRET); 2], Some(roots)).unwrap().all().unwrap();
    assert_eq!(context.public_keys(&secrets).unwrap().all().unwrap(), made);

    let (internal, output) = ([&key[1..]; 2], [&made[0][1..], &made[1][1..]]);
    assert_eq!(context.taproot_verify(&internal, Some(roots), &output, Some(&[1, 1])), Ok(()));
    assert_eq!(context.taproot_verify(&internal, None, &output, None), Err(Error::Rejected(vec![Valid, Invalid])));
    let outcome = context.taproot_verify(&internal, Some(roots), &output, Some(&[0, 2]));
    assert_eq!(outcome, Err(Error::Rejected(vec![Invalid, Malformed])));
    assert_refused(context.taproot_verify(&internal, None, &output, Some(&[1])), "parities: it has 1 items");
}

#[test]
fn tweaks_negate_an_odd_key_only_if_asked() {
    let context = Context::new().unwrap();
    let keys = context.public_keys::<33>(&[number(6)]).unwrap().all().unwrap();
    for (odd_y, sum) in [(OddY::Keep, number(16)), (OddY::Negate, number(4))] {
        assert_eq!(context.tweak_secret_keys(&[number(6)], &[number(10)], odd_y).unwrap().all().unwrap(), [sum]);
        assert_eq!(context.tweak_public_keys::<33>(&keys, &[number(10)], odd_y), context.public_keys(&[sum]));
    }
}

#[test]
fn a_signature_in_der_is_trimmed() {
    let context = Context::new().unwrap();
    let messages = [bytes::<32>(MESSAGE)];
    let signed = context.ecdsa_sign(&messages, &[bytes::<32>(SECRET)], None).unwrap().all().unwrap();
    let der = trim_der(&signed[0]);
    assert_eq!((der.len(), &der[..5]), (70, &[0x30, 68, 2, 32, 0x2f][..]));
    assert_eq!(context.ecdsa_verify(&messages, &[unhex(KEY)], &[der], Encoding::Der, HighS::Reject), Ok(()));
}
