// Any library with rapidsnark's interface, as a peer.
#pragma once

#include <memory>
#include <span>
#include <string>

namespace secant::cli::bench {

class Rapidsnark {
public:
    /// The key must outlive it.
    Rapidsnark(const std::string& library, std::span<const uint8_t> zkey);

    /// The texts of proof.json and public.json, for a key with one public value.
    [[nodiscard]] std::pair<std::string, std::string> prove(std::span<const uint8_t> wtns) const;

private:
    template <class Function>
    Function* find(const char* name) const;

    std::string path_;
    void* library_;  ///< never closed, since its threads may live on
    std::shared_ptr<void> prover_;
};

}  // namespace secant::cli::bench
