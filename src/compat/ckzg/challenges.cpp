// What c-kzg exports for its bindings' tests. These take no setup, and run on the CPU. Those that can return no code
// give all zeros if the host is out of memory.
#include <cstring>

#include "compat/ckzg/settings.hpp"
#include "secant/secant.hpp"

namespace {

using secant::ckzg::code_of_exception;

template <class Work>
C_KZG_RET on_cpu(Work work) try {
    work(secant::Context("cpu"), secant::Curve("bls12-381"));
    return C_KZG_OK;
} catch (...) {
    return code_of_exception();
}

class Transcript {
public:
    explicit Transcript(std::string_view tag) { add(tag.data(), tag.size()); }

    void add(const void* data, size_t size) {
        const auto* first = static_cast<const uint8_t*>(data);
        bytes_.insert(bytes_.end(), first, first + size);
    }

    void add_numbers(std::initializer_list<uint64_t> numbers) {
        for (const uint64_t number : numbers)
            for (int shift = 56; shift >= 0; shift -= 8) bytes_.push_back(static_cast<uint8_t>(number >> shift));
    }

    /// SHA-256, read big-endian and reduced.
    void finish(const secant::Context& context, const secant::Curve& curve, fr_t* out) const {
        secant::Bytes<32> digest{};
        secant::hash_all(context, secant::Hash::sha256, {bytes_.data(), 1, bytes_.size()},
                         {digest.data(), 1, digest.size()});
        std::ranges::reverse(digest);
        secant::Polynomials(context, curve, secant::Form::plain).to_montgomery(digest, digest);
        std::memcpy(out, digest.data(), digest.size());
    }

private:
    std::vector<uint8_t> bytes_;
};

}  // namespace

void compute_challenge(fr_t* out, const Blob* blob, const g1_t* commitment) {
    *out = {};
    on_cpu([&](const secant::Context& context, const secant::Curve& curve) {
        Transcript transcript("FSBLOBVERIFY_V1_");
        transcript.add_numbers({0, FIELD_ELEMENTS_PER_BLOB});
        transcript.add(blob, sizeof *blob);
        transcript.add(secant::g1_compress(context, curve, commitment, 1).data(), BYTES_PER_COMMITMENT);
        transcript.finish(context, curve, out);
    });
}

C_KZG_RET compute_verify_cell_kzg_proof_batch_challenge(fr_t* out, const Bytes48* commitments, uint64_t num_commitments,
                                                        const uint64_t* commitment_indices,
                                                        const uint64_t* cell_indices, const Cell* cells,
                                                        const Bytes48* proofs, uint64_t num_cells) {
    return on_cpu([&](const secant::Context& context, const secant::Curve& curve) {
        Transcript transcript("RCKZGCBATCH__V1_");
        transcript.add_numbers({FIELD_ELEMENTS_PER_BLOB, FIELD_ELEMENTS_PER_CELL, num_commitments, num_cells});
        transcript.add(commitments, num_commitments * sizeof *commitments);
        for (size_t i = 0; i < num_cells; ++i) {
            transcript.add_numbers({commitment_indices[i], cell_indices[i]});
            transcript.add(cells + i, sizeof *cells);
            transcript.add(proofs + i, sizeof *proofs);
        }
        transcript.finish(context, curve, out);
    });
}

C_KZG_RET bytes_to_kzg_commitment(g1_t* out, const Bytes48* bytes) {
    return on_cpu([&](const secant::Context& context, const secant::Curve& curve) {
        if (!secant::all_valid(secant::g1_decompress(context, curve, {bytes, 1, sizeof *bytes}, out)))
            throw secant::Error(SECANT_BAD_ARGUMENT, "the commitment is not a point of the subgroup");
    });
}

void bytes_from_bls_field(Bytes32* out, const fr_t* in) {
    secant::Bytes<32> number{};
    const C_KZG_RET code = on_cpu([&](const secant::Context& context, const secant::Curve& curve) {
        std::memcpy(number.data(), in, number.size());
        secant::Polynomials(context, curve, secant::Form::plain).from_montgomery(number, number);
    });
    std::ranges::reverse_copy(code == C_KZG_OK ? number : secant::Bytes<32>{}, out->bytes);
}
