#include "secant/hash.h"

#include "api/context.hpp"
#include "codegen/prelude/cpp.h"
#include "hash/batch/hashes.hpp"
#include "hash/batch/records.h"

using namespace secant::api;
using secant::runtime::Column;

namespace {

static_assert(int{task_sha256} == SECANT_SHA256 && int{task_hash256} == SECANT_HASH256 &&
              int{task_sha512} == SECANT_SHA512 && int{task_ripemd160} == SECANT_RIPEMD160 &&
              int{task_hash160} == SECANT_HASH160 && int{task_keccak256} == SECANT_KECCAK256 &&
              sizeof(secant_sha256_stream) == sha256_stream_bytes);

/// `arguments` has the keys, if there are any.
void run(secant_context* context, uint32_t task, size_t count, Arguments arguments, const Column& keys,
         const secant_column& messages, const secant_output& results, const secant_monitor* monitor) {
    const bool updates = task == task_sha256_update;
    const secant::hash::Batch batch{
        task, count, arguments.input(messages, updates ? "parts" : "messages"),
        arguments.output(results, updates ? "streams" : "digests", {secant::hash::output_bytes(task)}), keys};
    Execution execution(first_device(context), or_default(monitor));
    secant::hash::run(execution, batch);
}

}  // namespace

secant_status secant_hash(secant_context* context, secant_hash_function function, size_t count, secant_column messages,
                          secant_output digests, const secant_monitor* monitor) {
    return guarded([&] {
        require(static_cast<uint32_t>(function) <= SECANT_KECCAK256, "`function` is unknown");
        run(context, function, count, Arguments(count), {}, messages, digests, monitor);
    });
}

secant_status secant_hmac(secant_context* context, secant_hash_function function, size_t count, secant_column keys,
                          secant_column messages, secant_output digests, const secant_monitor* monitor) {
    return guarded([&] {
        require(function == SECANT_SHA256 || function == SECANT_SHA512, "HMAC takes SHA-256 or SHA-512");
        Arguments arguments(count);
        const Column checked = arguments.input(keys, "keys");
        run(context, function == SECANT_SHA256 ? task_hmac_sha256 : task_hmac_sha512, count, std::move(arguments),
            checked, messages, digests, monitor);
    });
}

secant_status secant_tagged_hash(secant_context* context, const uint8_t tag_hash[32], size_t count,
                                 secant_column messages, secant_output digests, const secant_monitor* monitor) {
    return guarded([&] {
        Arguments arguments(count);
        arguments.reads(tag_hash, 32, "tag_hash");
        run(context, task_tagged, count, std::move(arguments), {tag_hash, 32, 0}, messages, digests, monitor);
    });
}

secant_status secant_sha256_update(secant_context* context, size_t count, secant_sha256_stream* streams,
                                   secant_column parts, const secant_monitor* monitor) {
    return guarded([&] {
        run(context, task_sha256_update, count, Arguments(count), {streams, sizeof *streams, sizeof *streams}, parts,
            {streams, sizeof *streams, 0}, monitor);
    });
}

secant_status secant_sha256_finish(secant_context* context, size_t count, const secant_sha256_stream* streams,
                                   secant_output digests) {
    return guarded([&] {
        Arguments arguments(count);
        const Column checked = arguments.input(column_of(streams), "streams");
        run(context, task_sha256_finish, count, std::move(arguments), checked, {}, digests, nullptr);
    });
}
