#include "protocols/kzg/openings.hpp"

#include <string_view>
#include <unordered_map>

#include "device/rounding.hpp"
#include "msm/msm.hpp"
#include "protocols/kzg/blobs.kernels.hpp"
#include "protocols/kzg/fk20/circulant.hpp"
#include "runtime/random.hpp"

namespace secant::kzg {
namespace {

/// Of a set that fails. One bad column among 128 then takes two more rounds, whose pairings run side by side.
constexpr size_t most_parts = 16;
/// Up to here, multiplying term by term takes fewer products than buckets do.
constexpr size_t few_terms = 12;
constexpr uint32_t no_factor = UINT32_MAX;

void add_weight(Term& term, std::span<const uint32_t> weight) {
    uint64_t carry = 0;
    for (size_t i = 0; i < std::size(term.weight); ++i, carry >>= 32) {
        carry += uint64_t{term.weight[i]} + (i < weight.size() ? weight[i] : 0);
        term.weight[i] = static_cast<uint32_t>(carry);
    }
}

}  // namespace

struct Openings::Terms {
    std::vector<std::vector<Term>> sums;  ///< the left and the right one of each part
    std::vector<Term> openings;           ///< with the opening as the factor
    std::vector<uint32_t> runs, parts;    ///< bounds in `openings`, and in the runs
};

Openings::Openings(const Verifier& verifier, Execution& execution, size_t width, const Column& commitments,
                   const Column& proofs, size_t first, size_t count)
    : verifier_(verifier),
      execution_(execution),
      width_(width),
      count_(count),
      findings_(count, {SECANT_VALID}),
      weights_(count, {1}),
      factors_(execution.scratch((count + most_parts * width) * scalar_bytes)) {
    std::unordered_map<std::string_view, uint32_t> known;
    std::vector<Bytes> distinct;
    for (size_t i = 0; i < count; ++i) {
        const Bytes bytes = commitments[first + i];
        const auto [found, is_new] = known.try_emplace({reinterpret_cast<const char*>(bytes.data()), bytes.size()},
                                                       narrow(count + distinct.size()));
        if (is_new) distinct.push_back(bytes);
        commitments_.push_back(found->second);
    }
    first_setup_point_ = count + distinct.size();
    const auto point = [&](size_t i) { return i < count ? proofs[first + i] : distinct[i - count]; };
    points_ = verifier.on.codec.import_points(execution, {first_setup_point_, 1, point}, width);
    execution.stream().copy(points_.data + first_setup_point_ * affine_bytes, verifier.first_points.at(),
                            width * affine_bytes);
    if (count > 1) runtime::fill_random(std::as_writable_bytes(std::span(weights_)));
}

void Openings::judge(Pointer remainders, const std::vector<Group>& groups) {
    remainders_ = remainders;
    std::vector<secant_verdict> of_points(points_.count);
    points_.mark_malformed(execution_, of_points.data());
    execution_.wait();
    std::vector<Group> well_formed;
    for (const Group& group : groups) {
        for (size_t i = group.first; i < group.end; ++i)
            if (std::max({findings_[i].code, of_points[i].code, of_points[commitments_[i]].code}) == SECANT_MALFORMED)
                *group.verdict = {SECANT_MALFORMED};
        if (group.verdict->code == SECANT_VALID && group.first != group.end) well_formed.push_back(group);
    }
    if (!well_formed.empty()) search(well_formed, 1);
}

void Openings::search(Groups groups, size_t parts) const {
    std::vector<Groups> cut;
    const size_t each = ceil_div(groups.size(), parts);
    for (size_t i = 0; i < groups.size(); i += each)
        cut.push_back(groups.subspan(i, std::min(each, groups.size() - i)));
    const std::vector<secant_verdict> holds = check(cut);
    // The parts' equations add up to that of the whole, which failed.
    if (parts > 1 && std::ranges::count(holds, SECANT_INVALID, &secant_verdict::code) == 0)
        execution_.runtime.device.refuse("its sums contradict each other");
    for (size_t i = 0; i < cut.size(); ++i) {
        if (holds[i].code == SECANT_VALID) continue;
        if (cut[i].size() == 1)
            *cut[i][0].verdict = {SECANT_INVALID};
        else
            search(cut[i], most_parts);
    }
}

Openings::Terms Openings::terms_of(const std::vector<Groups>& parts) const {
    Terms terms;
    for (size_t part = 0; part < parts.size(); ++part) {
        std::vector<Term> left, right;
        std::unordered_map<uint32_t, size_t> commitment_terms;
        const size_t first = terms.openings.size();
        for (const Group& group : parts[part])
            for (uint32_t i = narrow(group.first); i < group.end; ++i) {
                Term term{{}, i, no_factor};
                add_weight(term, weights_[i]);
                left.push_back(term);
                term.factor = i;
                right.push_back(term);
                terms.openings.push_back(term);
                const auto [found, is_new] = commitment_terms.try_emplace(commitments_[i], right.size());
                if (is_new) right.push_back({{}, commitments_[i], no_factor});
                add_weight(right[found->second], weights_[i]);
            }
        for (size_t m = 0; m < width_; ++m)
            right.push_back({{1}, narrow(first_setup_point_ + m), narrow(count_ + part * width_ + m)});
        terms.sums.insert(terms.sums.end(), {left, right});

        terms.parts.push_back(narrow(terms.runs.size() / 2));
        for (size_t i = first, end = terms.openings.size(); i < end; i += blob_run)
            terms.runs.insert(terms.runs.end(), {narrow(i), narrow(std::min(i + blob_run, end))});
        terms.parts.push_back(narrow(terms.runs.size() / 2));
    }
    return terms;
}

std::vector<secant_verdict> Openings::check(const std::vector<Groups>& parts) const {
    const BlobKernels& on = verifier_.on;
    const Terms terms = terms_of(parts);
    const size_t sums = terms.sums.size(), length = std::ranges::max(terms.sums, {}, &std::vector<Term>::size).size();
    const bool few = length <= few_terms;
    std::vector<Term> padded(sums * length, {{}, 0, no_factor});
    for (size_t sum = 0; sum < sums; ++sum)
        for (size_t i = 0; i < terms.sums[sum].size(); ++i)
            padded[few ? i * sums + sum : sum * length + i] = terms.sums[sum][i];

    std::vector<uint8_t> sides;
    Execution& execution = execution_;
    execution.fit(1, [&](size_t) {
        const uint32_t width = narrow(width_), weighed = narrow(terms.runs.size() / 2 * width),
                       totals = narrow(parts.size() * width), all = narrow(padded.size());
        const Pointer partial = execution.scratch(weighed * scalar_bytes),
                      bases = execution.scratch(all * affine_bytes), scalars = execution.scratch(all * scalar_bytes);
        execution.launch(on.module, kernels::weigh_remainders, weighed, partial, remainders_,
                         execution.upload(terms.openings), execution.upload(terms.runs), width, weighed);
        execution.launch(on.module, kernels::total_remainders, totals, factors_ + count_ * scalar_bytes, partial,
                         execution.upload(terms.parts), width, totals);
        execution.launch(on.module, kernels::gather_terms, all, bases, scalars, execution.upload(padded), points_.data,
                         factors_, narrow(count_) + totals, all);
        if (few) {
            const Pointer products = fk20::scale_points(on.codec, execution, bases, scalars, 1, all);
            fk20::add_rows(on.codec, execution, products, length, sums);
            sides = execution.download(on.codec.normalized(execution, products, sums), sums * affine_bytes);
        } else {
            sides = msm::download_sums(execution, on.codec.group,
                                       {.bases = on.codec.group.stored(bases, all), .base_step = length}, scalars,
                                       length, sums);
        }
    });
    return verifier_.g2.are_one(sides, {pairing::with(width_), pairing::against(0)});
}

}  // namespace secant::kzg
