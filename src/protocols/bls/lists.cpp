#include "protocols/bls/lists.hpp"

#include <cstring>
#include <numeric>

#include "device/threads.hpp"
#include "ec/sums.hpp"
#include "pairing/pairing.hpp"

namespace secant::bls {
namespace {

using Form = Lists::Form;

/// A slice's memory on the device, at most, for a list with its signature and message, and for each member.
constexpr size_t list_bytes = 1024, member_bytes = 256;
/// They take 200 MB on the host as keys, and twice that as signatures.
constexpr size_t most_members_in_slice = 1 << 21;

size_t member_size(const Lists& lists) {
    return lists.form == Form::compressed ? lists.group.coordinate_bytes : sizeof(uint32_t);
}

/// Nothing if the list has a wrong size, or is too long.
std::optional<size_t> length_of(const Lists& lists, size_t i) {
    const size_t size = lists.members[i].size(), length = size / member_size(lists);
    if (size % member_size(lists) != 0 || length > SECANT_BLS_MOST_KEYS) return std::nullopt;
    return length;
}

/// Whether they are exactly those of a committee of this size, as SSZ encodes them.
bool are_bits_of(Bytes bits, size_t members, bool has_marker) {
    if (bits.size() != ceil_div(members + (has_marker ? 1 : 0), 8)) return false;
    return members / 8 == bits.size() || bits.back() >> members % 8 == (has_marker ? 1 : 0);
}

/// Adds the indices of a list's signers. False, with any of them added, if it is malformed.
bool add_signers(const Lists& lists, size_t i, size_t length, std::vector<uint32_t>& indices) {
    const bool has_bits = lists.form != Form::indices;
    const Bytes members = lists.members[i], bits = lists.bits[i];
    if (has_bits && !are_bits_of(bits, length, lists.form == Form::bit_list)) return false;
    for (size_t k = 0; k < length; ++k) {
        uint32_t index = 0;
        std::memcpy(&index, &members[k * sizeof index], sizeof index);
        if (index >= lists.table.count) return false;
        if (!has_bits || (bits[k / 8] >> k % 8 & 1) != 0) indices.push_back(index);
    }
    return true;
}

void gather(Bytes points, const ec::Group& group, const std::vector<uint32_t>& indices, uint8_t* to) {
    device::parallel_for_light(indices.size(), [&](size_t i) {
        std::ranges::copy(point_at(points, group, indices[i]), to + i * group.affine_bytes());
    });
}

}  // namespace

size_t Lists::slice_end(runtime::Runtime& runtime, size_t first, size_t end) const {
    const size_t bytes = std::min(runtime.memory.allowance(runtime::Use::chunk), most_members_in_slice * member_bytes);
    end = std::min(end, first + pairing::slice_length(runtime));
    for (size_t i = first, used = 0; i < end; ++i) {
        used += list_bytes + length_of(*this, i).value_or(0) * member_bytes;
        if (used > bytes) return std::max(i, first + 1);
    }
    return end;
}

Sums::Sums(Placement& placement, const Lists& lists, size_t count)
    : memory(placement.execution.runtime, count * lists.group.affine_bytes()),
      verdicts(count, {SECANT_VALID}),
      is_empty(count) {
    const ec::Group& group = lists.group;
    ec::Terms terms;
    terms.ends.reserve(count);
    std::vector<const uint8_t*> compressed;
    bool has_one_each = true;
    for (size_t i = 0; i < count; ++i) {
        const size_t start = terms.indices.size();
        const std::optional<size_t> length = length_of(lists, i);
        if (length && lists.form == Form::compressed) {
            for (size_t k = 0; k < *length; ++k) {
                terms.indices.push_back(narrow(compressed.size()));
                compressed.push_back(&lists.members[i][k * group.coordinate_bytes]);
            }
        } else if (!length || !add_signers(lists, i, *length, terms.indices)) {
            terms.indices.resize(start);
            verdicts[i] = {SECANT_MALFORMED};
        }
        terms.end_sum();
        is_empty[i] = terms.indices.size() == start;
        has_one_each = has_one_each && terms.indices.size() == start + 1;
    }

    const auto judge = [&](std::span<const secant_verdict> of_members) {
        for (size_t i = 0, k = 0; i < count; ++i)
            for (; k < terms.ends[i]; ++k) lower_to(verdicts[i], of_members[terms.indices[k]].code);
    };
    // One point for each term, in their order.
    const auto add_up = [&](const std::function<void(uint8_t*)>& write_members) {
        if (has_one_each) return write_members(memory.data());
        const runtime::HostBytes members(placement.execution.runtime, terms.indices.size() * group.affine_bytes());
        write_members(members.data());
        std::iota(terms.indices.begin(), terms.indices.end(), 0);
        std::ranges::copy(sum_points(placement, group, members.bytes(), terms), memory.data());
    };
    if (lists.form == Form::compressed) {
        std::vector<secant_verdict> of_members(compressed.size());
        const ec::Items items{compressed.size(), 1,
                              [&](size_t k) { return Bytes(compressed[k], group.coordinate_bytes); }};
        add_up([&](uint8_t* to) { decode(placement, group, items, to, of_members.data()); });
        judge(of_members);
        return;
    }
    judge(lists.table.verdicts());
    const auto resident = [&](Execution& execution) { return lists.table.points_on(execution); };
    if (!has_one_each && lists.table.fits(placement.execution.runtime))
        std::ranges::copy(sum_points(placement, group, resident, terms), memory.data());
    else
        add_up([&](uint8_t* to) { gather(lists.table.points(), group, terms.indices, to); });
}

void load_kernels(Placement& placement, const ec::Group& group) {
    sum_points(placement, group, Decoded(placement, group, ec::Items::of({}, 0, 0)).points, {});
}

void aggregate(Execution& execution, const Lists& lists, size_t count, const runtime::Output& sums,
               secant_verdict* verdicts) {
    const ec::Group& group = lists.group;
    const auto summed = [&](Placement& on, size_t first, size_t length) {
        auto made = std::make_unique<Sums>(on, lists.from(first), length);
        for (size_t i = 0; i < length; ++i)
            if (made->is_empty[i]) made->verdicts[i] = {SECANT_MALFORMED};
        return made;
    };
    Placement placement(execution);
    execution.progress.begin(count);
    if (count == 0) Placement::warm_up(execution, [&](Placement& on) { load_kernels(on, group); });
    for (size_t first = 0, now = 0; first < count; first += now) {
        now = lists.slice_end(execution.runtime, first, count) - first;
        const std::unique_ptr<Sums> made = summed(placement, first, now);
        placement.confirm_rejections(made->verdicts, "a list of BLS keys or signatures",
                                     [&](Placement& cpu, size_t i) { return summed(cpu, first + i, 1)->verdicts[0]; });
        Execution host(execution.runtime.host());
        ec::Codec(host.runtime, group.curve, group.which)
            .export_points(host, host.upload(made->points), ec::Places::of(sums, first, now));
        host.wait();
        std::ranges::copy(made->verdicts, verdicts + first);
        ec::clear_failed(sums.from(first), verdicts + first, now);
        execution.progress.advance(now);
    }
}

}  // namespace secant::bls
