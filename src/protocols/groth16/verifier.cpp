#include "protocols/groth16/verifier.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include "codegen/prelude/cpp.h"
#include "device/threads.hpp"
#include "ec/points.hpp"
#include "field/host_elements.hpp"
#include "msm/msm.hpp"
#include "protocols/groth16/records.h"
#include "runtime/random.hpp"

namespace secant::groth16 {
namespace {

using pairing::against, pairing::with, pairing::with_unprepared, runtime::append, runtime::Placement;

/// The prepared points of G2.
enum : size_t { beta, gamma, delta };

/// Fewer proofs are quicker alone.
constexpr size_t least_grouped = 4;
constexpr size_t weight_bytes = 16;

/// Proofs that share a final exponentiation. If one is invalid, all are tried again alone, so the worst batch takes a
/// third longer than one without groups. A GPU tries thousands alone as quickly as one, and leaves the ends of a few
/// groups to its host.
size_t group_length(const Runtime& runtime, size_t proofs) {
    return std::max<size_t>(32, runtime.properties().is_gpu ? std::min<size_t>(proofs / 32, 2048) : 0);
}

Bytes item(Bytes items, size_t size, size_t i) { return items.subspan(i * size, size); }

void append_statement(std::vector<uint8_t>& scalars, Bytes publics) {
    append(scalars, std::array<uint8_t, scalar_bytes>{1});
    append(scalars, publics);
}

std::vector<uint8_t> imported(Execution& execution, const ec::Group& group, const Array& points,
                              std::string_view name) {
    std::vector<uint8_t> stored(points.count * group.affine_bytes());
    ec::Points(execution, group).import_all(points, name, Array::of(stored, group.affine_bytes(), layout_stored));
    return stored;
}

VerifyingKey checked(Runtime& host, const VerifyingKey& key) {
    const ec::Group g1(key.curve), g2(key.curve, codegen::Group::g2);
    Execution execution(host);
    const auto valid = [&](const ec::Group& group, const std::vector<uint8_t>& points, std::string_view name) {
        return imported(execution, group, Array::of(points, group.affine_bytes(), key.layout),
                        fmt::format("{} of {}", name, key.name));
    };
    const auto finite = [&](const ec::Group& group, const std::vector<uint8_t>& point, std::string_view name) {
        runtime::require(std::ranges::max(point) != 0, "{}: its {} is the point at infinity", key.name, name);
        return valid(group, point, name);
    };
    return {key.name,
            key.curve,
            layout_stored | layout_trusted,
            finite(g1, key.alpha, "alpha"),
            finite(g2, key.beta, "beta"),
            finite(g2, key.gamma, "gamma"),
            finite(g2, key.delta, "delta"),
            valid(g1, key.inputs, "IC")};
}

std::vector<uint8_t> g2_points(const VerifyingKey& key) {
    std::vector<uint8_t> points;
    for (const auto* point : {&key.beta, &key.gamma, &key.delta}) append(points, *point);
    return points;
}

/// Σ wᵢ, and then Σ wᵢ·xᵢⱼ for each public value j, as plain scalars.
std::vector<uint8_t> weighted_statement(const codegen::Field& field, std::span<const Bytes> publics, Bytes weights) {
    using Wide = boost::multiprecision::uint512_t;
    const auto number = [](Bytes bytes) {
        Wide value;
        import_bits(value, bytes.data(), bytes.data() + bytes.size(), 8, false);
        return value;
    };
    std::vector<Wide> sums(1 + publics[0].size() / scalar_bytes);
    for (size_t i = 0; i < publics.size(); ++i) {
        const Wide weight = number(item(weights, scalar_bytes, i));
        sums[0] += weight;
        for (size_t j = 1; j < sums.size(); ++j) sums[j] += weight * number(item(publics[i], scalar_bytes, j - 1));
    }
    std::vector<codegen::Number> reduced;
    for (const Wide& sum : sums) reduced.emplace_back(codegen::Number(sum) % field.p);
    return field::bytes_of(field, reduced);
}

/// Products that are 1 if Π e(Aᵢ, Bᵢ) = e(α, β)·e(inputs, γ)·e(C, δ).
struct Equations {
    void add_pair(Bytes a, size_t b) {
        append(g1, a);
        partners.push_back(with_unprepared(b));
    }
    void close(Bytes alpha, Bytes inputs, Bytes c) {
        for (const Bytes point : {alpha, inputs, c}) append(g1, point);
        partners.insert(partners.end(), {against(beta), against(gamma), against(delta)});
        ends.push_back(partners.size());
    }

