//! An Ethereum client's work on a blob: it makes the cells and proofs, checks a sample, and recovers from half.

use c_kzg::{
    ethereum_kzg_settings, ethereum_kzg_settings_arc, Blob, Error, BYTES_PER_FIELD_ELEMENT, CELLS_PER_EXT_BLOB,
};

fn main() -> Result<(), Error> {
    let settings = ethereum_kzg_settings(0);
    let mut blob = Box::<Blob>::default();
    for (scalar, byte) in blob.chunks_mut(BYTES_PER_FIELD_ELEMENT).zip(b"a rollup's batch") {
        scalar[31] = *byte;
    }
    let commitment = settings.blob_to_kzg_commitment(&blob)?;
    let (cells, proofs) = settings.compute_cells_and_kzg_proofs(&blob)?;

    // A wrong proof is no error: the verdict is the bool.
    let check = |cell: usize, proof: usize| {
        let (commitment, proof) = (commitment.to_bytes(), proofs[proof].to_bytes());
        settings.verify_cell_kzg_proof_batch(&[commitment], &[cell as u64], &[cells[cell]], &[proof])
    };
    assert!(check(100, 100)?);
    assert!(!check(100, 101)?);

    let half = CELLS_PER_EXT_BLOB / 2;
    let indices: Vec<u64> = (half as u64..).take(half).collect();
    let (shared, given) = (ethereum_kzg_settings_arc(0), cells[half..].to_vec());
    let recovery = std::thread::spawn(move || shared.recover_cells_and_kzg_proofs(&indices, &given));
    assert!(recovery.join().unwrap()?.0 == cells);
    println!("{}: proved, checked and recovered", commitment.as_hex_string());
    Ok(())
}
