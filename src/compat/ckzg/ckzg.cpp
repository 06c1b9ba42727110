// The calls that take a setup.
#include <cstring>

#include "compat/ckzg/shared_setups.hpp"

using secant::Column;
using secant::Error;
using secant::Kzg;
using secant::KzgPoints;
using secant::Output;
using secant::Verdict;
using secant::ckzg::code_of_exception;
using secant::ckzg::Settings;

namespace {

/// What a KZGSettings points to.
using Loaded = std::shared_ptr<Settings>;

template <class Item>
Column column(const Item* items, size_t count = 1) {
    return {items, count, sizeof(Item)};
}

/// One item of `length` parts, unless it is null.
template <class Part>
Output output(Part* parts, size_t length = 1) {
    return parts != nullptr ? Output(parts, 1, length * sizeof(Part)) : Output();
}

void require(bool holds, const char* otherwise) {
    if (!holds) throw Error(SECANT_BAD_ARGUMENT, otherwise);
}

/// The code has no place for the cause, so that goes to standard error.
template <class Points>
C_KZG_RET load(KZGSettings* out, uint64_t precompute, Points points) try {
    *out = {};
    require(precompute <= 15, "precompute must be at most 15");
    out->loaded = new Loaded(secant::ckzg::shared_setup(points(), precompute));
    return C_KZG_OK;
} catch (...) {
    return code_of_exception(false);
}

C_KZG_RET run(const KZGSettings* s, bool* ok, const Settings::Work& work) try {
    if (ok != nullptr) *ok = false;
    require(s != nullptr && s->loaded != nullptr, "no setup is loaded");
    const Verdict verdict = (*static_cast<Loaded*>(s->loaded))->run(work);
    if (ok != nullptr) *ok = verdict == Verdict::valid;
    return verdict == Verdict::malformed ? C_KZG_BADARGS : C_KZG_OK;
} catch (...) {
    return code_of_exception();
}

}  // namespace

C_KZG_RET load_trusted_setup(KZGSettings* out, const uint8_t* g1_monomial_bytes, uint64_t num_g1_monomial_bytes,
                             const uint8_t* g1_lagrange_bytes, uint64_t num_g1_lagrange_bytes,
                             const uint8_t* g2_monomial_bytes, uint64_t num_g2_monomial_bytes, uint64_t precompute) {
    return load(out, precompute, [&] {
        const auto copy = [](auto& section, const uint8_t* bytes, uint64_t size) {
            require(size == sizeof section, "the setup's sections must have 196608, 196608 and 6240 bytes");
            std::memcpy(section, bytes, size);
        };
        KzgPoints points;
        copy(points.get()->g1_monomial, g1_monomial_bytes, num_g1_monomial_bytes);
        copy(points.get()->g1_lagrange, g1_lagrange_bytes, num_g1_lagrange_bytes);
        copy(points.get()->g2_monomial, g2_monomial_bytes, num_g2_monomial_bytes);
        points.get()->has_monomial = 1;
        return points;
    });
}

C_KZG_RET load_trusted_setup_file(KZGSettings* out, FILE* in, uint64_t precompute) {
    return load(out, precompute, [&] {
        std::vector<uint8_t> content(SECANT_KZG_LARGEST_FILE + 1);
        content.resize(std::fread(content.data(), 1, content.size(), in));
        require(std::ferror(in) == 0, "the setup's file cannot be read");
        KzgPoints points = KzgPoints::parse(content);
        require(points.get()->has_monomial != 0,
                "the setup is in the form of c-kzg 1.x, which lacks the monomial points");
        return points;
    });
}

C_KZG_RET load_trusted_setup_mainnet(KZGSettings* out, uint64_t precompute) {
    return load(out, precompute, [] { return std::nullopt; });
}

void free_trusted_setup(KZGSettings* s) {
    if (s == nullptr) return;
    delete static_cast<Loaded*>(s->loaded);
    *s = {};
}

C_KZG_RET release_last_trusted_setup() try {
    secant::ckzg::release_last_setup();
    return C_KZG_OK;
} catch (...) {
    return code_of_exception();
}

