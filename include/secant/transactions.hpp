// Ethereum's transactions. transactions.h gives the formats and rules.
#pragma once

#include "secant/batch.hpp"
#include "secant/transactions.h"

namespace secant {

struct SenderOptions {
    bool before_homestead = false;  ///< SECANT_BEFORE_HOMESTEAD
};

[[nodiscard]] inline std::vector<Verdict> transaction_senders(const Context& context, const Column& transactions,
                                                              const Output& hashes, const Output& senders,
                                                              SenderOptions options = {}, const Monitor& monitor = {}) {
    const size_t n = transactions.size();
    return detail::run_batch(secant_transaction_senders, monitor, context.handle(), n,
                             transactions.of(n, "transactions"),
                             options.before_homestead ? unsigned{SECANT_BEFORE_HOMESTEAD} : 0U, hashes.of(n, "hashes"),
                             senders.of(n, "senders"));
}

}  // namespace secant
