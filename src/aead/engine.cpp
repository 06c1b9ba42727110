#include "aead/engine.hpp"

#include "aead/rfc8439.hpp"
#include "aead/segments.kernels.hpp"
#include "codegen/prelude/cpp.h"
#include "device/answers.hpp"

#include "aead/records.h"

namespace secant::modules {
extern const device::ModuleImage aead_segments;
}

namespace secant::aead {
namespace {

using namespace device::answers;

// Computed apart from this library, for 300 bytes 7·i + 1, whose start is also the key, nonce and associated data.
constexpr auto tag = from_hex("47c76dd45c527d39326be352d0d48e64");

bool gives_known_answers(Runner runner) {
    std::array<uint8_t, 300> text{}, opened{}, refused{};
    for (size_t i = 0; i < text.size(); ++i) text[i] = static_cast<uint8_t>(7 * i + 1);
    const auto start = [&](size_t size) { return device::Bytes(text).first(size); };
    const List keys{start(key_bytes), start(key_bytes)}, nonces{start(nonce_bytes), start(nonce_bytes)};
    const List associated{start(21), start(20)};
    std::array<secant_verdict, 2> verdicts{};
    const auto crypt = [&](bool seals, device::Bytes input, std::initializer_list<secant_room> rooms) {
        run(runner,
            AeadBatch{rooms.size(), keys.column(), nonces.column(), associated.column(), List{input, input}.column(),
                      seals, false, rooms.begin(), verdicts.data()},
            {});
    };
    std::array<uint8_t, text.size() + tag_bytes> sealed{};
    crypt(true, text, {{sealed.data(), sealed.size()}});
    crypt(false, sealed, {{opened.data(), opened.size()}, {refused.data(), refused.size()}});
    return std::ranges::equal(std::span(sealed).last(tag_bytes), tag) && opened == text &&
           are(verdicts, {valid, invalid});
}

}  // namespace

Runner Engine::runner() {
    const Runner runner{pipeline_, operation_};
    first_use_.ensure(device_, [&] {
        const device::Module& module = device_.module(modules::aead_segments);
        const auto launch = [&module](device::Stream& stream, const device::Chunk& chunk) {
            stream.launch(module, kernels::crypt_segments, module.cover(kernels::crypt_segments, chunk.count),
                          chunk.output, chunk.input, chunk.count);
        };
        operation_ = {sizeof(Segment), sizeof(SegmentResult), 0, launch, true};
        return gives_known_answers(runner);
    });
    return runner;
}

}  // namespace secant::aead
