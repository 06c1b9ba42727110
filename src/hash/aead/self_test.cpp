#include "hash/aead/rfc8439.hpp"
#include "runtime/hex.hpp"

namespace secant::aead {

bool gives_known_answers(runtime::Runtime& runtime) {
    // Computed apart from this library, for 300 bytes 7·i + 1, whose start is also the key, nonce and associated data.
    constexpr std::string_view tag = "47c76dd45c527d39326be352d0d48e64";
    std::array<uint8_t, 300> text{}, opened{}, refused{};
    for (size_t i = 0; i < text.size(); ++i) text[i] = static_cast<uint8_t>(7 * i + 1);
    const std::array<secant_bytes, 2> associated{{{text.data(), 21}, {text.data(), 20}}};
    std::array<secant_verdict, 2> verdicts{};
    const auto crypt = [&](bool seals, runtime::Bytes input, std::initializer_list<secant_room> rooms) {
        runtime::Execution execution(runtime);
        run(execution, AeadBatch{rooms.size(),
                                 {text.data(), key_bytes, 0},
                                 {text.data(), nonce_bytes, 0},
                                 runtime::Column(associated.data()),
                                 {input.data(), input.size(), 0},
                                 seals,
                                 false,
                                 rooms.begin(),
                                 verdicts.data()});
    };
    std::array<uint8_t, text.size() + tag_bytes> sealed{};
    crypt(true, text, {{sealed.data(), sealed.size()}});
    crypt(false, sealed, {{opened.data(), opened.size()}, {refused.data(), refused.size()}});
    return std::ranges::equal(std::span(sealed).last(tag_bytes), runtime::from_hex(tag)) && opened == text &&
           verdicts[0].code == SECANT_VALID && verdicts[1].code == SECANT_INVALID;
}

}  // namespace secant::aead
