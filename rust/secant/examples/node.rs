//! A Bitcoin node checks a block's signatures in one call, and then judges each input by its own rule.
//!
//! Not every row of a valid block is valid. CHECKMULTISIG does not say which key a signature is for, so the batch has
//! every pairing that the script might try, and some of them rightly fail.

use secant::{Context, Encoding, Error, HighS, Verdict};

/// The signatures must belong to some of the keys, in the same order. An ordinary input has one of each.
struct Input {
    hash: [u8; 32],
    keys: Vec<[u8; 33]>,
    signatures: Vec<[u8; 64]>,
}

impl Input {
    /// How many keys the script may pass over.
    fn spare_keys(&self) -> usize {
        self.keys.len() - self.signatures.len()
    }

    /// Takes the verdicts of its rows: for each signature, one for each number of keys passed over so far.
    fn is_signed(&self, verdicts: &mut impl Iterator<Item = Verdict>) -> bool {
        let mut passed_over = Some(0);
        for _ in &self.signatures {
            let tries: Vec<_> = verdicts.take(self.spare_keys() + 1).collect();
            passed_over = passed_over.and_then(|least| (least..tries.len()).find(|&i| tries[i] == Verdict::Valid));
        }
        passed_over.is_some()
    }
}

/// The inputs that make the block invalid. An error says nothing about the block, so no peer is to blame for one.
fn unsigned_inputs(context: &Context, block: &[Input]) -> secant::Result<Vec<usize>> {
    let (mut hashes, mut keys, mut signatures) = (Vec::new(), Vec::new(), Vec::new());
    for input in block {
        for (i, signature) in input.signatures.iter().enumerate() {
            for key in &input.keys[i..=i + input.spare_keys()] {
                hashes.push(input.hash);
                keys.push(*key);
                signatures.push(*signature);
            }
        }
    }
    let mut verdicts = match context.ecdsa_verify(&hashes, &keys, &signatures, Encoding::Compact, HighS::Accept) {
        Ok(()) => return Ok(Vec::new()),
        Err(Error::Rejected(verdicts)) => verdicts.into_iter(),
        Err(fault) => return Err(fault),
    };
    Ok((0..block.len()).filter(|&i| !block[i].is_signed(&mut verdicts)).collect())
}

/// Never derive real keys like this.
fn sample_input(context: &Context, hash: [u8; 32], owners: &[u8], signers: &[u8]) -> secant::Result<Input> {
    let secrets = |names: &[u8]| names.iter().map(|&name| [name; 32]).collect::<Vec<_>>();
    let keys = context.public_keys(&secrets(owners))?.all()?;
    let signatures = context.ecdsa_sign(&vec![hash; signers.len()], &secrets(signers), None)?.all()?;
    Ok(Input { hash, keys, signatures })
}

fn main() -> secant::Result<()> {
    let context = Context::new()?;
    let mut block = vec![
        sample_input(&context, [1; 32], &[1], &[1])?,
        sample_input(&context, [2; 32], &[2, 3, 4], &[2, 4])?,
        sample_input(&context, [3; 32], &[5, 6, 7], &[6, 7])?,
        sample_input(&context, [4; 32], &[8], &[8])?,
    ];
    assert_eq!(unsigned_inputs(&context, &block)?, []);

    block[1] = sample_input(&context, [2; 32], &[2, 3, 4], &[3, 3])?; // one owner signs twice
    block[3].hash[0] ^= 1;
    let unsigned = unsigned_inputs(&context, &block)?;
    assert_eq!(unsigned, [1, 3]);
    println!("On {}, the block passed, and inputs {unsigned:?} of a changed one did not", context.describe()?.id);
    Ok(())
}
