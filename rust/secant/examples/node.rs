//! A node checks a block's signatures in one call, and finds the one that is wrong.

use secant::{Context, Encoding, Error, HighS, Verdict};

fn main() -> secant::Result<()> {
    let context = Context::new()?;

    // The block. Never derive real keys like this.
    let secrets: Vec<[u8; 32]> = (1..=200).map(|i| [i; 32]).collect();
    let mut hashes: Vec<[u8; 32]> = (1..=200).map(|i| [!i; 32]).collect();
    let keys = context.public_keys::<33>(&secrets)?.all()?;
    let signatures = context.ecdsa_sign::<64>(&hashes, &secrets, None)?.all()?;
    context.ecdsa_verify(&hashes, &keys, &signatures, Encoding::Compact, HighS::Accept)?;

    hashes[42][0] ^= 1;
    match context.ecdsa_verify(&hashes, &keys, &signatures, Encoding::Compact, HighS::Accept) {
        Ok(()) => panic!("a changed transaction was accepted"),
        Err(Error::Rejected(verdicts)) => {
            let bad: Vec<_> = (0..verdicts.len()).filter(|&i| verdicts[i] != Verdict::Valid).collect();
            assert_eq!(bad, [42]);
            println!("{} signatures on {}: only {bad:?} is wrong", verdicts.len(), context.describe()?.id);
            Ok(())
        }
        // This says nothing about the block, so no peer is to blame.
        Err(fault) => Err(fault),
    }
}
