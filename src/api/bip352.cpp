#include "secant/bip352.h"

#include "api/context.hpp"
#include "protocols/bip352/scanner.hpp"

using namespace secant::api;
using namespace secant::bip352;

struct secant_scanner {
    std::shared_ptr<Devices> devices;
    Scanner rows;
};

namespace {

/// A GPU takes about as long for this many tweaks as for one.
constexpr size_t grain = 1024;

template <class Handle>
auto& rows_of(Handle* scanner) {
    required(scanner, "scanner").devices->usable();
    return scanner->rows;
}

secant_status append(size_t output_bytes, secant_scanner* scanner, size_t count, const secant_column& tweaks,
                     const secant_column& outputs, secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        Scanner& rows = rows_of(scanner);
        require(rows.output_bytes() == output_bytes, "the scanner keeps {} bytes of an output, so it takes {}",
                rows.output_bytes(),
                output_bytes == 8 ? "whole keys, through secant_scanner_append"
                                  : "only the first 8 of each, through secant_scanner_append_prefixes");
        Arguments arguments(count);
        const Column points = arguments.input(tweaks, "tweaks", {33, 64, 65}),
                     keys = arguments.input(outputs, output_bytes == 8 ? "prefixes" : "outputs");
        Progress progress(or_default(monitor));
        rows.append(count, points, keys, arguments.output(verdicts, "verdicts"), progress);
    });
}

}  // namespace

secant_status secant_bip352_tweaks(secant_context* context, size_t count, secant_column keys, secant_column outpoints,
                                   secant_output tweaks, secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        Arguments arguments(count);
        const TweakBatch all{count, arguments.input(keys, "keys"), arguments.input(outpoints, "outpoints"),
                             arguments.optional_output(tweaks, "tweaks", {33, 65}),
                             arguments.output(verdicts, "verdicts")};
        devices_of(context).share(
            {"BIP-352 tweaks", grain}, count, or_default(monitor), [&](Execution& execution, const Part& part) {
                make_tweaks(Kernels(execution.runtime),
                            {part.count, all.keys.from(part.first), all.outpoints.from(part.first),
                             all.tweaks.from(part.first), verdicts + part.first},
                            execution.progress);
            });
    });
}

secant_status secant_bip352_outputs(secant_context* context, const uint8_t scan_secret[32], secant_bytes spend_key,
                                    uint32_t k, size_t count, secant_column tweaks, secant_output outputs,
                                    secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        Arguments arguments(count);
        arguments.reads(scan_secret, 32, "scan_secret");
        arguments.reads(&required(spend_key.data, "spend_key"), spend_key.size, "spend_key");
        const Column points = arguments.input(tweaks, "tweaks", {33, 64, 65});
        const Output keys = arguments.optional_output(outputs, "outputs", {8, 32});
        arguments.output(verdicts, "verdicts");
        devices_of(context).share({"BIP-352 outputs", grain}, count, or_default(monitor),
                                  [&](Execution& execution, const Part& part) {
                                      derive_plain_outputs(Kernels(execution.runtime),
                                                           {part.count,
                                                            scan_secret,
                                                            {spend_key.data, spend_key.size},
                                                            points.from(part.first),
                                                            k,
                                                            keys.from(part.first),
                                                            verdicts + part.first},
                                                           execution.progress);
                                  });
    });
}

secant_status secant_scanner_create(secant_scanner** scanner, secant_context* context, size_t output_size) {
    return guarded_create(scanner, "scanner", [&] {
        const Kernels kernels(first_device(context));
        return new secant_scanner{context->devices, {kernels, output_size}};
    });
}

void secant_scanner_destroy(secant_scanner* scanner) { destroy(scanner); }

secant_status secant_scanner_append(secant_scanner* scanner, size_t count, secant_column tweaks, secant_column outputs,
                                    secant_verdict* verdicts, const secant_monitor* monitor) {
    return append(32, scanner, count, tweaks, outputs, verdicts, monitor);
}

secant_status secant_scanner_append_prefixes(secant_scanner* scanner, size_t count, secant_column tweaks,
                                             secant_column prefixes, secant_verdict* verdicts,
                                             const secant_monitor* monitor) {
    return append(8, scanner, count, tweaks, prefixes, verdicts, monitor);
}

secant_status secant_scanner_truncate(secant_scanner* scanner, uint64_t rows) {
    return guarded([&] { rows_of(scanner).truncate(rows); });
}

secant_status secant_scanner_describe(const secant_scanner* scanner, secant_scanner_info* info) {
    return guarded([&] { required(info, "info") = rows_of(scanner).describe(); });
}

secant_status secant_scanner_scan(secant_scanner* scanner, const secant_wallet* wallet, uint64_t first, uint64_t count,
                                  void (*found)(void* user, const secant_payment* payment), void* user,
                                  const secant_monitor* monitor) {
    return guarded([&] {
        required(found, "found");
        Progress progress(or_default(monitor));
        rows_of(scanner).scan(
            required(wallet, "wallet"), first, count, [&](const secant_payment& payment) { found(user, &payment); },
            progress);
    });
}
