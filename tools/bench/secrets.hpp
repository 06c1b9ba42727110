// What the jobs with secret keys share. Their keys come from the seed, so none is really secret.
#pragma once

#include <random>

#include "bench/job.hpp"

namespace secant::cli::bench {

using Scalars = std::vector<Bytes<32>>;

/// Out of range with a probability of 2^−127.
Scalars random_scalars(std::mt19937_64& random, size_t count);
/// Modulo secp256k1's order.
Bytes<32> scalar_sum(const Bytes<32>& a, const Bytes<32>& b);
Bytes<32> scalar_product(const Bytes<32>& a, const Bytes<32>& b);

template <size_t Size>
std::vector<Bytes<Size>> keys_of(const Context& context, const Scalars& secrets) {
    std::vector<Bytes<Size>> keys(secrets.size());
    require_right(all_valid(public_keys(context, secrets, keys)), context.device().id);
    return keys;
}

/// Times a call that fills outputs of this size and finds every item valid. `right` judges the outputs.
template <size_t Size, class Call, class Right>
Timing time_outputs(const Trial& trial, Call call, Right right) {
    std::vector<Bytes<Size>> outputs(trial.size);
    return time_both_ways(
        trial, [&](const Monitor& monitor) { return call(Output(outputs), monitor); },
        [&](const std::vector<Verdict>& verdicts) {
            const bool all_right = all_valid(verdicts) && right(outputs);
            std::ranges::fill(outputs, Bytes<Size>{});
            return all_right;
        });
}

template <size_t Size, class Call>
Timing time_against(const Trial& trial, const std::vector<Bytes<Size>>& expected, Call call) {
    return time_outputs<Size>(trial, call, [&](const auto& outputs) { return outputs == expected; });
}

}  // namespace secant::cli::bench
