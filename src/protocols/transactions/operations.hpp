// Recovering the senders of Ethereum's transactions.
#pragma once

#include "protocols/secp256k1/columns.hpp"
#include "protocols/transactions/senders.kernels.hpp"
#include "secant/transactions.h"
// It needs the types of the kernel dialect.
#include "protocols/transactions/records.h"

namespace secant::transactions {

static_assert(offsetof(TransactionRecord, text_at) == 0);

bool pack_transaction(TransactionRecord& record, const runtime::Field& field);

inline constexpr runtime::Operation senders{
    .name = "recovery of senders",
    .flags = SECANT_BEFORE_HOMESTEAD,
    .inputs = {runtime::input<TransactionRecord>(
        "transactions", {},
        [](TransactionRecord& record, const runtime::Field& field) { return pack_transaction(record, field); })},
    .outputs = {runtime::output<&SenderRecord::hash>("hashes", {32}),
                runtime::output<&SenderRecord::sender>("senders", {20})},
    .gives_outputs_up_to = verdict_invalid,
    .layout = runtime::layout<TransactionRecord, SenderRecord>(sender_scratch_bytes, most_device_bytes),
    .launches = {{.module = &modules::transactions_senders,
                  .kernel = kernels::recover_senders.name,
                  .table = secp256k1::generator_table}},
    .known_answers = {
        {{"f85f0102825208941111111111111111111111111111111111111111038026a099df85c717554d3fe48d7186e2749768"
          "bca3e4eea9b1e100d13e68dd1fb6f899a07dd1ee984a56aaeff40a9aeb3e588901b6c6f5791b4245f3bc472fa383ac6268"},
         verdict_valid,
         {"e296202347d009aaaacc8a67fed859d6673fdad79b5b036ba73c44ea35430e9c",
          "0a3aa4404daedda7db270c6b0ae27425b0c63546"}},
        {{"c98080808080801b8080"}, verdict_invalid},
        {{"c0"}, verdict_malformed}}};

}  // namespace secant::transactions
