// Every secret operation behind one signature, for the checks that must cover them all.
#pragma once

#include "secant/secant.hpp"

namespace secant::test {

using Secrets = std::vector<Bytes<32>>;

struct SecretOperation {
    const char* name;
    /// Does an item for each secret, and returns what they gave. A wallet's operations take the first secret.
    std::function<std::vector<uint8_t>(const Secrets&)> run;
    /// The library itself makes the results public, to verify them.
    bool publishes = false;
};

/// For `count` secrets. The context must outlive them.
std::vector<SecretOperation> secret_operations(const Context& context, size_t count);

/// A leak that each check must catch: the secret goes through the multiplication for public scalars, which looks up its
/// digits and skips those that are zero, and nothing is wiped.
SecretOperation planted_leak(const Context& context, size_t count);

}  // namespace secant::test
