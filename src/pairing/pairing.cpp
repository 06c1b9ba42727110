#include "pairing/pairing.hpp"

#include "pairing.modules.hpp"
#include "pairing/ate.kernels.hpp"
#include "pairing/sizes.h"

namespace secant::pairing {

using runtime::Execution;
using runtime::Pointer;

G2Points::G2Points(runtime::Runtime& cpu, runtime::Bytes compressed)
    : cpu_(cpu), module_(cpu.kernels.module(modules::pairing_ate)) {
    const size_t count = compressed.size() / compressed_g2_bytes;
    Execution execution(cpu);
    prepared_ = execution.allocate(count * prepared_bytes);
    const Pointer codes = execution.cleared_scratch(count);
    execution.launch(module_, kernels::prepare_points, count, prepared_.at(), codes, execution.upload(compressed), z,
                     narrow(count));
    codes_ = execution.download(codes, count);
}

std::vector<uint8_t> G2Points::products_are_one(runtime::Bytes g1, const std::vector<uint32_t>& partners) const {
    const size_t count = g1.size() / affine_g1_bytes / partners.size();
    Execution execution(cpu_);
    const Pointer results = execution.cleared_scratch(count);
    execution.launch(module_, kernels::check_pairings, count, results, execution.upload(g1), execution.upload(partners),
                     prepared_.at(), z, narrow(partners.size()), narrow(count));
    return execution.download(results, count);
}

}  // namespace secant::pairing
