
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
    const Pointer made = proofs(execution, execution.upload(field::bytes_of(domain.field, polynomial)), 1,
                                std::min<size_t>(parameters_.proofs(), 4));
    const Pointer last = codec_.normalized(execution, made + first * group.jacobian_bytes(), 2);
    return execution.download(last, 2 * group.affine_bytes()) ==
           msm::download_sums(execution, group, {.bases = group.stored(setup, terms)},
                              execution.upload(field::bytes_of(domain.field, quotients)), terms, 2);
}

}  // namespace secant::fk20
