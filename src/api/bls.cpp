#include "secant/bls.h"

#include "api/points.hpp"
#include "protocols/bls/hashing.hpp"
#include "protocols/bls/verify.hpp"

using namespace secant::api;
using secant::bls::key_group, secant::bls::KeyTable, secant::bls::Lists, secant::bls::Sets,
    secant::bls::signature_group, secant::ec::Group, secant::runtime::require_flags;

struct secant_bls_keys {
    std::shared_ptr<Devices> devices;
    KeyTable table{*devices};
};

namespace {

/// Sets that are worth another device.
constexpr size_t grain = 4096;

Devices& devices_of_table(const secant_bls_keys* table) {
    required(table, "table").devices->require_not_inherited();
    return *table->devices;
}

/// `arguments` has the keys.
void verify(Devices& devices, Arguments& arguments, size_t count, const secant_column& messages, const Lists& keys,
            const secant_column& signatures, unsigned flags, secant_verdict* verdicts, const secant_monitor* monitor) {
    const Sets sets{arguments.input(messages, "messages"), keys,
                    arguments.input(signatures, "signatures", {SECANT_BLS_SIGNATURE_BYTES}),
                    (flags & SECANT_BLS_ALLOW_NO_KEYS) != 0};
    arguments.output(verdicts, "verdicts");
    devices.share({"BLS verification", grain}, count, or_default(monitor), [&](Execution& execution, const Part& part) {
        secant::bls::verify(execution, sets.from(part.first), part.count, verdicts + part.first);
    });
}

/// A column of lists whose members have this size.
secant::runtime::Column lists(Arguments& arguments, const secant_column& column, const char* name, size_t size) {
    require(column.items != nullptr || column.size % size == 0,
            "items of `{}` must have a multiple of {} bytes, not {}", name, size, column.size);
    return arguments.input(column, name);
}

secant_status aggregate(secant_context* context, Group (*group_of_members)(), size_t count,
                        const secant_column& members, const char* name, const secant_output& sums,
                        secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        Devices& devices = devices_of(context);
        const Group group = group_of_members();
        Arguments arguments(count);
        const Lists given{group, Lists::Form::compressed, lists(arguments, members, name, group.coordinate_bytes)};
        const auto out = arguments.output(sums, "sums", {group.coordinate_bytes});
        arguments.output(verdicts, "verdicts");
        devices.share({"BLS aggregation", grain}, count, or_default(monitor),
                      [&](Execution& execution, const Part& part) {
                          secant::bls::aggregate(execution, given.from(part.first), part.count, out.from(part.first),
                                                 verdicts + part.first);
                      });
    });
}

}  // namespace

secant_status secant_bls_verify(secant_context* context, size_t count, secant_column messages, secant_column keys,
                                secant_column signatures, unsigned flags, secant_verdict* verdicts,
                                const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        Devices& devices = devices_of(context);
        require_flags(flags, SECANT_BLS_ALLOW_NO_KEYS);
        Arguments arguments(count);
        const Group group = key_group();
        const Lists given{group, Lists::Form::compressed, lists(arguments, keys, "keys", SECANT_BLS_KEY_BYTES)};
        verify(devices, arguments, count, messages, given, signatures, flags, verdicts, monitor);
    });
}

secant_verdict secant_bls_batch_verdict(const secant_verdict* verdicts, size_t count) {
    if (count == 0) return {SECANT_INVALID};
    if (verdicts == nullptr) return {SECANT_UNCHECKED};
    const auto [best, worst] = std::ranges::minmax(std::span(verdicts, count), {}, &secant_verdict::code);
    return best.code == SECANT_UNCHECKED ? best : worst;
}

secant_status secant_bls_aggregate_verify(secant_context* context, size_t count, secant_column messages,
                                          secant_column keys, secant_bytes signature, secant_verdict* verdict,
                                          const secant_monitor* monitor) {
    if (verdict == nullptr) return guarded([&] { required(verdict, "verdict"); });
    return guarded_verdicts(verdict, 1, [&] {
        require(count <= SECANT_BLS_MOST_KEYS, "one signature covers at most {} pairs", int{SECANT_BLS_MOST_KEYS});
        Execution execution(first_device(context), or_default(monitor));
        Arguments arguments(count);
        const auto texts = arguments.input(messages, "messages"),
                   signers = arguments.input(keys, "keys", {SECANT_BLS_KEY_BYTES});
        arguments.reads(signature.data, signature.size, "signature");
        arguments.writes(verdict, 1, "verdict");
        *verdict = secant::bls::aggregate_verify(execution, count, texts, signers, {signature.data, signature.size});
    });
}

