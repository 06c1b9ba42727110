use c_kzg::{Blob, Bytes32, Bytes48, Cell, CkzgError, Error, KzgProof, KzgSettings};
use testing::cases::{reference_cases, Case};

fn all<T>(case: &Case, key: &str, convert: fn(&[u8]) -> Result<T, Error>) -> Result<Vec<T>, Error> {
    let mut items = vec![];
    for bytes in &case[key] {
        items.push(convert(bytes)?); // `collect`, unoptimised, would put dozens of blobs on the stack
    }
    Ok(items)
}

fn cell_list(cells: &[Cell], proofs: &[KzgProof]) -> Vec<Vec<u8>> {
    cells.iter().map(|cell| cell.to_bytes().to_vec()).chain(proofs.iter().map(|proof| proof.to_vec())).collect()
}

fn run(s: &KzgSettings, function: &str, case: &Case) -> Result<Vec<Vec<u8>>, Error> {
    let blob = || Blob::from_bytes(&case["blob"][0]).map(Box::new);
    let scalar = |key: &str| Bytes32::from_bytes(&case[key][0]);
    let point = |key: &str| Bytes48::from_bytes(&case[key][0]);
    let points = |key| all(case, key, Bytes48::from_bytes);
    let cells = || all(case, "cells", Cell::from_bytes);
    let indices = || all(case, "cell_indices", |bytes| Ok(u64::from_le_bytes(bytes.try_into().unwrap())));
    let word = |verdict: bool| vec![verdict.to_string().into_bytes()];
    let both = |(cells, proofs): (Box<[Cell; 128]>, Box<[KzgProof; 128]>)| cell_list(&*cells, &*proofs);
    match function {
        "blob_to_kzg_commitment" => s.blob_to_kzg_commitment(&*blob()?).map(|out| vec![out.to_vec()]),
        "compute_kzg_proof" => {
            s.compute_kzg_proof(&*blob()?, &scalar("z")?).map(|(proof, y)| vec![proof.to_vec(), y.to_vec()])
        }
        "compute_blob_kzg_proof" => {
            s.compute_blob_kzg_proof(&*blob()?, &point("commitment")?).map(|out| vec![out.to_vec()])
        }
        "verify_kzg_proof" => {
            s.verify_kzg_proof(&point("commitment")?, &scalar("z")?, &scalar("y")?, &point("proof")?).map(word)
        }
        "verify_blob_kzg_proof" => {
            s.verify_blob_kzg_proof(&*blob()?, &point("commitment")?, &point("proof")?).map(word)
        }
        "verify_blob_kzg_proof_batch" => {
            let blobs = all(case, "blobs", Blob::from_bytes)?;
            s.verify_blob_kzg_proof_batch(&blobs, &points("commitments")?, &points("proofs")?).map(word)
        }
        "compute_cells" => s.compute_cells(&*blob()?).map(|cells| cell_list(&*cells, &[])),
        "compute_cells_and_kzg_proofs" => s.compute_cells_and_kzg_proofs(&*blob()?).map(both),
        "recover_cells_and_kzg_proofs" => s.recover_cells_and_kzg_proofs(&indices()?, &cells()?).map(both),
        "verify_cell_kzg_proof_batch" => {
            s.verify_cell_kzg_proof_batch(&points("commitments")?, &indices()?, &cells()?, &points("proofs")?).map(word)
        }
        _ => panic!("no function {function}"),
    }
}

#[test]
fn reference_cases_pass() {
    let Some(setup) = testing::shared("vectors/kzg/trusted_setup.txt") else { return };
    let Some(mut cases) = reference_cases() else { return };
    cases.retain(|(function, _)| !function.ends_with("_challenge")); // which the crate does not export
    assert_eq!(cases.len(), 261);
    let settings = KzgSettings::load_trusted_setup_file(&setup, 0).unwrap();
    for (i, (function, case)) in cases.iter().enumerate() {
        let output = match run(&settings, function, case) {
            Ok(output) => output,
            Err(Error::CError(CkzgError::C_KZG_BADARGS) | Error::InvalidBytesLength(_) | Error::MismatchLength(_)) => {
                vec!["null".into()]
            }
            Err(fault) => panic!("case {i}, of {function}: {fault}"),
        };
        assert!(output == case["output"], "case {i}, of {function}");
    }
}
