// What the host and the hash kernel exchange.
#pragma once

/// The key of a tagged hash is the tag's hash. That of an update or a finish is a stream, and so is an update's output.
enum {
    task_sha256,
    task_hash256,
    task_sha512,
    task_ripemd160,
    task_hash160,
    task_keccak256,
    task_hmac_sha256,
    task_hmac_sha512,
    task_tagged,
    task_sha256_update,
    task_sha256_finish
};

enum { sha256_stream_bytes = 104 };

/// Begins a record that is not bare. The key and the message follow, and then padding to a multiple of 8 bytes.
typedef struct {
    u32 key_size, size;
} HashHeader;
