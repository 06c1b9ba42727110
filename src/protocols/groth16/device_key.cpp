#include "protocols/groth16/device_key.hpp"

#include "codegen/prelude/cpp.h"
#include "device/at_exit.hpp"
#include "device/wipe.hpp"
#include "msm/digit_share.hpp"
#include "msm/modules.hpp"
#include "msm/msm.hpp"
#include "msm/plan.hpp"
#include "protocols/groth16/records.h"

namespace secant::groth16 {
namespace {

/// Unless the caller says otherwise, multiples of the points do not take a key beyond this.
constexpr size_t default_bytes = size_t{10} << 30;
/// One for each digit of 8 bits. More would be tables of every digit, which pay only for many sums at once.
constexpr size_t most_useful_copies = 32;

}  // namespace

Sums::~Sums() {
    for (auto& point : points) device::wipe(point);
}

DeviceKey::DeviceKey(Runtime& runtime, const ProvingKey& key)
    : key_(key), quotient_(runtime, key.g1.curve, key.domain_size) {
    // A driver takes memory for kernels too, so they come before the key is sized.
    for (const ec::Group* group : {&key.g1, &key.g2}) msm::load_modules(runtime, *group);
}

DeviceKey::DeviceKey(Execution& execution, const ProvingKey& key, const secant_groth16_options& options)
    : DeviceKey(execution.runtime, key) {
    Runtime& runtime = execution.runtime;
    const size_t proof_bytes = (key.wires + 3 * key.domain_size) * scalar_bytes;
    runtime::MemoryPool& pool = runtime.memory;
    // Half of what is free stays for the proofs, and so does twice what one cannot do without.
    const size_t free = pool.available();
    size_t allowed = std::min(free / 2, free - std::min(free, 2 * proof_bytes));
    if (options.device_bytes != 0) allowed = std::min(allowed, options.device_bytes);

    size_t copy_bytes = 0;
    for (const HostArray& points : key.points) copy_bytes += points.bytes();
    const size_t for_copies = options.device_bytes != 0 ? allowed
                              : runtime.is_cpu()        ? 0
                                                        : std::min(allowed, default_bytes);
    const size_t beside = runtime.is_cpu() ? 0 : std::min(for_copies, key.coefficients.bytes());
    const size_t copies =
        options.one_proof != 0 ? 1 : std::clamp<size_t>((for_copies - beside) / copy_bytes, 1, most_useful_copies);

    // The CPU reads the host's copy in place, and a GPU that makes one proof gains nothing by uploading it early.
    if (options.one_proof != 0 || (runtime.is_cpu() && copies == 1)) return;
    execution.fit(allowed + 1, [&](size_t bytes) {
        keep(execution, bytes - 1, std::clamp<size_t>(copies * bytes / (allowed + 1), 1, copies));
    });
}

void DeviceKey::keep(Execution& execution, size_t most_bytes, size_t most_copies) {
    Runtime& runtime = execution.runtime;
    const size_t largest = runtime.properties().largest_allocation;
    const auto fits = [&](size_t bytes) { return bytes <= most_bytes && (most_bytes -= bytes, true); };
    const device::AtExit unless_whole([&, exceptions = std::uncaught_exceptions()] {
        if (std::uncaught_exceptions() == exceptions) return;
        coefficients_ = {};
        bases_ = {};
    });

    // The coefficients come first, since no work would hide their upload.
    const HostArray& coefficients = key_.coefficients;
    if (!runtime.is_cpu() && coefficients.bytes() <= largest && fits(coefficients.bytes())) {
        coefficients_ = execution.allocate(coefficients.bytes());
        runtime.transfers.upload(coefficients_.at(), coefficients.data(), coefficients.bytes());
    }
    std::vector<std::pair<Query, msm::Copies>> kept;
    size_t work = 0;
    for (const std::vector<Query>& together : key_.shared_sorts()) {
        const HostArray& widest = key_.points[together.back()];
        const size_t limit =
            std::min({most_copies, largest / (widest.bytes() + 1), msm::most_points / (widest.count + 1)});
        const msm::Copies copies = msm::plan_copies(key_.g1, runtime.properties(), widest.count, limit);
        size_t bytes = 0;
        for (const Query query : together) bytes += copies.points() * key_.points[query].bytes();
        if (limit == 0 || !fits(bytes)) continue;
        for (const Query query : together) kept.emplace_back(query, copies);
        work += together.size() * copies.points() * widest.count;
    }
    execution.progress.begin(work);
    for (const auto& [query, copies] : kept)
        bases_[query] =
            std::make_unique<msm::Bases>(execution, key_.group(query), key_.points[query].on(runtime), copies);
}

size_t DeviceKey::bytes() const {
    size_t total = coefficients_.size();
    for (const auto& bases : bases_) total += bases ? bases->memory.size() : 0;
    return total;
}

/// The quotient's work then has a stream of its own, and each fills the gaps that the trees of the other's MSMs leave.
bool DeviceKey::can_use_two_streams(Execution& execution) const {
    constexpr size_t bytes_per_wire = 4096;  // more than the fastest plans of both take
    return execution.runtime.properties().is_gpu && !execution.progress.is_watched() && coefficients_.size() != 0 &&
           std::count(bases_.begin(), bases_.end(), nullptr) == 0 &&
           execution.runtime.memory.available() / bytes_per_wire > std::max(key_.wires, key_.domain_size);
}

/// `scalars` are those from `first` on, which for wires is a multiple of 32.
void DeviceKey::enqueue_msms(Execution& execution, const std::vector<Query>& together, const Array& scalars,
                             size_t first, double digit_share, Sums& sums) const {
    const msm::Density dense;
    const bool is_sparse = together[0] == query_b1;
    const msm::Density& whole = is_sparse ? key_.b_density : dense;
    const bool is_part = is_sparse && scalars.count != key_.wires;
    const msm::Density part(is_part ? key_.b_bitmap.data() + first / 8 : nullptr, scalars.count);
    const size_t skipped = whole.bases_before(first), used = whole.bases_before(first + scalars.count) - skipped;

    std::array<msm::Job, msm::most_together> jobs;
    std::vector<msm::Member> members;
    for (const Query query : together) {
        const ec::Group& group = key_.group(query);
        const msm::Bases* resident = bases_[query].get();
        msm::Job& job = jobs[members.size()];
        job = {.bases = (resident != nullptr ? resident->copy(0) : key_.points[query].on(execution.runtime))
                            .part(skipped, used),
               .resident = resident,
               .scalars = scalars,
               .density = is_part ? &part : &whole,
               .sums = Array::on_host(sums.points[query].data(), 1, group.affine_bytes(), layout_stored),
               .secret = true,
               .digit_share = digit_share};
        members.push_back({group, job});
    }
    msm::enqueue(execution, members);
}

bool DeviceKey::sum(Execution& execution, const Array& witness, Share share, Sums& sums, Stopwatch& stopwatch,
                    const std::function<void()>& meanwhile) const {
    const size_t n = key_.domain_size;
    const auto wire_at = [&](size_t point) { return point == n ? key_.wires : key_.wires * point / n / 32 * 32; };
    const size_t first_wire = wire_at(share.first), wires = wire_at(share.first + share.count) - first_wire;
    const std::vector<std::vector<Query>> sorts = key_.shared_sorts();
    const Array coefficients = coefficients_.size() != 0
                                   ? Array::on_device(coefficients_.at(), key_.coefficients.count, sizeof(Coefficient))
                                   : key_.coefficients.on(execution.runtime);
    const double digit_share = msm::estimate_digit_share_var(key_.g1, witness);
    std::optional<size_t> too_large;
    execution.fit(1, [&](size_t) {
        execution.progress.begin(share.count + (sorts.size() - 1) * wires);
        const Pointer values = quotient_.import_witness(execution, witness, too_large);
        stopwatch.lap(&secant_groth16_stages::witness, &execution);
        std::optional<Execution> second_stream;
        if (!stopwatch.is_running() && can_use_two_streams(execution)) {
            execution.wait();
            second_stream.emplace(execution.runtime, secant_monitor{}, runtime::ExecutionOptions{.secret = true});
        }
        {
            Execution& on = second_stream ? *second_stream : execution;
            const Execution::Scope scope(on);
            const Pointer rows = quotient_.multiply(on, coefficients, values);
            stopwatch.lap(&secant_groth16_stages::products, &on);
            quotient_.evaluate(on, rows);
            stopwatch.lap(&secant_groth16_stages::transforms, &on);
            enqueue_msms(on, sorts[0], Array::on_device(rows, n, scalar_bytes).part(share.first, share.count),
                         share.first, 1, sums);
            stopwatch.lap(&secant_groth16_stages::quotient_msm, &on);
        }
        for (const std::vector<Query>& together : std::span(sorts).subspan(1))
            enqueue_msms(execution, together,
                         Array::on_device(values, key_.wires, scalar_bytes).part(first_wire, wires), first_wire,
                         digit_share, sums);
        meanwhile();
        if (second_stream) second_stream->wait();
        execution.wait_before_wiping();
    });
    stopwatch.lap(&secant_groth16_stages::witness_msms, &execution);
    return !too_large;
}

}  // namespace secant::groth16
