#include "protocols/bls/hashing.hpp"

#include "device/cpu/warp.hpp"
#include "device/threads.hpp"
#include "ec/points.hpp"
#include "hash/host.hpp"
#include "protocols.modules.hpp"
#include "protocols/bls/expand.h"
#include "protocols/bls/hash_to_curve.kernels.hpp"
#include "protocols/bls/suites.hpp"
#include "runtime/hex.hpp"

namespace secant::bls {
namespace {

using runtime::Pointer;

constexpr size_t longest_tag = 255;
/// Fewer short messages are not worth waking a thread.
constexpr size_t messages_per_task = 256;

}  // namespace

std::vector<uint8_t> prepared_tag(Bytes tag) {
    runtime::require(!tag.empty(), "`tag` is empty, and RFC 9380 needs one");
    std::vector<uint8_t> prepared(tag.size() <= longest_tag ? tag.size() : 32);
    if (tag.size() <= longest_tag) {
        std::ranges::copy(tag, prepared.begin());
    } else {
        Sha256 hash = sha256_begin();
        for (const Bytes part : {runtime::text_bytes("H2C-OVERSIZE-DST-"), tag})
            sha256_absorb(&hash, part.data(), part.size());
        sha256_store(prepared.data(), sha256_finish(hash));
    }
    prepared.push_back(static_cast<uint8_t>(prepared.size()));
    return prepared;
}

Hasher::Hasher(Execution& execution, const ec::Group& group)
    : execution_(execution), group_(group), module_(group.module(execution.runtime, modules::bls_hash)) {
    execution.runtime.kernels.self_test(&module_, "hashing to the curve", [&] { return gives_known_answer(); });
}

/// The low bytes of y, computed apart from this library.
bool Hasher::gives_known_answer() const {
    const Bytes message = runtime::text_bytes("known answer");
    std::vector<uint8_t> points(device::cpu::least_warp_lanes * group_.affine_bytes());
    Execution execution(execution_.runtime);
    Hasher(execution, group_)
        .hash(runtime::text_bytes("SECANT"), {message.data(), message.size(), 0},
              Array::of(points, group_.affine_bytes()));
    return std::ranges::equal(
        Bytes(points).last(group_.coordinate_bytes).first(16),
        runtime::from_hex(group_.which == codegen::Group::g1 ? "94c11028fd6c5bf6f918bbd389a2f928"
                                                             : "601735d941d1e06a341d15cfebac1239"));
}

void Hasher::map(Pointer elements, uint32_t each, const Array& points) const {
    const auto& suite = execution_.runtime.kernels.once(
        &module_, [&] { return suite_of(group_); }, "suite");
    const Pointer mapped = execution_.cleared_scratch(points.count * group_.jacobian_bytes());
    execution_.launch(module_, kernels::map_to_group, points.count, mapped, elements, execution_.upload(suite), each,
                      narrow(points.count));
    ec::Points(execution_, group_).normalize(mapped, points);
}

void Hasher::hash(Bytes tag, const Column& messages, const Array& points, bool uniform) const {
    const std::vector<uint8_t> prepared = prepared_tag(tag);
    const uint32_t each = uniform ? 2 : 1, degree = group_.which == codegen::Group::g2 ? 2 : 1;
    const auto work = [&](size_t first, size_t count) {
        std::vector<Sha256State> seeds(count);
        device::parallel_chunks(count, messages_per_task, [&](size_t from, size_t length) {
            const runtime::Progress::Current current(execution_.progress);
            for (size_t i = from; i < from + length; ++i)
                seeds[i] =
                    expansion_seed(messages[first + i].data(), messages[first + i].size(),
                                   each * degree * field_element_bytes, prepared.data(), narrow(prepared.size()));
        });
        const Pointer elements = execution_.cleared_scratch(count * each * group_.coordinate_bytes);
        execution_.launch(module_, kernels::hash_to_field, count, elements, execution_.upload(seeds),
                          execution_.upload(prepared), narrow(prepared.size()), each * degree, narrow(count));
        map(elements, each, points.part(first, count));
    };
    execution_.in_chunks(points.count, 10 * group_.coordinate_bytes, work,
                         ec::Points(execution_, group_).longest_chunk() / 4);
}

}  // namespace secant::bls
