#include "protocols/groth16/prover.hpp"

#include "codegen/prelude/cpp.h"
#include "device/at_exit.hpp"
#include "device/wipe.hpp"
#include "protocols/groth16/blinding.hpp"
#include "protocols/groth16/records.h"

namespace secant::groth16 {
namespace {

using runtime::Failure, runtime::Part, runtime::require;

/// Points of the domain that are worth another device, which must do all of the transforms too.
constexpr size_t share_grain = 4096;

/// Shows a caller one phase of a call as the thousandths from `from` to `to` of the whole.
struct Phase {
    static int report(void* user, size_t done, size_t total) {
        const Phase& phase = *static_cast<const Phase*>(user);
        const size_t reached =
            phase.from + (phase.to - phase.from) * std::min(done, total) / std::max<size_t>(total, 1);
        return phase.cancelled = phase.cancelled || phase.whole.progress(phase.whole.user, reached, 1000) != 0;
    }

    secant_monitor monitor() { return {whole.progress != nullptr ? report : nullptr, this, whole.kernel_seconds}; }
    /// A cancellation that came with the phase's last report still stops the call.
    void end() const {
        if (cancelled) throw Failure(SECANT_CANCELLED, "the call was cancelled");
    }

    const secant_monitor& whole;
    size_t from, to;
    mutable bool cancelled = false;
};

/// A witness where the CPU can read it: in its own place, or in a copy that is wiped.
struct OnHost {
    OnHost(runtime::Devices& devices, const Array& witness) : array(witness) {
        if (!witness.is_on_device()) return;
        copy = Execution(devices.usable(), {}, {.secret = true}).download(witness.device, witness.bytes());
        array.host = copy.data();
        array.device = {};
    }
    OnHost(const OnHost&) = delete;
    OnHost& operator=(const OnHost&) = delete;
    ~OnHost() { device::wipe(copy); }

    Array array;
    std::vector<uint8_t> copy;
};

}  // namespace

/// What a device made of its share.
struct Prover::Attempt {
    explicit Attempt(const Part& part) : device(part.device), share{part.first, part.count} {}

    size_t device;
    Share share;
    Sums sums{};
    bool doubts_witness = false;  ///< it found a value that is not below r
};

Prover::Prover(runtime::Devices& devices, const Source& file, const secant_groth16_options& options,
               const secant_monitor& monitor)
    : devices_(devices), host_(devices.usable().host()) {
    const Zkey zkey(file);
    verifier_ = std::make_shared<Verifier>(host_, zkey.verifying);
    Phase reading{monitor, 0, 200}, checking{monitor, 200, 600}, keeping{monitor, 600, 999};
    key_ = std::make_unique<ProvingKey>(host_, zkey, reading.monitor());
    reading.end();
    devices.share({"Groth16 key", runtime::whole_grain}, 1, checking.monitor(),
                  [&](Execution& execution, const Part&) { key_->check_points(execution); });
    checking.end();
    key_->drop_unused_points();
    on_host_ = std::make_unique<DeviceKey>(host_, *key_);
    on_devices_ = std::make_unique<runtime::OnEachDevice<DeviceKey>>(
        devices, keeping.monitor(),
        [&](Execution& execution) { return std::make_unique<DeviceKey>(execution, *key_, options); });
    keeping.end();
    if (monitor.progress != nullptr) monitor.progress(monitor.user, 1000, 1000);
}

std::vector<uint8_t> Prover::public_values(const Array& witness) const {
    const OnHost first(devices_, witness.part(0, key_->public_values + 1));
    Execution execution(host_, {}, {.secret = true});
    std::vector<uint8_t> values = execution.download(on_host_->quotient().checked_witness(execution, first.array),
                                                     first.array.count * scalar_bytes);
    require(std::ranges::equal(Bytes(values).first(scalar_bytes), std::array<uint8_t, scalar_bytes>{1}),
            "the witness must begin with the constant 1, and read in {} form it does not",
            (witness.layout & layout_montgomery) != 0 ? "Montgomery" : "plain");
    values.erase(values.begin(), values.begin() + scalar_bytes);
    return values;
}

Prover::Proof Prover::prove(const Array& witness, const secant_monitor& monitor, secant_groth16_stages* stages) const {
    require(witness.count == key_->wires, "the witness has {} values and the key {} wires, so it is of another circuit",
            witness.count, key_->wires);
    Stopwatch stopwatch(stages);
    Proof proof{{}, public_values(witness)};
    const device::AtExit unless_returned([&] { device::wipe(proof.points); });

    std::mutex mutex;
    std::list<Attempt> attempts;
    std::optional<Blinding> blinding;
    std::vector<uint8_t> input_point;
    const auto meanwhile = [&] {
        const std::lock_guard lock(mutex);
        if (blinding) return;
        input_point = verifier_->input_point(proof.public_values);
        blinding.emplace(host_, *key_);
    };
    bool is_valid = false;
    const auto finish = [&] {
        std::vector<const Sums*> shares;
        for (const Attempt& made : attempts) shares.push_back(&made.sums);
        proof.points = blinding.value().proof(shares);
        stopwatch.lap(&secant_groth16_stages::blinding);
        is_valid = verifier_->accepts(proof.points, input_point);
        stopwatch.lap(&secant_groth16_stages::verification);
    };
    const auto attempt = [&](Execution& execution, const Part& part) {
        std::list<Attempt> own;
        Attempt& made = own.emplace_back(part);
        made.doubts_witness =
            !(*on_devices_)[part.device].sum(execution, witness, made.share, made.sums, stopwatch, meanwhile);
        if (devices_.size() > 1) execution.wait();  // a share that fails here is done again
        const std::lock_guard lock(mutex);
        attempts.splice(attempts.end(), own);
        if (devices_.size() == 1) finish();  // while the device wipes its scratch
    };
    if (witness.is_on_device() || stages != nullptr) {
        Execution execution(devices_.usable(), monitor, {.secret = true});
        attempt(execution, {0, 0, key_->domain_size, monitor});
        execution.wait();
    } else {
        devices_.share({fmt::format("Groth16 {} {}", key_->g1.curve->name, key_->domain_size), share_grain},
                       key_->domain_size, monitor, attempt, {.secret = true});
    }
    if (devices_.size() > 1) finish();
    if (is_valid && std::ranges::count(attempts, true, &Attempt::doubts_witness) == 0) return std::exchange(proof, {});
    blame(witness, attempts, monitor);
}

/// A key lacks the matrix C, so no constraint can be tried by itself. The CPU does each GPU's share again, and the
/// witness is at fault only if all their sums were right.
void Prover::blame(const Array& witness, const std::list<Attempt>& attempts, const secant_monitor& monitor) const {
    const OnHost readable(devices_, witness);
    {
        Execution execution(host_, {}, {.secret = true});
        on_host_->quotient().checked_witness(execution, readable.array);
    }
    for (const Attempt& made : attempts) {
        Runtime& runtime = devices_[made.device];
        if (runtime.is_cpu()) continue;
        Sums right;
        Stopwatch untimed(nullptr);
        Phase again{monitor, 0, 999};
        Execution execution(host_, again.monitor(), {.secret = true});
        on_host_->sum(execution, readable.array, made.share, right, untimed, [] {});
        if (made.doubts_witness || right.points != made.sums.points)
            runtime.device.refuse("its part of a Groth16 proof differs from the CPU's");
    }
    throw Failure(SECANT_UNSATISFIED, "the witness does not satisfy the key's circuit");
}

}  // namespace secant::groth16
