
#include "field/host_elements.hpp"
#include "msm/msm.hpp"
#include "ntt/domain.hpp"
#include "protocols/kzg/fk20/prover.hpp"

namespace secant::fk20 {

bool Prover::gives_known_answers(Execution& execution, Pointer setup) const {
    using codegen::Number;
    const ntt::Domain domain(request_);
    const Number& r = domain.field.p;
    const size_t l = parameters_.cell_size, terms = parameters_.coefficients - l;
    const size_t first = parameters_.proofs() - 2;
    const std::vector<Number> polynomial = field::sample_elements(domain.field, terms + l);
    std::vector<Number> quotients(2 * terms);
    for (size_t i = 0; i < 2; ++i) {
        const Number shift = codegen::pow_mod(domain.root, first + i, r);
        Number* quotient = quotients.data() + i * terms;
        for (size_t m = terms; m-- > 0;)
            quotient[m] = (polynomial[m + l] + (m + l < terms ? shift * quotient[m + l] : 0)) % r;
    }
    const ec::Group& group = codec_.group;
    const std::vector<uint8_t> expected =
        msm::download_sums(execution, group, {.bases = group.stored(setup, terms)},
                           execution.upload(field::bytes_of(domain.field, quotients)), terms, 2);
    const auto is_right = [&](bool as_for_many_rows) {
        const Execution::Scope scope(execution);
        const uint32_t splits = std::max(k_bits_, 1U) - 1;  // blocks of 4 points
        const Pointer coefficients =
            toeplitz(execution, execution.upload(field::bytes_of(domain.field, polynomial)), 1);
        const Pointer made =
            hext_fft(execution, toeplitz_fft(execution, coefficients, 1), 1, splits + 1, as_for_many_rows);
        Circulant{codec_, execution, 1, k_bits_ + 1, as_for_many_rows}.apply(made, splits, root());
        const Pointer last = codec_.normalized(execution, made + first * group.jacobian_bytes(), 2);
        return execution.download(last, 2 * group.affine_bytes()) == expected;
    };
    return is_right(false) && (!execution.runtime.properties().is_gpu || is_right(true));
}

}  // namespace secant::fk20
