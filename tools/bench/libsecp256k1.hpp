// The system's libsecp256k1, if there is one, to be timed beside us. It is opened at run time, and never linked.
#pragma once

#include "secant/secant.hpp"

namespace secant::cli::bench {

/// Each function does what ours does for one item, from the same bytes: parsing is included.
class Libsecp256k1 {
public:
    /// Null if it is not installed, or lacks the recovery or Schnorr module.
    static const Libsecp256k1* installed();

    [[nodiscard]] bool ecdsa_verify(const Bytes<32>& message, const Bytes<33>& key, const Bytes<64>& signature) const;
    [[nodiscard]] bool schnorr_verify(const Bytes<32>& message, const Bytes<32>& key, const Bytes<64>& signature) const;
    /// Zeros if there is none.
    [[nodiscard]] Bytes<33> recover(const Bytes<32>& message, const Bytes<64>& signature, int id) const;

private:
    explicit Libsecp256k1(void* library) : library_(library) {}

    template <class Result, class... Parameters>
    using Function = Result (*)(Parameters...);
    template <class Result, class... Parameters>
    void find(Function<Result, Parameters...>& function, const char* name);

    using In = const void*;
    void* library_;
    void* context_ = nullptr;
    bool complete_ = true;
    Function<void*, unsigned> create_{};
    Function<int, In, void*, In, size_t> parse_key_{};
    Function<int, In, void*, In> parse_xonly_{}, parse_signature_{}, normalize_{};
    Function<int, In, void*, In, int> parse_recoverable_{};
    Function<int, In, In, In, In> verify_ecdsa_{};
    Function<int, In, In, In, size_t, In> verify_schnorr_{};
    Function<int, In, void*, In, In> recover_{};
    Function<int, In, void*, size_t*, In, unsigned> serialize_key_{};
};

}  // namespace secant::cli::bench
