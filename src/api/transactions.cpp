#include "secant/transactions.h"

#include "api/context.hpp"
#include "protocols/transactions/operations.hpp"

secant_status secant_transaction_senders(secant_context* context, size_t count, secant_column transactions,
                                         unsigned flags, secant_output hashes, secant_output senders,
                                         secant_verdict* verdicts, const secant_monitor* monitor) {
    return secant::api::call(context, secant::transactions::senders, count, {transactions}, {hashes, senders}, flags,
                             verdicts, monitor);
}
