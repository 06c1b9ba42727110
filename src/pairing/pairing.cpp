#include "pairing/pairing.hpp"

#include "pairing/ate.kernels.hpp"
#include "pairing/sizes.h"

namespace secant::modules {
extern const device::ModuleImage pairing_ate;
}

namespace secant::pairing {
namespace {

template <class Array>
device::Buffer copy_of(device::Device& cpu, device::Stream& stream, const Array& array) {
    device::Buffer copy = cpu.allocate(std::span(array).size_bytes());
    stream.upload(copy.at(), array.data(), copy.size());
    return copy;
}

}  // namespace

G2Points::G2Points(device::Device& cpu, device::Bytes compressed)
    : cpu_(cpu),
      module_(cpu.module(modules::pairing_ate)),
      codes_(compressed.size() / compressed_g2_bytes),
      prepared_(cpu.allocate(codes_.size() * prepared_bytes)) {
    const auto stream = cpu.make_stream();
    const device::Buffer bytes = copy_of(cpu, *stream, compressed), codes = copy_of(cpu, *stream, codes_);
    stream->launch(module_, kernels::prepare_points, module_.cover(kernels::prepare_points, codes_.size()),
                   prepared_.at(), codes.at(), bytes.at(), z, static_cast<uint32_t>(codes_.size()));
    stream->download(codes_.data(), codes.at(), codes_.size());
    stream->wait();
}

std::vector<uint8_t> G2Points::products_are_one(device::Bytes g1, const std::vector<uint32_t>& partners) const {
    std::vector<uint8_t> holds(g1.size() / affine_g1_bytes / partners.size());
    const auto stream = cpu_.make_stream();
    const device::Buffer points = copy_of(cpu_, *stream, g1), named = copy_of(cpu_, *stream, partners),
                         results = copy_of(cpu_, *stream, holds);
    stream->launch(module_, kernels::check_pairings, module_.cover(kernels::check_pairings, holds.size()), results.at(),
                   points.at(), named.at(), prepared_.at(), z, static_cast<uint32_t>(partners.size()),
                   static_cast<uint32_t>(holds.size()));
    stream->download(holds.data(), results.at(), holds.size());
    stream->wait();
    return holds;
}

}  // namespace secant::pairing