secant_status secant_bls_aggregate_keys(secant_context* context, size_t count, secant_column keys, secant_output sums,
                                        secant_verdict* verdicts, const secant_monitor* monitor) {
    return aggregate(context, key_group, count, keys, "keys", sums, verdicts, monitor);
}

secant_status secant_bls_aggregate_signatures(secant_context* context, size_t count, secant_column signatures,
                                              secant_output sums, secant_verdict* verdicts,
                                              const secant_monitor* monitor) {
    return aggregate(context, signature_group, count, signatures, "signatures", sums, verdicts, monitor);
}

secant_status secant_bls_keys_create(secant_context* context, secant_bls_keys** table) {
    return guarded_create(table, "table", [&] {
        devices_of(context);
        return new secant_bls_keys{context->devices};
    });
}

void secant_bls_keys_destroy(secant_bls_keys* table) { destroy(table); }

secant_status secant_bls_keys_append(secant_bls_keys* table, size_t count, secant_column keys, secant_verdict* verdicts,
                                     const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        devices_of_table(table);
        Arguments arguments(count);
        const auto given = arguments.input(keys, "keys", {SECANT_BLS_KEY_BYTES});
        table->table.append(count, given, arguments.output(verdicts, "verdicts"), or_default(monitor));
    });
}

secant_status secant_bls_keys_count(const secant_bls_keys* table, size_t* count) {
    return guarded([&] {
        devices_of_table(table);
        required(count, "count") = table->table.view().count;
    });
}

secant_status secant_bls_verify_indexed(const secant_bls_keys* table, size_t count, secant_column messages,
                                        secant_column indices, secant_column signatures, unsigned flags,
                                        secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        Devices& devices = devices_of_table(table);
        require_flags(flags, SECANT_BLS_ALLOW_NO_KEYS);
        Arguments arguments(count);
        const Group group = key_group();
        const Lists given{group,
                          Lists::Form::indices,
                          lists(arguments, indices, "indices", sizeof(uint32_t)),
                          {},
                          table->table.view()};
        verify(devices, arguments, count, messages, given, signatures, flags, verdicts, monitor);
    });
}

secant_status secant_bls_verify_committees(const secant_bls_keys* table, size_t count, secant_column messages,
                                           secant_column committees, secant_column bits, secant_column signatures,
                                           unsigned flags, secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        Devices& devices = devices_of_table(table);
        require_flags(flags, SECANT_BLS_ALLOW_NO_KEYS | SECANT_BLS_BIT_LIST);
        Arguments arguments(count);
        const Group group = key_group();
        const Lists given{group, (flags & SECANT_BLS_BIT_LIST) != 0 ? Lists::Form::bit_list : Lists::Form::bit_vector,
                          lists(arguments, committees, "committees", sizeof(uint32_t)), arguments.input(bits, "bits"),
                          table->table.view()};
        verify(devices, arguments, count, messages, given, signatures, flags, verdicts, monitor);
    });
}

secant_status secant_bls_hash_to_curve(secant_context* context, secant_group group, secant_bytes tag,
                                       const secant_point_array* points, secant_column messages, unsigned flags,
                                       const secant_monitor* monitor) {
    return guarded([&] {
        Execution execution(first_device(context), or_default(monitor));
        require_flags(flags, SECANT_BLS_NONUNIFORM);
        require(group == SECANT_G1 || group == SECANT_G2, "`group` is unknown");
        const Group own = group == SECANT_G1 ? key_group() : signature_group();
        const Array out = Arrays{*context->devices, own}.points(points, "points");
        Arguments arguments(out.count);
        arguments.reads(tag.data, tag.size, "tag");
        const auto texts = arguments.input(messages, "messages");
        arguments.writes(out, "points", execution.runtime.buffers_are_addresses());
        execution.progress.begin(out.count);
        secant::bls::Hasher(execution, own).hash({tag.data, tag.size}, texts, out, flags == 0);
    });
}
