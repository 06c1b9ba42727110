// Any library with rapidsnark's interface, as a peer.
#pragma once

#include <memory>
#include <span>

#include "bench/peer_library.hpp"

namespace secant::cli::bench {

class Rapidsnark : PeerLibrary {
public:
    /// The key must outlive it.
    Rapidsnark(const std::string& library, std::span<const uint8_t> zkey);

    /// The texts of proof.json and public.json, for a key with one public value.
    [[nodiscard]] std::pair<std::string, std::string> prove(std::span<const uint8_t> wtns) const;

private:
    std::shared_ptr<void> prover_;
};

}  // namespace secant::cli::bench
