//! Groth16, pairings and compressed points.

use secant::groth16::{Options, Prover, Verifier};
use secant::Form::{Montgomery, Plain};
use secant::Group::{G1, G2};
use secant::Verdict::{Invalid, Malformed, Valid};
use secant::{Buffer, Context, Curve, Error, Points, Scalars};
use std::fs::read;
use std::ops::ControlFlow::{Break, Continue};
use std::panic::{catch_unwind, AssertUnwindSafe};
use testing::{assert_refused, on_small_threads, shared};

const CIRCUITS: [&str; 5] =
    ["bn254/multiplier2", "bn254/poseidon", "bn254/ceremony", "bls12-381/multiplier2", "bls12-381/poseidon"];

/// The shared files have their values last.
fn values_of(wtns: &[u8], wires: usize) -> Vec<[u64; 4]> {
    let limb = |bytes: &[u8], i: usize| u64::from_le_bytes(bytes[8 * i..][..8].try_into().unwrap());
    wtns[wtns.len() - 32 * wires..].chunks(32).map(|bytes| std::array::from_fn(|i| limb(bytes, i))).collect()
}

/// The numbers of a JSON text that are in quotes.
fn decimals(json: impl AsRef<[u8]>) -> Vec<String> {
    let text = std::str::from_utf8(json.as_ref()).unwrap();
    text.split('"').filter(|part| part.starts_with(|c: char| c.is_ascii_digit())).map(String::from).collect()
}

#[test]
fn every_circuit_is_proved_and_verified() {
    let Some(root) = shared("vectors/groth16") else { return };
    let context = Context::new().unwrap();
    for circuit in CIRCUITS {
        let file = |name| read(root.join(circuit).join(name)).unwrap();
        let prover = Prover::open(&context, root.join(circuit).join("circuit.zkey"), Options::default()).unwrap();
        let verifier = Verifier::open(&context, root.join(circuit).join("verification_key.json")).unwrap();
        assert_eq!((verifier.curve(), verifier.public_values()), (circuit.split('/').next().unwrap(), 1));
        assert_eq!(decimals(prover.verifier().key_to_json().unwrap()), decimals(file("verification_key.json")));

        let theirs = verifier.proof_from_json(file("proof.json")).unwrap();
        let public = verifier.public_from_json(file("public.json")).unwrap();
        assert_eq!(decimals(verifier.proof_to_json(&theirs).unwrap()), decimals(file("proof.json")));
        assert_eq!(decimals(verifier.public_to_json(&public).unwrap()), decimals(file("public.json")));

        let ours = prover.prove_wtns(&file("witness.wtns")).unwrap();
        assert_eq!(ours.public_values, public);
        let (mut other, mut off_curve) = (public.clone(), ours.points.clone());
        other[0] ^= 1;
        off_curve[0] ^= 1;
        let proofs = [&ours.points[..], &theirs, &ours.points, &off_curve, &theirs[1..]];
        let outcome = verifier.verify(&proofs, &[&public, &public, &other, &public, &public]);
        assert_eq!(outcome, Err(Error::Rejected(vec![Valid, Valid, Invalid, Malformed, Malformed])), "{circuit}");
    }
}

#[test]
fn loads_and_proofs_report_progress_and_can_be_cancelled() {
    let Some(folder) = shared("vectors/groth16/bn254/poseidon") else { return };
    let (zkey, wtns) = (folder.join("circuit.zkey"), read(folder.join("witness.wtns")).unwrap());
    let (context, options, cancel) = (Context::new().unwrap(), Options::default(), |_, _| Break(()));
    let mut reports = Vec::new();
    let mut note = |done, total| {
        reports.push(done == total);
        Continue(())
    };
    let prover = Prover::open_watched(&context, &zkey, options, &mut note).unwrap();
    let proof = prover.prove_wtns_watched(&wtns, &mut note).unwrap();
    prover.verifier().verify(&[proof.points], &[proof.public_values]).unwrap();
    assert!(reports.len() >= 2 && reports.last() == Some(&true), "{reports:?}");

    let cancelled = |error| matches!(error, Some(Error::Cancelled(_)));
    assert!(cancelled(Prover::open_watched(&context, &zkey, options, cancel).err()));
    assert!(cancelled(Prover::from_bytes_watched(&context, &read(&zkey).unwrap(), options, cancel).err()));
    assert!(cancelled(prover.prove_wtns_watched(&wtns, cancel).err()));
    let panic = catch_unwind(AssertUnwindSafe(|| prover.prove_wtns_watched(&wtns, |_, _| panic!("the caller's"))));
    assert_eq!(panic.unwrap_err().downcast_ref(), Some(&"the caller's"));
    prover.prove_wtns(&wtns).unwrap();
}