    std::vector<uint8_t> g1;
    std::vector<uint32_t> partners;
    std::vector<size_t> ends;
};

}  // namespace

Verifier::Verifier(Runtime& host, const VerifyingKey& unchecked)
    : key(checked(host, unchecked)),
      host_(host),
      pairing_(host, key.curve, g2_points(key)),
      order_(field::bytes_of(key.curve->scalar, {key.curve->scalar.p})) {}

std::vector<uint8_t> Verifier::alpha_beta() const { return pairing_.values({key.alpha, {with(beta)}, {1}}); }

Verifier::Claims Verifier::well_formed(Placement& placement, size_t count, const runtime::Column& proofs,
                                       secant_verdict* verdicts) const {
    const size_t size = pairing_.g1.affine_bytes();
    const bool is_packed = count != 0 && proofs.is_dense() && proofs[0].size() == proof_bytes();
    std::vector<uint8_t> copy(is_packed ? 0 : count * proof_bytes());
    runtime::Transfers::gather_on_host(copy.data(), 0, copy.size(), proof_bytes(), [&](size_t i) { return proofs[i]; });

    Claims claims;
    const std::array stored{&claims.b, &claims.a, &claims.c};
    const std::array<size_t, 3> offsets{size, 0, 3 * size};
    std::vector<secant_verdict> found(3 * count);
    placement.overlap(count, 3, [&](Placement& on, size_t k) {
        const ec::Group& group = k == 0 ? pairing_.g2 : pairing_.g1;
        Array points =
            Array::on_host((is_packed ? proofs[0].data() : copy.data()) + offsets[k], count, group.affine_bytes());
        points.stride = proof_bytes();
        on.run(count, [&](Execution& execution) {
            ec::Points(execution, group).validate(points, found.data() + k * count);
            points.layout = layout_trusted;  // the others are dropped below
            *stored[k] = imported(execution, group, points, "a proof");
        });
    });
    for (size_t i = 0; i < count; ++i) {
        if (std::max({found[i].code, found[count + i].code, found[2 * count + i].code}) != SECANT_VALID)
            verdicts[i] = {SECANT_MALFORMED};
        if (verdicts[i].code == SECANT_UNCHECKED) claims.verdicts.push_back(verdicts + i);
    }
    if (claims.verdicts.size() == count) return claims;
    for (std::vector<uint8_t>* points : stored) {
        std::vector<uint8_t> kept;
        for (const secant_verdict* verdict : claims.verdicts)
            append(kept, item(*points, points->size() / count, static_cast<size_t>(verdict - verdicts)));
        *points = std::move(kept);
    }
    return claims;
}

bool Verifier::are_in_range(Bytes publics) const {
    if (publics.size() != public_values() * scalar_bytes) return false;
    for (; !publics.empty(); publics = publics.subspan(scalar_bytes))
        if (!std::lexicographical_compare(publics.rend() - scalar_bytes, publics.rend(), order_.rbegin(),
                                          order_.rend()))
            return false;
    return true;
}

std::vector<uint8_t> Verifier::input_points(Execution& execution, const std::vector<uint8_t>& scalars) const {
    const size_t size = pairing_.g1.affine_bytes();
    std::vector<uint8_t> sums(scalars.size() / scalar_bytes / (public_values() + 1) * size);
    msm::enqueue(execution, pairing_.g1,
                 {.bases = Array::of(key.inputs, size, key.layout),
                  .scalars = Array::of(scalars, scalar_bytes),
                  .sums = Array::of(sums, size, layout_stored)});
    execution.wait();
    return sums;
}

std::vector<uint8_t> Verifier::input_point(Bytes publics) const {
    std::vector<uint8_t> scalars;
    append_statement(scalars, publics);
    Execution execution(host_);
    return input_points(execution, scalars);
}

bool Verifier::accepts(Bytes proof, Bytes input_point) const {
    Execution execution(host_);
    secant_verdict verdict{SECANT_UNCHECKED};
    Placement placement(execution);
    const Claims claims = well_formed(placement, 1, {proof.data(), proof.size(), 0}, &verdict);
    judge_each(placement, claims, input_point);
    return verdict.code == SECANT_VALID;
}

/// With secret weights wᵢ, Π e(wᵢ·Aᵢ, Bᵢ) = e(Σ wᵢ·α, β)·e(Σ wᵢ·inputsᵢ, γ)·e(Σ wᵢ·Cᵢ, δ) holds for a group with an
/// invalid proof once in 2¹²⁸ times.
void Verifier::judge_groups(Placement& placement, const Claims& claims) const {
    const ec::Group& g1 = pairing_.g1;
    const size_t size = g1.affine_bytes(), count = claims.verdicts.size();
    const size_t length = ceil_div(count, ceil_div(count, group_length(placement.execution.runtime, count))),
                 groups = ceil_div(count, length);
    const auto members = [&](size_t group) { return std::min(length, count - group * length); };
    std::vector<uint8_t> weights(groups * length * scalar_bytes), weighted(count * size);
    std::vector<uint8_t> random(count * weight_bytes);
    runtime::fill_random(std::as_writable_bytes(std::span(random)));
    for (size_t i = 0; i < count; ++i) std::ranges::copy(item(random, weight_bytes, i), &weights[i * scalar_bytes]);
    const Array scalars = Array::of(weights, scalar_bytes);

    // Over the bases IC and α, each group has one sum for its inputs, and one for α.
    const size_t terms = public_values() + 2, sum_bytes = terms * scalar_bytes;
    std::vector<uint8_t> bases, factors(2 * groups * sum_bytes), c, key_sums(2 * groups * size), c_sums(groups * size);
    for (const auto* points : {&key.inputs, &key.alpha}) append(bases, *points);
    device::parallel_for(groups, [&](size_t group) {
        const std::vector<uint8_t> statement =
            weighted_statement(g1.curve->scalar, std::span(claims.publics).subspan(group * length, members(group)),
                               Bytes(weights).subspan(group * length * scalar_bytes));
        std::ranges::copy(statement, &factors[2 * group * sum_bytes]);
        std::copy_n(statement.begin(), scalar_bytes, &factors[2 * (group + 1) * sum_bytes - scalar_bytes]);
    });
    c.reserve(groups * length * size);
    append(c, claims.c);
    c.resize(groups * length * size);
    placement.run(count, [&](Execution& execution) {
        ec::Points(execution, g1)
            .multiply_var(scalars.part(0, count), Array::of(claims.a, size, key.layout), "a proof",
                          Array::of(weighted, size, layout_stored));
        msm::enqueue(execution, g1,
                     {.bases = Array::of(c, size, key.layout),
                      .base_step = length,
                      .scalars = scalars,
                      .sums = Array::of(c_sums, size, layout_stored)});
        msm::enqueue(execution, g1,
                     {.bases = Array::of(bases, size, key.layout),
                      .scalars = Array::of(factors, scalar_bytes),
                      .sums = Array::of(key_sums, size, layout_stored)});
    });

    Equations equations;
    equations.g1.reserve((count + 3 * groups) * size);
    for (size_t group = 0; group < groups; ++group) {
        for (size_t i = group * length; i < group * length + members(group); ++i)
            equations.add_pair(item(weighted, size, i), i);
        equations.close(item(key_sums, size, 2 * group + 1), item(key_sums, size, 2 * group),
                        item(c_sums, size, group));
    }
    const std::vector<secant_verdict> found =
        pairing_.are_one(placement, {equations.g1, equations.partners, equations.ends, claims.b});
    for (size_t i = 0; i < count; ++i)
        if (found[i / length].code == SECANT_VALID) *claims.verdicts[i] = {SECANT_VALID};
}

void Verifier::judge_each(Placement& placement, const Claims& claims, Bytes inputs) const {
    const size_t size = pairing_.g1.affine_bytes();
    Equations equations;
    std::vector<secant_verdict*> open;
    for (size_t i = 0; i < claims.verdicts.size(); ++i) {
        if (claims.verdicts[i]->code != SECANT_UNCHECKED) continue;
        equations.add_pair(item(claims.a, size, i), i);
        equations.close(key.alpha, item(inputs, size, open.size()), item(claims.c, size, i));
        open.push_back(claims.verdicts[i]);
    }
    const std::vector<secant_verdict> found =
        pairing_.are_one(placement, {equations.g1, equations.partners, equations.ends, claims.b});
    for (size_t i = 0; i < open.size(); ++i) *open[i] = found[i];
}

void Verifier::judge(Placement& placement, size_t count, const runtime::Column& proofs, const runtime::Column& publics,
                     secant_verdict* verdicts) const {
    for (size_t i = 0; i < count; ++i)
        verdicts[i] = {static_cast<uint8_t>(are_in_range(publics[i]) ? SECANT_UNCHECKED : SECANT_MALFORMED)};
    Claims claims = well_formed(placement, count, proofs, verdicts);
    for (const secant_verdict* verdict : claims.verdicts)
        claims.publics.push_back(publics[static_cast<size_t>(verdict - verdicts)]);
    if (claims.verdicts.size() >= least_grouped) judge_groups(placement, claims);

    std::vector<uint8_t> scalars, inputs;
    for (size_t i = 0; i < claims.verdicts.size(); ++i)
        if (claims.verdicts[i]->code == SECANT_UNCHECKED) append_statement(scalars, claims.publics[i]);
    placement.run(scalars.size() / scalar_bytes / (public_values() + 1),
                  [&](Execution& execution) { inputs = input_points(execution, scalars); });
    judge_each(placement, claims, inputs);
}

void Verifier::verify(Execution& execution, size_t count, const runtime::Column& proofs, const runtime::Column& publics,
                      secant_verdict* verdicts) const {
    execution.progress.begin(count);
    if (count == 0) Placement::warm_up(execution, [&](Placement& on) { judge(on, 0, proofs, publics, verdicts); });
    // Their public values take at most 32 MiB.
    const size_t most =
        std::clamp<size_t>((1 << 20) / (public_values() + 1), 1, pairing::slice_length(execution.runtime));
    Placement placement(execution);
    for (size_t first = 0; first < count; first += most) {
        const size_t now = std::min(most, count - first);
        judge(placement, now, proofs.from(first), publics.from(first), verdicts + first);
        placement.confirm_rejections({verdicts + first, now}, "a Groth16 proof", [&](Placement& cpu, size_t i) {
            secant_verdict verdict{};
            judge(cpu, 1, proofs.from(first + i), publics.from(first + i), &verdict);
            return verdict;
        });
        execution.progress.advance(now);
    }
}

}  // namespace secant::groth16
