use secant::kzg::{Cell, Kzg, Options};
use secant::Verdict::{Invalid, Malformed, Valid};
use secant::{Context, Error};
use std::sync::LazyLock;
use testing::{assert_refused, blob, hex_fields, on_small_threads, shared, shared_text};

static KZG: LazyLock<Kzg> = LazyLock::new(|| {
    let options = Options { table_bytes: 12 << 20, ..Default::default() };
    on_small_threads(1, |_| Kzg::new(&Context::new().unwrap(), options).unwrap()).remove(0)
});

#[test]
fn a_setup_from_a_file_reproduces_a_nodes_sidecars() {
    let Some(json) = shared_text("samples/goerli-blob-sidecars.json") else { return };
    let Some(path) = shared("vectors/kzg/trusted_setup.txt") else { return };
    let options = Options { setup: Some(&path), no_cell_proofs: true, ..Default::default() };
    let kzg = Kzg::new(&Context::new().unwrap(), options).unwrap();
    let [mut blobs, commitments, mut proofs] =
        ["blob", "kzg_commitment", "kzg_proof"].map(|key| hex_fields(&json, key));
    assert_eq!(kzg.commit(&blobs).unwrap().all().unwrap().concat(), commitments.concat());
    assert_eq!(kzg.prove_blobs(&blobs, &commitments).unwrap().all().unwrap().concat(), proofs.concat());
    assert_eq!(kzg.verify_blobs(&blobs, &commitments, &proofs), Ok(()));
    assert_refused(kzg.prove_cells(&blobs), "no_cell_proofs");

    proofs[1] = commitments[1].clone();
    blobs[3].pop();
    assert_eq!(
        kzg.verify_blobs(&blobs, &commitments, &proofs),
        Err(Error::Rejected(vec![Valid, Invalid, Valid, Malformed, Valid]))
    );
    assert_eq!(
        kzg.commit(&blobs).unwrap().iter().map(|item| item.err()).collect::<Vec<_>>(),
        [None, None, None, Some(Malformed), None]
    );
}

#[test]
fn threads_prove_and_verify_points() {
    on_small_threads(16, |i| {
        let (blobs, z) = ([blob(i as u64)], [std::array::from_fn::<u8, 32, _>(|i| (i == 31).into())]);
        let commitments = KZG.commit(&blobs).unwrap().all().unwrap();
        let (proofs, y) = KZG.prove_points(&blobs, &z).unwrap();
        let (proofs, y) = (proofs.all().unwrap(), y.all().unwrap());
        assert_eq!(y[0], blobs[0][..32], "a blob begins with its value at 1");
        assert_eq!(KZG.verify_points(&commitments, &z, &y, &proofs), Ok(()));
        assert_eq!(KZG.verify_points(&commitments, &z, &z, &proofs), Err(Error::Rejected(vec![Invalid])));
    });
}

#[test]
fn cells_are_proved_verified_and_recovered() {
    on_small_threads(1, |_| {
        let blobs = [blob(1), blob(2)];
        let commitments = KZG.commit(&blobs).unwrap().all().unwrap();
        let proved = KZG.prove_cells(&blobs).unwrap();
        let (cells, proofs) = (KZG.cells(&blobs).unwrap().all().unwrap(), proved.1.clone().all().unwrap());
        assert!(cells[1][..64].as_flattened() == blobs[1]);
        assert_eq!(KZG.verify_cell_proofs(&blobs, &commitments, &proofs), Ok(()));
        assert_eq!(
            KZG.verify_cell_proofs(&blobs, &commitments, &[proofs[0]; 2]),
            Err(Error::Rejected(vec![Valid, Invalid]))
        );

        let (some, their_proofs) =
            ([&cells[0][70], &cells[1][70], &cells[1][3]], [proofs[0][70], proofs[1][70], proofs[1][3]]);
        let verify =
            |indices| KZG.verify_cells(&[0, 1, 1].map(|i| commitments[i]), indices, &some, &their_proofs, &[2, 1]);
        assert_eq!(verify(&[70, 70, 3]), Ok(()));
        assert_eq!(verify(&[70, 70, 4]), Err(Error::Rejected(vec![Valid, Invalid])));

        let mut columns: Vec<_> = (63..128).map(|i| (i as u64, [&cells[0][i], &cells[1][i]])).collect();
        assert!(KZG.recover(&columns).unwrap() == proved);
        columns[0].1[1] = &cells[0][0];
        assert!(KZG.recover(&columns).unwrap().0.iter().eq([Ok(&cells[0]), Err(Invalid)]));
    });
}

#[test]
fn wrong_shapes_name_the_argument() {
    let (points, cells) = ([[0; 48]; 2], [[0; 2048]; 2]);
    assert_refused(KZG.commit(&cells), "blobs");
    assert_refused(KZG.verify_blobs(&[blob(0)], &points, &points[..1]), "commitments: it has 2 items");
    assert_refused(KZG.verify_cells(&points, &[0], &cells, &points, &[2]), "indices");
    for sizes in [&[][..], &[1], &[3], &[usize::MAX, 3]] {
        assert_refused(KZG.verify_cells(&points, &[0, 1], &cells, &points, sizes), "group");
    }
    assert_refused(KZG.recover(&[(0, &cells[..]), (1, &cells[..1])]), "columns[1]");
    assert_refused(KZG.recover::<Cell>(&[(0, cells); 0]), "64 to 128");
    let missing = Options { setup: Some("no such setup".as_ref()), ..Default::default() };
    assert_refused(Kzg::new(&Context::new().unwrap(), missing), "no such setup");
}