C_KZG_RET trusted_setup_device(char* id, size_t size, const KZGSettings* s) try {
    require(id != nullptr && s != nullptr && s->loaded != nullptr, "no setup is loaded");
    std::snprintf(id, size, "%s", (*static_cast<Loaded*>(s->loaded))->device().c_str());
    return C_KZG_OK;
} catch (...) {
    return code_of_exception();
}

C_KZG_RET blob_to_kzg_commitment(KZGCommitment* out, const Blob* blob, const KZGSettings* s) {
    return run(s, nullptr, [&](const Kzg& kzg) { return kzg.commit(column(blob), output(out)); });
}

C_KZG_RET compute_kzg_proof(KZGProof* proof_out, Bytes32* y_out, const Blob* blob, const Bytes32* z,
                            const KZGSettings* s) {
    const Bytes32 point = *z;  // which y_out may overwrite
    return run(s, nullptr, [&](const Kzg& kzg) {
        return kzg.prove_points(column(blob), column(&point), output(proof_out), output(y_out));
    });
}

C_KZG_RET compute_blob_kzg_proof(KZGProof* out, const Blob* blob, const Bytes48* commitment, const KZGSettings* s) {
    const Bytes48 given = *commitment;  // which `out` may overwrite
    return run(s, nullptr, [&](const Kzg& kzg) { return kzg.prove_blobs(column(blob), column(&given), output(out)); });
}

C_KZG_RET verify_kzg_proof(bool* ok, const Bytes48* commitment, const Bytes32* z, const Bytes32* y,
                           const Bytes48* proof, const KZGSettings* s) {
    return run(s, ok, [&](const Kzg& kzg) {
        return kzg.verify_points(column(commitment), column(z), column(y), column(proof));
    });
}

C_KZG_RET verify_blob_kzg_proof(bool* ok, const Blob* blob, const Bytes48* commitment, const Bytes48* proof,
                                const KZGSettings* s) {
    return verify_blob_kzg_proof_batch(ok, blob, commitment, proof, 1, s);
}

C_KZG_RET verify_blob_kzg_proof_batch(bool* ok, const Blob* blobs, const Bytes48* commitments, const Bytes48* proofs,
                                      uint64_t n, const KZGSettings* s) {
    return run(s, ok, [&](const Kzg& kzg) {
        return kzg.verify_blobs(column(blobs, n), column(commitments, n), column(proofs, n));
    });
}

C_KZG_RET compute_cells_and_kzg_proofs(Cell* cells, KZGProof* proofs, const Blob* blob, const KZGSettings* s) {
    return run(s, nullptr, [&](const Kzg& kzg) {
        return kzg.prove_cells(column(blob), output(cells, CELLS_PER_EXT_BLOB), output(proofs, CELLS_PER_EXT_BLOB));
    });
}

C_KZG_RET recover_cells_and_kzg_proofs(Cell* recovered_cells, KZGProof* recovered_proofs, const uint64_t* cell_indices,
                                       const Cell* cells, uint64_t num_cells, const KZGSettings* s) {
    if (num_cells > CELLS_PER_EXT_BLOB) return C_KZG_BADARGS;
    std::vector<Cell> given;  // since the output may be the input, and a second try must see what the first did
    return run(s, nullptr, [&](const Kzg& kzg) {
        if (given.empty()) given.assign(cells, cells + num_cells);
        std::vector<secant::KzgColumn> columns;
        for (size_t i = 0; i < num_cells; ++i) columns.push_back({cell_indices[i], column(&given[i])});
        return kzg.recover(columns, output(recovered_cells, CELLS_PER_EXT_BLOB),
                           output(recovered_proofs, CELLS_PER_EXT_BLOB), {.keep_contradictions = true});
    });
}

C_KZG_RET verify_cell_kzg_proof_batch(bool* ok, const Bytes48* commitments, const uint64_t* cell_indices,
                                      const Cell* cells, const Bytes48* proofs, uint64_t num_cells,
                                      const KZGSettings* s) {
    return run(s, ok, [&](const Kzg& kzg) {
        return kzg.verify_cells(column(commitments, num_cells), {cell_indices, num_cells}, column(cells, num_cells),
                                column(proofs, num_cells), {num_cells});
    });
}
