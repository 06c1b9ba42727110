// What the host's side of this folder's tasks shares.
#pragma once

#include "device/answers.hpp"
#include "proofs/kit.hpp"
#include "secp256k1/packing.hpp"

#include "hash/sha256.h"
#include "proofs/records.h"

namespace secant::proofs {

using device::Bytes;
using secp256k1::add_terms;
using secp256k1::checked;
using secp256k1::PlainPoint;
using secp256k1::run_records;

inline constexpr auto generator =
    device::answers::from_hex("0279be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798");

template <size_t Size>
struct Result {
    uint8_t verdict;
    std::array<uint8_t, Size> bytes;
};

/// False if the sizes differ.
inline bool copy(std::span<uint8_t> to, Bytes from) {
    if (from.size() != to.size()) return false;
    std::memcpy(to.data(), from.data(), to.size());
    return true;
}

/// False unless it fits, and its prefix suits its size.
inline bool copy_point(std::span<uint8_t> to, Bytes point) {
    const bool suits = point.size() == 33 ? point[0] == 2 || point[0] == 3 : point.size() == 65 && point[0] == 4;
    return suits && point.size() <= to.size() && copy(to.first(point.size()), point);
}

inline bool copy_x_only(std::span<uint8_t> to, Bytes x) {
    to[0] = 2;
    return copy(to.subspan(1, 32), x);
}

inline Bytes bytes_of(std::string_view text) { return {reinterpret_cast<const uint8_t*>(text.data()), text.size()}; }

/// Of the parts joined.
std::array<uint8_t, 32> sha256(std::initializer_list<Bytes> parts);

/// Runs a task whose result is a verdict, given `bool pack(i, Record&)`.
template <class Record, class Pack>
void judge(const Kit& kit, uint32_t task, size_t count, secant_verdict* verdicts, const secant_monitor& monitor,
           Pack pack) {
    run_records<Record, uint8_t>(kit.runner(task), count, monitor, pack,
                                 [&](size_t i, uint8_t code) { verdicts[i] = checked(code); });
}

/// Runs a task on an array that stays on the device. Item i has its place i.
template <class Record, class Output = uint8_t, class Pack, class Unpack>
void run_on_kept(const Kit& kit, uint32_t task, const device::Buffer& kept, size_t count, Pack pack, Unpack unpack) {
    const auto pack_with_place = [&](size_t i, Record& record) {
        if (!pack(i, record)) record = {};
        record.index = static_cast<u32>(i);
        return true;
    };
    run_records<Record, Output>({kit.pipeline, kit.operation(task, kept.at())}, count, {}, pack_with_place,
                                std::move(unpack));
}

}  // namespace secant::proofs
