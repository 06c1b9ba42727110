#include "bench/rapidsnark.hpp"

#include <array>

#include "common/exit_status.hpp"

namespace secant::cli::bench {
namespace {

using Size = unsigned long long;
using Text = std::array<char, 1024>;

}  // namespace

Rapidsnark::Rapidsnark(const std::string& library, std::span<const uint8_t> zkey) : PeerLibrary(library) {
    void* made = nullptr;
    Text message{};
    if (call<int>("groth16_prover_create", &made, zkey.data(), Size{zkey.size()}, message.data(),
                  Size{message.size() - 1}) != 0)
        throw InputError(path + " refused the key: " + message.data());
    prover_.reset(made, [own = PeerLibrary(*this)](void* prover) { own.call<void>("groth16_prover_destroy", prover); });
}

std::pair<std::string, std::string> Rapidsnark::prove(std::span<const uint8_t> wtns) const {
    Text proof{}, publics{}, message{};
    Size proof_size = proof.size() - 1, public_size = publics.size() - 1;
    if (call<int>("groth16_prover_prove", prover_.get(), wtns.data(), Size{wtns.size()}, proof.data(), &proof_size,
                  publics.data(), &public_size, message.data(), Size{message.size() - 1}) != 0)
        throw InputError(path + " made no proof: " + message.data());
    return {proof.data(), publics.data()};
}

}  // namespace secant::cli::bench
