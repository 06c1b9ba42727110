#include "msm/operand.hpp"

#include <cstring>

#include "codegen/prelude/cpp.h"
#include "msm/records.h"

namespace secant::msm {

Operand Operand::part(size_t first, size_t items) const {
    Operand part = *this;
    part.count = items;
    if (items == 0) return part;
    if (on_device())
        part.device = device + first * stride;
    else
        part.host = host + first * stride;
    return part;
}

uint32_t Operand::layout() const {
    return (montgomery ? layout_montgomery : 0) | (flagged ? layout_flagged : 0) |
           (stride % 4 != 0 ? layout_unaligned : 0) | (stored ? layout_stored : 0);
}

Operand Operand::packed_at(device::Pointer place) const {
    Operand packed = *this;
    packed.device = place;
    packed.stride = size;
    return packed;
}

void Operand::fill_from(const uint8_t* packed) const {
    for (size_t i = 0; i < count; ++i) std::memcpy(host + i * stride, packed + i * size, size);
}

Operand stage(device::Transfers& transfers, const Operand& input, device::Pointer place, device::Stream* idle) {
    if (input.on_device()) return input;
    constexpr size_t worth_threads = 1 << 20;
    const size_t bytes = input.span(input.count);
    if (idle != nullptr && transfers.is_direct(input.host, bytes))
        transfers.enqueue_direct(*idle, place, input.host, bytes);
    else if (idle != nullptr && bytes < worth_threads)
        idle->upload(place, input.host, bytes);
    else
        transfers.upload(place, input.host, bytes);
    Operand staged = input;
    staged.device = place;
    return staged;
}

}  // namespace secant::msm
