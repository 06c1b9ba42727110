// The file of a wallet's keys that `secant scan` reads.
#pragma once

#include <string>
#include <vector>

#include "secant/batch.hpp"

namespace secant::cli {

/// Bytes that are wiped when they are freed. They must not be made to grow.
struct SecretBytes {
    SecretBytes() = default;
    SecretBytes(const SecretBytes&) = delete;
    SecretBytes& operator=(const SecretBytes&) = delete;
    ~SecretBytes();

    std::vector<uint8_t> bytes;
};

struct WalletFile {
    /// "-" is standard input. Throws InputError, whose message never quotes the file.
    explicit WalletFile(const std::string& path);

    std::string name;
    SecretBytes scan_secret;  ///< 32
    std::vector<uint8_t> spend_key;
};

}  // namespace secant::cli
