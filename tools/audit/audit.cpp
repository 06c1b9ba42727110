// secant audit.
#include "audit/audit.hpp"

#include "audit/report.hpp"
#include "common/subcommand.hpp"

namespace secant::cli::audit {
namespace {

/// The CPU itself is compared with its portable arithmetic, which is other code wherever there is assembly.
Context open_reference(const Context& device) {
    if (device.device().id == "cpu") setenv("SECANT_CPU", "portable", 1);
    return Context("cpu");
}

std::vector<std::string> curves_of(Scope scope, const Settings& settings) {
    if (scope == Scope::secp256k1) return {"secp256k1"};
    if (scope == Scope::bls12_381) return {"bls12-381"};
    if (scope == Scope::pairing_curves) return {"bls12-381", "bn254"};
    return settings.curves;
}

Exit audit(const DeviceChoice& choice, const Settings& given) {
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
    Settings settings = given;
    if (settings.size == 0) settings.size = device.device().is_gpu ? 4099 : 67;  // no multiple of a group's size
    if (settings.curves.empty()) settings.curves = {"secp256k1", "bn254", "bls12-381"};
    if (std::ranges::count(settings.curves, "all") != 0) settings.curves = curve_names();

    Report report(device, cpu, settings);
    bool device_failed = false;
    for (const Operation& operation : operations) {
        Result result{operation};
        try {
            for (const std::string& curve : curves_of(operation.scope, settings))
                for (const Group group : {Group::g1, Group::g2}) {
                    if (group == Group::g2 && (operation.scope != Scope::groups || !Curve(curve).has_g2())) continue;
                    Trial trial(device, cpu, curve, group, settings.size, settings.seed, result.findings);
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

struct Audit : Command {
    explicit Audit(Options& options) {
        std::vector<std::string> operations, curves = curve_names();
        for (const Operation& operation : all_operations()) operations.push_back(operation.name);
        curves.emplace_back("all");
        options.texts("OPERATION", settings.operations, "By default all").one_of(operations);
        options.texts("--curve", settings.curves, "May be repeated. By default secp256k1, bn254 and bls12-381")
            .one_of(curves);
        options.number("-n,--size", settings.size, 16, 1 << 16,
                       "Items in a batch of costly work. By default 4099 on a GPU, else 67");
        options.number("--seed", settings.seed, 0, UINT64_MAX, "Of the data; by default 1");
        options.flag("--json", settings.json, "Print JSON, and the table on standard error");
        options.flag("--list", settings.list, "Only list the operations, and whether each may be given secrets");
    }

    Exit run(const DeviceChoice& choice) override { return audit(choice, settings); }

    Settings settings;
};

const Subcommand subcommand("audit", "Check each family of operations against known answers and against the CPU",
                            "secant audit --device cuda --json > audit.json", make<Audit>);

}  // namespace
}  // namespace secant::cli::audit
