#include "bench/rapidsnark.hpp"

#include <dlfcn.h>

#include <array>

#include "common/exit_status.hpp"

namespace secant::cli::bench {
namespace {

using Size = unsigned long long;
using Text = std::array<char, 1024>;

}  // namespace

template <class Function>
Function* Rapidsnark::find(const char* name) const {
    void* found = dlsym(library_, name);
    if (found == nullptr) throw InputError(path_ + " has no function " + name + ", so it is no librapidsnark");
    return reinterpret_cast<Function*>(found);
}

Rapidsnark::Rapidsnark(const std::string& library, std::span<const uint8_t> zkey)
    : path_(library), library_(dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL)) {
    if (library_ == nullptr) throw InputError(dlerror());
    const auto destroy = find<void(void*)>("groth16_prover_destroy");
    void* made = nullptr;
    Text message{};
    if (find<int(void**, const void*, Size, char*, Size)>("groth16_prover_create")(
            &made, zkey.data(), zkey.size(), message.data(), message.size() - 1) != 0)
        throw InputError(path_ + " refused the key: " + message.data());
    prover_.reset(made, destroy);
}

std::pair<std::string, std::string> Rapidsnark::prove(std::span<const uint8_t> wtns) const {
    Text proof{}, publics{}, message{};
    Size proof_size = proof.size() - 1, public_size = publics.size() - 1;
    const auto call =
        find<int(void*, const void*, Size, char*, Size*, char*, Size*, char*, Size)>("groth16_prover_prove");
    if (call(prover_.get(), wtns.data(), wtns.size(), proof.data(), &proof_size, publics.data(), &public_size,
             message.data(), message.size() - 1) != 0)
        throw InputError(path_ + " made no proof: " + message.data());
    return {proof.data(), publics.data()};
}

}  // namespace secant::cli::bench
