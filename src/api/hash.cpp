#include "secant/hash.h"

#include "api/context.hpp"
#include "api/errors.hpp"
#include "codegen/prelude/cpp.h"
#include "hash/batch/records.h"

using namespace secant::api;
using secant::device::Column;
using secant::device::require_argument;
using secant::hash::Batch;

namespace {

static_assert(int{task_sha256} == SECANT_SHA256 && int{task_hash256} == SECANT_HASH256 &&
              int{task_sha512} == SECANT_SHA512 && int{task_ripemd160} == SECANT_RIPEMD160 &&
              int{task_hash160} == SECANT_HASH160 && sizeof(secant_sha256_stream) == sha256_stream_bytes);

Batch make_batch(uint32_t task, size_t count, const secant_column& messages, const secant_output& digests) {
    require_argument(count == 0 || digests.data != nullptr, "the place for the results is null");
    return {
        task, count, {messages, count, "messages"}, {digests, count, "digests", {secant::hash::output_bytes(task)}}};
}

void run_with_keys(secant_context* context, Batch batch, const Column& keys, const secant_monitor* monitor) {
    batch.keys = keys;
    usable(context).hashes.run(batch, or_default(monitor));
}

Column stream_column(const secant_sha256_stream* streams, size_t count) {
    return {{streams, sizeof *streams, 0, nullptr}, count, "streams"};
}

}  // namespace

secant_status secant_hash(secant_context* context, secant_hash_function function, size_t count, secant_column messages,
                          secant_output digests, const secant_monitor* monitor) {
    return guarded([&] {
        require_argument(static_cast<uint32_t>(function) <= SECANT_HASH160, "there is no such hash function");
        usable(context).hashes.run(make_batch(function, count, messages, digests), or_default(monitor));
    });
}

secant_status secant_hmac(secant_context* context, secant_hash_function function, size_t count, secant_column keys,
                          secant_column messages, secant_output digests, const secant_monitor* monitor) {
    return guarded([&] {
        require_argument(function == SECANT_SHA256 || function == SECANT_SHA512, "HMAC takes SHA-256 or SHA-512");
        const uint32_t task = function == SECANT_SHA256 ? task_hmac_sha256 : task_hmac_sha512;
        run_with_keys(context, make_batch(task, count, messages, digests), {keys, count, "keys"}, monitor);
    });
}

secant_status secant_tagged_hash(secant_context* context, const uint8_t tag_hash[32], size_t count,
                                 secant_column messages, secant_output digests, const secant_monitor* monitor) {
    return guarded([&] {
        require_argument(tag_hash != nullptr, "the tag's hash is null");
        Batch batch = make_batch(task_tagged, count, messages, digests);
        batch.common_key = {tag_hash, 32};
        usable(context).hashes.run(batch, or_default(monitor));
    });
}

secant_status secant_sha256_update(secant_context* context, size_t count, secant_sha256_stream* streams,
                                   secant_column parts, const secant_monitor* monitor) {
    return guarded([&] {
        const Column before = stream_column(streams, count);
        run_with_keys(context, make_batch(task_sha256_update, count, parts, {streams, sizeof *streams, 0}), before,
                      monitor);
    });
}

secant_status secant_sha256_finish(secant_context* context, size_t count, const secant_sha256_stream* streams,
                                   secant_output digests) {
    return guarded([&] {
        run_with_keys(context, make_batch(task_sha256_finish, count, {}, digests), stream_column(streams, count),
                      nullptr);
    });
}
