// Sends messages of any sizes through the pipeline as segments, and joins the results.
#pragma once

#include <array>
#include <optional>

#include "runtime/column.hpp"
#include "runtime/execution.hpp"

namespace secant::aead {

constexpr size_t key_bytes = 32, nonce_bytes = 12, tag_bytes = 16;

/// Bytes that lie in two places.
template <class Byte>
struct Joined {
    size_t size() const { return head.size() + body.size(); }
    std::span<Byte> head, body;
};

struct Message {
    const uint8_t* key;
    std::array<uint8_t, nonce_bytes> nonce;
    runtime::Bytes associated;
    Joined<const uint8_t> input;
    Joined<uint8_t> output;       ///< at least as long, and filled up with zeros; to seal, the tag follows the text
    const uint8_t* expected_tag;  ///< to open; null to seal
};

struct Messages {
    size_t count;
    /// Nothing for an item that is to be left out. For any other it is called again. It runs on any thread.
    std::function<std::optional<Message>(size_t)> describe;
    bool splits_pad;  ///< see records.h
    secant_verdict* verdicts;
};

/// No byte of a message's output is written before its tag is known, and a wrong tag makes them all zero.
/// Progress counts segments. The first call loads the kernel, and tries it on known answers.
void run(runtime::Execution& execution, const Messages& messages);

bool gives_known_answers(runtime::Runtime& runtime);

}  // namespace secant::aead
