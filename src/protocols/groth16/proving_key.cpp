#include "protocols/groth16/proving_key.hpp"

#include "codegen/prelude/cpp.h"
#include "device/threads.hpp"
#include "ec/points.hpp"
#include "field/host_elements.hpp"
#include "protocols/groth16/records.h"

namespace secant::groth16 {
namespace {

/// A thread reads this much at a time, and progress is reported after a round of such reads.
constexpr size_t read_bytes = 1 << 20, round_reads = 256;
/// A second sort costs about what one point in this many of B takes to add in both groups.
constexpr size_t least_sparse_part = 32;

/// Calls `then(first, count)` on the thread that has just read those items.
void read_items(const Section& section, uint8_t* to, size_t size, runtime::Progress& progress,
                const std::function<void(size_t first, size_t count)>& then = {}) {
    const size_t count = section.left / size, each = read_bytes / size;
    for (size_t done = 0, now = 0; done < count; done += now) {
        now = std::min(count - done, round_reads * each);
        device::parallel_chunks(now, each, [&](size_t from, size_t items) {
            const size_t first = done + from;
            section.source->read(section.offset + first * size, {to + first * size, items * size});
            if (then) then(first, items);
        });
        progress.advance(now * size);
    }
}

void check_coefficients(const Zkey& zkey, std::span<const Coefficient> part, size_t first) {
    const std::vector<uint64_t> r = codegen::to_digits(zkey.verifying.curve->scalar.p, 32, scalar_words);
    for (const Coefficient& c : part) {
        const bool in_range =
            std::lexicographical_compare(std::rbegin(c.factor), std::rend(c.factor), r.rbegin(), r.rend());
        if (in_range && c.matrix < 2 && c.row < zkey.domain_size && c.wire < zkey.wires) continue;
        const size_t i = first + static_cast<size_t>(&c - part.data());
        const Source& file = zkey.source;
        file.require(c.matrix < 2, "coefficient {} is of matrix {}, and there are only 0 and 1", i, c.matrix);
        file.require(c.row < zkey.domain_size, "coefficient {} is in row {}, and the domain has {}", i, c.row,
                     zkey.domain_size);
        file.require(c.wire < zkey.wires, "coefficient {} is of wire {}, and there are {}", i, c.wire, zkey.wires);
        file.require(in_range, "coefficient {} is not below r", i);
    }
}

/// snarkjs writes them row by row, so its keys need no sorting.
void bring_rows_together(std::span<Coefficient> coefficients) {
    const auto by_row = [](const Coefficient& c) { return uint64_t{c.row} << 1 | c.matrix; };
    const auto by_matrix = [](const Coefficient& c) { return uint64_t{c.matrix} << 32 | c.row; };
    if (!std::ranges::is_sorted(coefficients, {}, by_row) && !std::ranges::is_sorted(coefficients, {}, by_matrix))
        std::ranges::sort(coefficients, {}, by_row);
}

bool is_infinity(const HostArray& points, size_t i) {
    const uint8_t* point = points.data() + i * points.size;
    return std::all_of(point, point + points.size, [](uint8_t byte) { return byte == 0; });
}

void check_on(Execution& execution, const ProvingKey& key) {
    const auto check = [&](const ec::Group& group, Array points, const std::string& what) {
        points.layout = layout_montgomery;
        ec::Points(execution, group).require_valid(points, 0, fmt::format("{} of {}", what, key.name));
    };
    check(key.g1, Array::of(key.beta1, key.g1.affine_bytes()), "beta in G1");
    check(key.g1, Array::of(key.delta1, key.g1.affine_bytes()), "delta in G1");
    constexpr std::array<const char*, queries> names{"A", "C", "B in G1", "B in G2", "H"};
    for (const Query query : {query_a, query_b1, query_b2, query_c, query_h}) {
        const Array all = key.points[query].on(execution.runtime);
        const size_t lacking = query == query_c ? key.public_values + 1 : 0;
        check(key.group(query), all.part(lacking, all.count - lacking),
              fmt::format("section {} ({})", query_sections[query], names[query]));
    }
}

}  // namespace

HostArray::HostArray(Runtime& host, size_t items, size_t item_size, uint32_t item_layout)
    : memory(host.device.allocate(items * item_size), items * item_size),
      count(items),
      size(item_size),
      layout(item_layout) {}

Array HostArray::on(const Runtime& runtime) const {
    return runtime.is_cpu() ? Array::on_device(memory.at(), count, size, layout)
                            : Array::on_host(data(), count, size, layout);
}

ProvingKey::ProvingKey(Runtime& host, const Zkey& zkey, const secant_monitor& monitor)
    : name(zkey.source.name()),
      g1(zkey.group(query_a)),
      g2(zkey.group(query_b2)),
      wires(zkey.wires),
      public_values(zkey.public_values),
      domain_size(zkey.domain_size),
      alpha(zkey.verifying.alpha),
      beta1(zkey.beta1),
      beta2(zkey.verifying.beta),
      delta1(zkey.delta1),
      delta2(zkey.verifying.delta) {
    runtime::Progress progress(monitor);
    progress.begin(zkey.source.size());
    const Section section = zkey.coefficients();
    coefficients = {host, section.left / sizeof(Coefficient), sizeof(Coefficient)};
    const std::span all(reinterpret_cast<Coefficient*>(coefficients.data()), coefficients.count);
    read_items(section, coefficients.data(), sizeof(Coefficient), progress,
               [&](size_t first, size_t count) { check_coefficients(zkey, all.subspan(first, count), first); });
    bring_rows_together(all);

    // On both curves the file's Montgomery form is the kernels' own.
    for (const Query query : {query_a, query_b1, query_b2, query_c, query_h}) {
        HostArray& own = points[query];
        own = {host, query == query_h ? domain_size : wires, group(query).affine_bytes(),
               layout_stored | layout_trusted};
        const Section stored = zkey.points(query);
        read_items(stored, std::fill_n(own.data(), own.bytes() - stored.left, 0), own.size, progress);
    }
}

void ProvingKey::check_points(Execution& execution) const {
    execution.progress.begin(4 * wires - public_values + domain_size + 1);
    try {
        check_on(execution, *this);
    } catch (const runtime::Failure& failure) {
        if (failure.status != SECANT_BAD_ARGUMENT || execution.runtime.is_cpu()) throw;
        Execution on_host(execution.runtime.host());
        check_on(on_host, *this);
        execution.runtime.device.refuse(std::string("it found fault with a good key: ") + failure.what());
    }
}

void ProvingKey::drop_unused_points() {
    std::vector<uint8_t> bitmap(ceil_div(wires, 8));
    device::parallel_for_light(bitmap.size(), [&](size_t byte) {
        for (size_t i = 8 * byte; i < std::min(8 * byte + 8, wires); ++i)
            if (!is_infinity(points[query_b1], i) || !is_infinity(points[query_b2], i)) bitmap[byte] |= 1U << i % 8;
    });
    msm::Density density(bitmap.data(), wires);
    if ((wires - density.bases_before(wires)) * least_sparse_part < wires) return;
    device::parallel_for(2, [&](size_t which) {
        HostArray& own = points[which == 0 ? query_b1 : query_b2];
        own.count = 0;
        for (size_t i = 0; i < wires; ++i)
            if ((bitmap[i / 8] >> i % 8 & 1) != 0)
                std::memmove(own.data() + own.count++ * own.size, own.data() + i * own.size, own.size);
    });
    b_bitmap = std::move(bitmap);
    b_density = std::move(density);
}

std::vector<std::vector<Query>> ProvingKey::shared_sorts() const {
    if (b_bitmap.empty()) return {{query_h}, {query_a, query_c, query_b1, query_b2}};
    return {{query_h}, {query_a, query_c}, {query_b1, query_b2}};
}

}  // namespace secant::groth16
