// The keys of one query.
#pragma once

#include <string_view>

#include "secant/bip352.hpp"

namespace secant::frigate {

class Wallet {
public:
    /// The keys are as SQL gives them: little-endian, and points as x and y. Throws an Error that names a bad argument,
    /// and quotes none.
    Wallet(std::string_view scan_key, std::string_view spend_key, std::span<const std::string_view> labels);

    [[nodiscard]] ScanKeys keys() const {
        return {scan_secret_.bytes, {spend_key_.data(), 1, spend_key_.size()}, {}, labels_};
    }
    /// Its time depends on neither key.
    [[nodiscard]] bool has_scan_key(std::string_view scan_key) const;

private:
    struct Secret {
        ~Secret();
        Bytes<32> bytes{};
    };

    Secret scan_secret_;  ///< big-endian
    Bytes<64> spend_key_{};
    std::vector<Bytes<64>> labels_;
};

}  // namespace secant::frigate
