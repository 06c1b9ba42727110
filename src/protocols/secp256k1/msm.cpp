#include "protocols/secp256k1/msm.hpp"

#include "msm/msm.hpp"

namespace secant::secp256k1 {

ec::Group group() { return ec::Group(codegen::open_curve("secp256k1")); }

PlainPoint add_terms(runtime::Execution& execution, const runtime::Array& terms) {
    PlainPoint sum{};
    msm::Job job{.bases = terms, .scalars = terms, .sums = runtime::Array::of(sum, sum.size())};
    job.bases.size = sum.size();
    job.bases.layout = layout_trusted;
    job.scalars.size -= sum.size();
    if (terms.is_on_device())
        job.scalars.device = terms.device + sum.size();
    else
        job.scalars.host += sum.size();
    const runtime::Execution::Scope scope(execution);
    const runtime::Progress::Uncounted uncounted(execution.progress);
    msm::enqueue(execution, group(), job);
    execution.wait();
    return sum;
}

}  // namespace secant::secp256k1
