#include "audit/audit.hpp"

#include "audit/report.hpp"

namespace secant::cli::audit {
namespace {

/// The CPU itself is compared with its portable arithmetic, which is other code wherever there is assembly.
Context open_reference(const Context& device) {
    if (device.device().id == "cpu") setenv("SECANT_CPU", "portable", 1);
    return Context("cpu");
}

std::vector<std::string> curves_of(Scope scope, const Options& options) {
    if (scope == Scope::secp256k1) return {"secp256k1"};
    if (scope == Scope::bls12_381) return {"bls12-381"};
    if (scope == Scope::pairing_curves) return {"bls12-381", "bn254"};
    return options.curves;
}

}  // namespace

std::vector<std::string> operation_names() {
    std::vector<std::string> names;
    for (const Operation& operation : all_operations()) names.push_back(operation.name);
    return names;
}

Exit run(const DeviceChoice& choice, const Options& given) {
    std::vector<Operation> operations = all_operations();
    std::erase_if(operations, [&](const Operation& operation) {
        return !given.operations.empty() && std::ranges::count(given.operations, operation.name) == 0;
    });
    if (given.list) {
        print_list(operations, given.json);
        return Exit::ok;
    }

    const Context device = choice.open(), cpu = open_reference(device);
    if (device.devices().size() > 1) throw InputError("the audit takes one device at a time");
    Options options = given;
    if (options.size == 0) options.size = device.device().is_gpu ? 4099 : 67;  // no multiple of a group's size
    if (std::ranges::count(options.curves, "all") != 0) options.curves = curve_names();

    Report report(device, cpu, options);
    bool device_failed = false;
    for (const Operation& operation : operations) {
        Result result{operation};
        try {
            for (const std::string& curve : curves_of(operation.scope, options))
                for (const Group group : {Group::g1, Group::g2}) {
                    if (group == Group::g2 && (operation.scope != Scope::groups || !Curve(curve).has_g2())) continue;
                    Trial trial(device, cpu, curve, group, options.size, options.seed, result.findings);
                    operation.audit(trial);
                }
        } catch (const Error& error) {
            if (error.status() == SECANT_NO_DEVICE)
                result.not_run = error.what();
            else
                result.findings.failures.emplace_back(error.what());
            device_failed = true;
        }
        report.add(result);
    }
    const bool passed = report.finish();
    return device_failed ? Exit::device : passed ? Exit::ok : Exit::bad_item;
}

}  // namespace secant::cli::audit
