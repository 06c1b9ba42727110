// What the host's side of every secp256k1 operation shares.
#pragma once

#include <cstring>

#include "codegen/prelude/cpp.h"
#include "device/declassify.hpp"
#include "device/failure.hpp"
#include "secp256k1/batches.hpp"
#include "secp256k1/records.h"

namespace secant::secp256k1 {

using device::Bytes;

static_assert(int{verdict_valid} == SECANT_VALID && int{verdict_invalid} == SECANT_INVALID &&
              int{verdict_malformed} == SECANT_MALFORMED);

/// Makes a function that writes a run of records from `bool pack(i, Input&)`, which is false for a malformed item.
template <class Input, class Pack>
auto packer(Pack pack) {
    return [pack](size_t first, size_t count, uint8_t* bytes) {
        auto* records = reinterpret_cast<Input*>(bytes);
        for (size_t i = 0; i < count; ++i)
            if (!pack(first + i, records[i])) records[i] = {};
    };
}

/// Runs a batch given such a `pack`, and `unpack(i, const Output&)`.
template <class Input, class Output, class Pack, class Unpack>
void run_records(Runner runner, size_t items, const secant_monitor& monitor, Pack pack, Unpack unpack) {
    const auto pack_all = packer<Input>(std::ref(pack));
    const auto unpack_all = [&](size_t first, size_t count, const uint8_t* bytes) {
        for (size_t i = 0; i < count; ++i) unpack(first + i, reinterpret_cast<const Output*>(bytes)[i]);
    };
    runner.pipeline.run({runner.operation, items, pack_all, unpack_all, monitor});
}

/// False, with nothing copied, if the sizes differ.
template <size_t Size>
bool copy_exactly(std::span<uint8_t, Size> to, Bytes from) {
    if (from.size() != Size) return false;
    std::memcpy(to.data(), from.data(), Size);
    return true;
}

/// The kernel checks all but that the prefix suits the length.
inline bool copy_key(std::span<uint8_t, 65> to, Bytes key) {
    if (key.empty()) return false;
    return key[0] == 2 || key[0] == 3 ? copy_exactly(to.first<33>(), key) : copy_exactly(to, key);
}

/// False if item i is malformed.
bool pack(const SchnorrBatch& batch, size_t i, SchnorrRecord& record);

inline secant_verdict checked(uint8_t code) {
    if (code < verdict_valid || code > verdict_malformed)
        throw device::Failure(SECANT_DEVICE_FAILED, "the device returned no verdict for an item");
    return {code};
}

/// The verdict of a secret operation, which is all that the host may learn of its item.
inline secant_verdict revealed(uint8_t code) {
    device::declassify(&code, sizeof code);
    return checked(code);
}

}  // namespace secant::secp256k1
