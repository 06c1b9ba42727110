// The check that the hash kernel must pass on a device before its results are trusted.
#include <numeric>

#include "codegen/prelude/cpp.h"
#include "hash/batch/hashes.hpp"
#include "hash/batch/records.h"
#include "runtime/hex.hpp"

namespace secant::hash {
namespace {

/// The last 16 bytes that each task gives for the message 0, 1, …, 199 and the key 0, 1, …, 31, computed apart from
/// this library.
constexpr std::array endings{
    "bf99d0441ef67f5c540a42f7051dec6f",  // task_sha256
    "3e48b88c26ea15f9e559bc89f829d570",  // task_hash256
    "2b84ed230b8c94bed7798d4f27cd7465",  // task_sha512
    "a8fe07a2dd18de4e545255afe3af0738",  // task_ripemd160
    "8f700e54c7c016672829eef2d18d91c4",  // task_hash160
    "b4543f3d2703c0923c6901c2af57b890",  // task_keccak256
    "bdf0ec95aab84ab87fc2a11903991ad3",  // task_hmac_sha256
    "98f21192e63373c91067e0c65d5fd2fe",  // task_hmac_sha512
    "20a504e927d2dc121caebe924484ad45",  // task_tagged
};

}  // namespace

bool gives_known_answers(runtime::Runtime& runtime) {
    std::array<uint8_t, 200> text{};
    std::iota(text.begin(), text.end(), 0);
    alignas(uint64_t) std::array<uint8_t, sha256_stream_bytes> result{};
    const auto ending = [&](uint32_t task, runtime::Bytes key, runtime::Bytes message) {
        const runtime::Output out(result.data(), output_bytes(task), 0);
        runtime::Execution execution(runtime);
        run(execution, {task, 1, {message.data(), message.size(), 0}, out, {key.data(), key.size(), 0}});
        return out[0].last(16);
    };
    ending(task_sha256_update, result, text);
    bool right = std::ranges::equal(ending(task_sha256_finish, result, {}), runtime::from_hex(endings[task_sha256]));
    for (uint32_t task = 0; task < endings.size(); ++task)
        right = right &&
                std::ranges::equal(ending(task, std::span(text).first(32), text), runtime::from_hex(endings[task]));
    return right;
}

}  // namespace secant::hash
