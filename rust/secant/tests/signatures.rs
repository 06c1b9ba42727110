use secant::Verdict::{Invalid, Malformed, Valid};
use secant::{Context, Encoding, Error, HighS};
use testing::{assert_refused, on_small_threads, shared_text, unhex};

fn column(table: &str, index: usize) -> Vec<Vec<u8>> {
    table.lines().skip(1).map(|row| unhex(row.split(',').nth(index).unwrap())).collect()
}

fn one() -> [u8; 32] {
    std::array::from_fn(|i| (i == 31).into())
}

#[test]
fn a_block_is_valid_and_bad_items_fail_alone() {
    let Some(table) = shared_text("samples/bitcoin-866342-ecdsa.csv") else { return };
    let context = Context::new().unwrap();
    let [mut messages, mut keys, signatures] = [2, 3, 4].map(|index| column(&table, index));
    assert_eq!(context.ecdsa_verify(&messages, &keys, &signatures, Encoding::Compact, HighS::Accept), Ok(()));

    messages[7][0] ^= 1;
    keys[1499].clear();
    let mut expected = vec![Valid; 1500];
    (expected[7], expected[1499]) = (Invalid, Malformed);
    let error = context.ecdsa_verify(&messages, &keys, &signatures, Encoding::Compact, HighS::Accept).unwrap_err();
    assert_eq!(error.to_string(), "2 of 1500 items are not valid; item 7 is Invalid");
    assert_eq!(error, Error::Rejected(expected));
}

#[test]
fn bip340_vectors() {
    let Some(table) = shared_text("vectors/secp256k1/bip340.csv") else { return };
    let context = Context::new().unwrap();
    let [secrets, keys, aux, messages, signatures] = [1, 2, 3, 4, 5].map(|index| column(&table, index));
    let Err(Error::Rejected(verdicts)) = context.schnorr_verify(&messages, &keys, &signatures) else { panic!() };
    let expected: Vec<_> = table.lines().skip(1).map(|row| row.contains(",TRUE,")).collect();
    assert_eq!(verdicts.iter().map(|&verdict| verdict == Valid).collect::<Vec<_>>(), expected);

    let aux: Vec<[u8; 32]> = aux.into_iter().map(|aux| aux.try_into().unwrap_or_default()).collect();
    let signed = context.schnorr_sign(&messages, &secrets, Some(&aux)).unwrap();
    for (i, signature) in signed.iter().enumerate() {
        let expected = if secrets[i].is_empty() { Err(Malformed) } else { Ok(&signatures[i][..]) };
        assert_eq!(signature.map(|bytes| &bytes[..]), expected, "row {i}");
    }
    assert!(matches!(signed.all(), Err(Error::Rejected(_))));
}

#[test]
fn recovery_gives_the_signers_key_and_address() {
    let context = Context::new().unwrap();
    let (messages, secrets) = ([[3; 32], [4; 32]], [one(), [9; 32]]);
    let mut signatures = context.ecdsa_sign::<65>(&messages, &secrets, None).unwrap().all().unwrap();
    assert_eq!(context.ecdsa_recover::<33>(&messages, &signatures, HighS::Reject), context.public_keys(&secrets));
    assert_eq!(context.ecdsa_recover::<65>(&messages, &signatures, HighS::Reject), context.public_keys(&secrets));

    signatures[1][64] = 4;
    let address = unhex("7e5f4552091a69125d5dfcb7b8c2659029395bdf").try_into().unwrap();
    let addresses = context.ecdsa_recover::<20>(&messages, &signatures, HighS::Reject).unwrap();
    assert_eq!(addresses.iter().collect::<Vec<_>>(), [Ok(&address), Err(Malformed)]);
}

#[test]
fn encodings_and_high_s() {
    let context = Context::new().unwrap();
    let messages = [[3; 32]];
    let mut high = [0; 65];
    (high[31], high[32]) = (1, 0x80); // r = 1 is the x of a point, so a key fits
    let keys = context.ecdsa_recover::<33>(&messages, &[high], HighS::Accept).unwrap().all().unwrap();
    let invalid = Error::Rejected(vec![Invalid]);
    assert_eq!(context.ecdsa_recover::<33>(&messages, &[high], HighS::Reject).unwrap().all(), Err(invalid.clone()));

    let der = [&[0x30, 38, 2, 1, 1, 2, 33, 0], &high[32..64]].concat();
    let little = high[..64].chunks(32).flat_map(|number| number.iter().rev()).copied().collect();
    for (signature, encoding) in
        [(high[..64].to_vec(), Encoding::Compact), (der, Encoding::Der), (little, Encoding::LittleEndian)]
    {
        assert_eq!(context.ecdsa_verify(&messages, &keys, &[&signature], encoding, HighS::Accept), Ok(()));
        assert_eq!(
            context.ecdsa_verify(&messages, &keys, &[&signature], encoding, HighS::Reject),
            Err(invalid.clone())
        );
    }
}

#[test]
fn wrong_lengths_name_the_argument() {
    let context = Context::new().unwrap();
    let (two, signatures) = ([one(); 2], [[0; 64]; 2]);
    assert_refused(context.schnorr_verify(&two, &two[..1], &signatures), "keys: it has 1 items");
    assert_refused(context.schnorr_verify(&two, &two, &[[0; 63]; 2]), "`signatures`");
    assert_refused(context.schnorr_verify(&two[..0], &two[..0], &signatures), "signatures: it has 2 items");
    assert_refused(context.schnorr_sign(&two, &two, Some(&[])), "aux: it has 0 items");
    assert_refused(context.ecdsa_sign::<66>(&two, &two, None), "signatures");
    assert_refused(context.ecdsa_recover::<21>(&two, &[[0; 65]; 2], HighS::Accept), "keys");
    assert_refused(context.public_keys::<33>(&[[0; 0]; usize::MAX]), "no memory");
    assert_eq!(context.schnorr_verify(&two[..0], &two[..0], &signatures[..0]), Ok(()));

    assert!(matches!(Context::on("cuda:99", 0), Err(Error::NoDevice(_))));
    assert_refused(Context::on("cpu\0", 0), "device");
}

#[test]
fn threads_share_a_context_and_keep_their_own_errors() {
    let context = Context::new().unwrap();
    on_small_threads(16, |i| {
        let (messages, secrets) = ([[i as u8; 32]], [[i as u8 + 1; 32]]);
        let keys = context.public_keys::<33>(&secrets).unwrap().all().unwrap();
        let signatures = context.ecdsa_sign::<64>(&messages, &secrets, None).unwrap().all().unwrap();
        context.ecdsa_verify(&messages, &keys, &signatures, Encoding::Compact, HighS::Reject).unwrap();
        assert_refused(Context::on(&format!("none{i}x"), 0), &format!("none{i}x"));
    });
}
