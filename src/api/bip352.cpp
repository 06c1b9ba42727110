#include "secant/bip352.h"

#include "api/spread.hpp"
#include "secp256k1/scan/scanner.hpp"

using namespace secant::api;
using namespace secant::secp256k1::scan;
using secant::device::Column;
using secant::device::require_argument;

struct secant_scanner {
    secant_context* context;
    Scanner rows;
};

namespace {

const Machine& machine(secant_context* context) { return usable(context).bip352.machine(); }

template <class Handle>
auto& rows_of(Handle* scanner) {
    require_argument(scanner != nullptr, "the scanner is null");
    usable(scanner->context);
    return scanner->rows;
}

Column tweak_column(const secant_column& tweaks, size_t count) { return {tweaks, count, "tweaks", {33, 64, 65}}; }

}  // namespace

secant_status secant_bip352_tweaks(secant_context* context, size_t count, secant_column keys, secant_column outpoints,
                                   secant_output tweaks, secant_verdict* verdicts, const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_bip352_tweaks, keys, outpoints, tweaks);
    return guarded_verdicts(verdicts, count, [&] {
        const TweakBatch batch{count,
                               {keys, count, "keys"},
                               {outpoints, count, "outpoints"},
                               {tweaks, count, "tweaks", {33, 65}},
                               verdicts};
        make_tweaks(machine(context), batch, or_default(monitor));
    });
}

secant_status secant_bip352_outputs(secant_context* context, const uint8_t scan_secret[32], secant_bytes spend_key,
                                    uint32_t k, size_t count, secant_column tweaks, secant_output outputs,
                                    secant_verdict* verdicts, const secant_monitor* monitor) {
    const auto for_this_wallet = [&](secant_context* member, size_t items, auto... columns) {
        return secant_bip352_outputs(member, scan_secret, spend_key, k, items, columns...);
    };
    SPREAD_OVER_DEVICES(for_this_wallet, tweaks, outputs);
    return guarded_verdicts(verdicts, count, [&] {
        require_argument(scan_secret != nullptr && spend_key.data != nullptr,
                         "the scan secret or the spend key is null");
        const OutputsBatch batch{.count = count,
                                 .scan_secret = scan_secret,
                                 .spend_key = {spend_key.data, spend_key.size},
                                 .tweaks = tweak_column(tweaks, count),
                                 .k = k,
                                 .outputs = {outputs, count, "outputs", {8, 32}},
                                 .verdicts = verdicts};
        derive_plain_outputs(machine(context), batch, or_default(monitor));
    });
}

secant_status secant_scanner_create(secant_scanner** scanner, secant_context* context, size_t output_size) {
    return guarded([&] {
        require_argument(scanner != nullptr, "the place for the scanner is null");
        *scanner = nullptr;
        *scanner = new secant_scanner{context, {machine(context), output_size}};
    });
}

void secant_scanner_destroy(secant_scanner* scanner) {
    if (scanner != nullptr && !scanner->context->device->inherited()) delete scanner;
}

secant_status secant_scanner_append(secant_scanner* scanner, size_t count, secant_column tweaks, secant_column outputs,
                                    secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        rows_of(scanner).append(count, tweak_column(tweaks, count), {outputs, count, "outputs"}, verdicts,
                                or_default(monitor));
    });
}

secant_status secant_scanner_truncate(secant_scanner* scanner, uint64_t rows) {
    return guarded([&] { rows_of(scanner).truncate(rows); });
}

secant_status secant_scanner_describe(const secant_scanner* scanner, secant_scanner_info* info) {
    return guarded([&] {
        require_argument(info != nullptr, "the place for the description is null");
        *info = rows_of(scanner).describe();
    });
}

secant_status secant_scanner_scan(secant_scanner* scanner, const secant_wallet* wallet, uint64_t first, uint64_t count,
                                  void (*found)(void*, const secant_payment*), void* user,
                                  const secant_monitor* monitor) {
    return guarded([&] {
        require_argument(wallet != nullptr && found != nullptr, "the wallet or the function to call is null");
        rows_of(scanner).scan(
            *wallet, first, count, [&](const secant_payment& payment) { found(user, &payment); }, or_default(monitor));
    });
}
