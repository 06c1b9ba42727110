use c_kzg::{Blob, Bytes32, Bytes48, Cell, Error, KzgCommitment, KzgProof, KzgSettings};
use testing::{assert_refused, on_small_threads, shared_text, unhex};

#[test]
fn bytes_and_hex() {
    let digits = "00aBff".repeat(16);
    let point = Bytes48::from_hex(&format!("0x{digits}")).unwrap();
    assert_eq!(point[..], [0, 0xab, 0xff].repeat(16));
    assert_eq!(Bytes48::from_hex(&digits).unwrap(), point);
    assert_eq!(KzgProof::from(point.into_inner()).as_hex_string(), digits.to_lowercase());
    assert_eq!(KzgCommitment::from_bytes(&*point).unwrap().to_bytes(), point);

    for text in ["0", "0x0g", "+1", "é", "0x0x00"] {
        assert!(matches!(Bytes32::from_hex(text), Err(Error::InvalidHexFormat(_))), "{text}");
    }
    assert_refused(Cell::from_hex(&digits), "a Cell has 2048 bytes, not 48");
    assert!(matches!(Blob::from_bytes(&[]), Err(Error::InvalidBytesLength(_))));
    assert!(matches!(KzgProof::from_bytes(&[0; 49]), Err(Error::InvalidKzgProof(_))));
    assert!(matches!(KzgCommitment::from_bytes(&[0; 47]), Err(Error::InvalidKzgCommitment(_))));
}

#[test]
fn bad_setups_name_the_cause() {
    let (g1, g2) = (vec![0; 4096 * 48], [0; 65 * 96]);
    assert_refused(KzgSettings::load_trusted_setup(&g1, &[], &g2, 0), "g1_lagrange_bytes");
    assert_refused(KzgSettings::load_trusted_setup(&g1, &g1, &g2, 16), "precompute");
    assert_refused(KzgSettings::load_trusted_setup(&g1, &g1, &g2, 0), "C_KZG_BADARGS");
    assert_refused(KzgSettings::load_trusted_setup_file("absent".as_ref(), 0), "absent: No such file");
    assert_refused(KzgSettings::load_trusted_setup_file("a\0b".as_ref(), 0), "file_path");
    assert_refused(KzgSettings::load_trusted_setup_file("/".as_ref(), 0), "cannot load /");
    for text in ["", "4096\n65\n"] {
        assert!(matches!(KzgSettings::parse_kzg_trusted_setup(text, 0), Err(Error::LoadingTrustedSetupFailed(_))));
    }
}

#[test]
fn small_threads_load_and_share_a_setup() {
    let Some(text) = shared_text("vectors/kzg/trusted_setup.txt") else { return };
    let lines: Vec<_> = text.lines().collect();
    let [lagrange, g2, monomial] = [2..4098, 4098..4163, 4163..8259].map(|section| unhex(&lines[section].concat()));
    let s = on_small_threads(1, |_| KzgSettings::load_trusted_setup(&monomial, &lagrange, &g2, 15).unwrap()).remove(0);
    let blobs: Vec<_> = (0..16).map(|seed| Blob::from_bytes(&testing::blob(seed)).unwrap()).collect();
    let prove = |i: usize| {
        let commitment = s.blob_to_kzg_commitment(&blobs[i]).unwrap().to_bytes();
        (commitment, s.compute_blob_kzg_proof(&blobs[i], &commitment).unwrap().to_bytes())
    };
    let (commitments, proofs): (Vec<_>, Vec<_>) = on_small_threads(16, prove).into_iter().unzip();
    on_small_threads(1, |_| {
        assert!(s.verify_blob_kzg_proof_batch(&blobs, &commitments, &proofs).unwrap());
        let (cells, _) = s.compute_cells_and_kzg_proofs(&blobs[0]).unwrap();
        assert!(s.recover_cells_and_kzg_proofs(&Vec::from_iter(64..128), &cells[64..]).unwrap().0 == cells);
        assert_refused(s.verify_blob_kzg_proof_batch(&blobs, &commitments, &proofs[1..]), "proofs_bytes");
        assert_refused(s.verify_cell_kzg_proof_batch(&commitments, &[], &cells[..16], &proofs), "cell_indices");
    });
}
