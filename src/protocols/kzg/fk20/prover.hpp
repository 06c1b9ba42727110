// FK20 for one setup and shape: its table, and the launches of each stage.
#pragma once

#include "ntt/plan.hpp"
#include "protocols/kzg/fk20/circulant.hpp"

namespace secant::fk20 {

struct Parameters {
    size_t coefficients, cell_size;  ///< n and l
    uint64_t generator = 0;          ///< of the roots of unity; 0 for the curve's own
    size_t table_bytes = 0;          ///< 0 for what suits the device

    /// Refuses a shape that FK20 or the kernels do not have.
    void check() const;
    size_t proofs() const { return 2 * coefficients / cell_size; }
};

/// Safe to use from many threads. Scalars are plain, and points Jacobian unless said otherwise. A stage may spoil its
/// input.
class Prover {
public:
    /// `setup` has the first n − l affine points. The table is complete, and has given known answers, when it returns.
    Prover(Execution& execution, const Codec& codec, Pointer setup, const Parameters& parameters);

    const Parameters& parameters() const { return parameters_; }
    /// The scratch that the stages need for a row. A GPU takes more for speed, as the budget allows.
    size_t row_bytes() const;

    /// These two are affine.
    Pointer xext(Execution& execution, Pointer setup) const;
    Pointer xext_fft(Execution& execution) const;

    Pointer toeplitz(Execution& execution, Pointer polynomials, size_t rows) const;
    Pointer toeplitz_fft(Execution& execution, Pointer coefficients, size_t rows) const;
    /// Divided by 2^halvings. The last argument is as for Circulant.
    Pointer hext_fft(Execution& execution, Pointer transformed, size_t rows, uint32_t halvings = 0,
                     bool as_for_many_rows = false) const;
    /// Of rows of 2k affine points.
    Pointer transform(Execution& execution, Pointer affine, size_t rows, bool inverse) const;
    void clear_upper_halves(Execution& execution, Pointer hext, size_t rows) const;

    /// h_fft, without the stages between. `block_size` is that of the circulant's blocks, or 0 for the fastest.
    Pointer proofs_from_toeplitz_fft(Execution& execution, Pointer transformed, size_t rows,
                                     size_t block_size = 0) const;
    Pointer proofs_from_hext_fft(Execution& execution, Pointer affine, size_t rows, size_t block_size = 0) const;
    Pointer proofs(Execution& execution, Pointer polynomials, size_t rows) const;

private:
    void fill_table(Execution& execution, Pointer setup);
    void fill_on_gpu(Execution& execution, Pointer transformed) const;
    /// The partial sums of windows.h.
    Pointer sum_on_gpu(Execution& execution, Pointer scalars, size_t rows, bool as_for_many_rows) const;
    Pointer sum_on_cpu(Execution& execution, Pointer scalars, size_t rows) const;
    size_t partial_sums(size_t rows) const { return rows * parameters_.proofs() * 2 * windows_; }
    /// Compares the last two proofs of a polynomial with MSMs of their quotients.
    bool gives_known_answers(Execution& execution, Pointer setup) const;
    uint32_t splits(const Circulant& circulant, size_t block_size) const;
    Pointer root() const { return numbers_.at(); }
    Pointer half_to_the(uint32_t power) const { return numbers_.at((1 + power) * scalar_bytes); }

    const Codec& codec_;
    runtime::WithQuads steps_;
    const device::Module& sums_;  ///< of accumulate.h on a GPU, else of accumulate_affine.h
    Parameters parameters_;
    uint32_t k_bits_, l_bits_, width_ = 0, windows_ = 0;
    ntt::Request request_;  ///< the transform of size 2k
    ntt::Plan plan_;
    device::Buffer numbers_, table_;
};

}  // namespace secant::fk20
