#include "secant/bip352.h"

#include <optional>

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
                     const secant_column& outputs, std::optional<const uint64_t*> tags, secant_verdict* verdicts,
                     const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        Scanner& rows = rows_of(scanner);
        require(rows.output_bytes() == output_bytes || !tags,
                "`output_size` is {}, and the scanner keeps {} bytes of an output", output_bytes, rows.output_bytes());
        require(rows.output_bytes() == output_bytes, "the scanner keeps {} bytes of an output, so it takes {}",
                rows.output_bytes(),
                output_bytes == 8 ? "whole keys, through secant_scanner_append"
                                  : "only the first 8 of each, through secant_scanner_append_prefixes");
        Arguments arguments(count);
        const Column points = arguments.input(tweaks, "tweaks", {33, 64, 65}),
                     keys = arguments.input(outputs, output_bytes == 8 && !tags ? "prefixes" : "outputs");
        if (tags) arguments.input(*tags, "tags");
        Progress progress(or_default(monitor));
        rows.append(count, points, keys, tags.value_or(nullptr), arguments.output(verdicts, "verdicts"), progress);
    });
}

std::vector<uint32_t> labels_of(const uint32_t* labels, size_t count) {
    require(labels != nullptr || count == 0, "`labels` is NULL");
    require(count <= SECANT_BIP352_MAX_LABELS, "a scan takes at most {} labels", int{SECANT_BIP352_MAX_LABELS});
    return {labels, labels + count};
}

/// How many keys they stand for.
size_t count_of(const secant_scan_keys& keys) {
    constexpr size_t most = SECANT_BIP352_MAX_KEYS;
    const size_t count = keys.spend_key_count * (1 + keys.label_count + keys.label_point_count);
    require(std::max({keys.spend_key_count, keys.label_count, keys.label_point_count, count}) <= most,
            "a call takes at most {} keys, which are the spend keys times 1 + labels + label points", most);
    return count;
}

Keys keys_of(const secant_scan_keys& keys, Arguments& arguments) {
    count_of(keys);
    const auto points = [&](const secant_column& column, size_t count, const char* name) {
        return count == 0 ? Column() : arguments.input(column, count, name, {33, 64, 65});
    };
    arguments.reads(keys.scan_secret, 32, "scan_secret");
    return {keys.scan_secret,
            keys.spend_key_count,
            points(keys.spend_keys, keys.spend_key_count, "spend_keys"),
            labels_of(keys.labels, keys.label_count),
            keys.label_point_count,
            points(keys.label_points, keys.label_point_count, "label_points")};
}

/// The count of `arguments` is that of the outputs.
void make_outputs(secant_context* context, Arguments& arguments, const Keys& keys, uint32_t k, size_t count,
                  const secant_column& tweaks, const secant_output& outputs, secant_verdict* verdicts,
                  const secant_monitor* monitor) {
    const Column points = arguments.input(tweaks, count, "tweaks", {33, 64, 65});
    const Output made = arguments.optional_output(outputs, "outputs", {8, 32});
    arguments.output(verdicts, "verdicts");
    devices_of(context).share(
        {"BIP-352 outputs", grain}, count, or_default(monitor), [&](Execution& execution, const Part& part) {
            const size_t first = part.first * keys.count();
            derive_outputs(Kernels(execution.runtime), keys,
                           {part.count, points.from(part.first), k, made.from(first), verdicts + first},
                           execution.progress);
        });
}

void scan(secant_scanner* scanner, const Keys& keys, uint64_t first, uint64_t count,
          void (*found)(void* user, const secant_payment* payment), void* user, const secant_monitor* monitor) {
    required(found, "found");
    Progress progress(or_default(monitor));
    rows_of(scanner).scan(
        keys, first, count, [&](const secant_payment& payment) { found(user, &payment); }, progress);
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
        make_outputs(context, arguments, {scan_secret, 1, {spend_key.data, spend_key.size, 0}}, k, count, tweaks,
                     outputs, verdicts, monitor);
    });
}

secant_status secant_bip352_outputs_for_keys(secant_context* context, const secant_scan_keys* keys, uint32_t k,
                                             size_t count, secant_column tweaks, secant_output outputs,
                                             secant_verdict* verdicts, const secant_monitor* monitor) {
    size_t items = 0;
    const secant_status counted = guarded([&] {
        require(!__builtin_mul_overflow(count, count_of(required(keys, "keys")), &items),
                "`count` is {}, and no memory holds so many outputs", count);
    });
    if (counted != SECANT_OK) return counted;
    return guarded_verdicts(verdicts, items, [&] {
        Arguments arguments(items);
        arguments.reads(keys->labels, keys->label_count * sizeof *keys->labels, "labels");
        make_outputs(context, arguments, keys_of(*keys, arguments), k, count, tweaks, outputs, verdicts, monitor);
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
    return append(32, scanner, count, tweaks, outputs, {}, verdicts, monitor);
}

secant_status secant_scanner_append_prefixes(secant_scanner* scanner, size_t count, secant_column tweaks,
                                             secant_column prefixes, secant_verdict* verdicts,
                                             const secant_monitor* monitor) {
    return append(8, scanner, count, tweaks, prefixes, {}, verdicts, monitor);
}

secant_status secant_scanner_append_tagged(secant_scanner* scanner, size_t count, secant_column tweaks,
                                           secant_column outputs, size_t output_size, const uint64_t* tags,
                                           secant_verdict* verdicts, const secant_monitor* monitor) {
    return append(output_size, scanner, count, tweaks, outputs, tags, verdicts, monitor);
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
        const secant_bytes& spend_key = required(wallet, "wallet").spend_key;
        const Keys keys{&required(wallet->scan_secret, "scan_secret"),
                        1,
                        {&required(spend_key.data, "spend_key"), spend_key.size, 0},
                        labels_of(wallet->labels, wallet->label_count)};
        scan(scanner, keys, first, count, found, user, monitor);
    });
}

secant_status secant_scanner_scan_keys(secant_scanner* scanner, const secant_scan_keys* keys, uint64_t first,
                                       uint64_t count, void (*found)(void* user, const secant_payment* payment),
                                       void* user, const secant_monitor* monitor) {
    return guarded([&] {
        Arguments arguments;
        scan(scanner, keys_of(required(keys, "keys"), arguments), first, count, found, user, monitor);
    });
}