#[test]
fn a_witness_may_be_an_array_or_a_buffer_and_a_bad_one_is_told_apart() {
    let Some(folder) = shared("vectors/groth16/bn254/multiplier2") else { return };
    let file = |name| read(folder.join(name)).unwrap();
    let context = Context::new().unwrap();
    let options = Options { one_proof: true, ..Default::default() };
    let prover = Prover::from_bytes(&context, &file("circuit.zkey"), options).unwrap();
    assert_eq!((prover.wires(), prover.domain_size(), prover.device_bytes()), (4, 4, 0));
    let mut values = values_of(&file("witness.wtns"), 4);
    let buffer = Buffer::from_slice(&context, &values).unwrap();
    let witnesses = [Scalars::new(&values, Plain), Scalars::new(&buffer, Plain)];
    let proofs = on_small_threads(2, |i| prover.prove(witnesses[i]).unwrap());
    assert_ne!(proofs[0].points, proofs[1].points);
    let verifier = Verifier::from_bytes(&context, &file("circuit.zkey")).unwrap();
    for proof in proofs {
        verifier.verify(&[proof.points], &[proof.public_values]).unwrap();
    }

    assert_refused(prover.prove(Scalars::new(&values, Montgomery)), "Montgomery");
    assert!(matches!(prover.prove(Scalars::new(&values[..3], Plain)), Err(Error::BadArgument(_))));
    assert_refused(prover.prove(Scalars::new(&[[1u64; 3]; 4], Plain)), "32 bytes, not 24");
    assert_refused(prover.prove_wtns(&file("witness.wtns")[..200]), "the witness");
    values[3][0] ^= 1;
    assert!(matches!(prover.prove(Scalars::new(&values, Plain)), Err(Error::Unsatisfied(_))));

    assert_refused(verifier.proof_to_json(&[0; 255]), "points: the key takes 256 bytes, not 255");
    assert_refused(verifier.public_to_json(&[]), "public_values: the key takes 32 bytes, not 0");
    assert_refused(verifier.public_from_json("[1, 2]"), "the key takes 1");
    assert_refused(verifier.verify(&[[0; 256]; 2], &[[0; 32]]), "public_values: it has 1 items");
    assert_refused(Prover::open(&context, folder.join("../not-groth16/plonk.zkey"), options), "Groth16");
}

#[test]
fn pairings_are_bilinear_and_compression_is_undone() {
    let (context, curve) = (Context::new().unwrap(), Curve::open("bn254").unwrap());
    let minus_six = [0x43e1f593effffffb, 0x2833e84879b97091, 0xb85045b68181585d, 0x30644e72e131a029];
    let small = |value| [value, 0, 0, 0];
    let (mut p, mut q) = ([[0u64; 8]; 4], [[0u64; 16]; 4]);
    let (left, right) = ([small(2), minus_six, small(1), small(1)], [small(3), small(1), small(1), small(1)]);
    context.multiply_generator_var(&curve, G1, Scalars::new(&left, Plain), &mut p, Plain).unwrap();
    context.multiply_generator_var(&curve, G2, Scalars::new(&right, Plain), &mut q, Montgomery).unwrap();

    let mut compressed = context.compress_points::<32>(&curve, G1, &Points::new(&p, Plain)).unwrap();
    assert_eq!(compressed[2], std::array::from_fn(|i| [0x80, 0, 1][usize::from(i > 0) + usize::from(i == 31)]));
    compressed[0][0] &= 0x3f;
    let (mut p_again, mut q_again) = ([[1u64; 8]; 4], [[0u64; 16]; 4]);
    let outcome = context.decompress_points(&curve, G1, &compressed, &mut p_again, Plain);
    assert_eq!(outcome, Err(Error::Rejected(vec![Malformed, Valid, Valid, Valid])));
    assert_eq!(p_again, [[0; 8], p[1], p[2], p[3]]);
    assert_refused(context.decompress_points(&curve, G1, &compressed[1..], &mut p_again, Plain), "points: it has 4");
    let g2 = Points::new(&q, Montgomery);
    let compressed = context.compress_points::<64>(&curve, G2, &g2).unwrap();
    context.decompress_points(&curve, G2, &compressed, &mut q_again, Montgomery).unwrap();
    assert_eq!(q_again, q);
    assert_refused(context.compress_points::<32>(&curve, G2, &g2), "compressed");

    p[3][0] += 1;
    let g1 = Points::new(&p, Plain);
    let outcome = context.pairing_products(&curve, &g1, &g2, &[2, 0, 1, 1]);
    assert_eq!(outcome, Err(Error::Rejected(vec![Valid, Valid, Invalid, Malformed])));
    assert_refused(context.pairing_products(&curve, &g1, &g2, &[]), "pairs");
    assert_refused(context.pairing_products(&curve, &g1, &g1, &[4]), "g2: ");
}
