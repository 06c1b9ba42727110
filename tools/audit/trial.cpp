#include "audit/trial.hpp"

#include "secant/hash.hpp"

namespace secant::cli::audit {
namespace {

/// Empty if there is none.
std::string difference(const Blob& result, const Blob& expected) {
    if (result == expected) return "";
    if (result == refused()) return std::string("the call was refused: ") + secant_last_error();
    if (expected == refused()) return "the call was not refused";
    const auto at = std::ranges::mismatch(result, expected).in1 - result.begin();
    return "byte " + std::to_string(at) + " of " + std::to_string(expected.size()) + " is wrong";
}

}  // namespace

Blob result_of(const Work& work, const Context& context, const Operands& operands) {
    try {
        return work(context, operands);
    } catch (const Error& error) {
        if (error.status() != SECANT_BAD_ARGUMENT) throw;
        return refused();
    }
}

Trial::Trial(const Context& on, const Context& reference, const std::string& curve_name, Group which, size_t batch,
             uint64_t seed, Findings& findings)
    : device(on),
      cpu(reference),
      name(curve_name),
      group(Curve(curve_name), which),
      fp(group.curve.p()),
      fr(group.curve.r()),
      size(batch),
      random(seed),
      findings_(findings) {
    device.keep_on_device();
}

void Trial::known(const Work& work, const Operands& operands, const Blob& expected) {
    check("a known answer", findings_.known, work, operands, expected);
}

void Trial::negative(const Work& work, const Operands& operands, const Blob& expected) {
    check("a negative case", findings_.negative, work, operands, expected);
}

void Trial::compare(const Work& work, const Operands& operands) {
    check("against the CPU", findings_.compared, work, operands, work(cpu, operands));
}

void Trial::check(const char* kind, size_t& passed, const Work& work, Operands operands, const Blob& expected) {
    const std::string where =
        name + (group.group == Group::g2 ? " G2" : "") + ", check " + std::to_string(++checks_) + ", " + kind + ": ";
    const Blob result = result_of(work, device, operands);
    for (const uint8_t byte : result) findings_.digest = (findings_.digest ^ byte) * 0x100000001b3;
    if (const std::string problem = difference(result, expected); !problem.empty())
        return findings_.failures.push_back(where + problem);
    ++passed;

    operands.at(0).at(0) ^= 1;
    if (difference(result_of(work, device, operands), expected).empty())
        return findings_.failures.push_back(where + "a planted fault went unnoticed");
    ++findings_.caught;
}

Work digested(const Trial& trial, const Work& work) {
    return [&trial, work](const Context& context, const Operands& in) {
        const Blob whole = work(context, in);
        Blob digest;
        hash_all(trial.cpu, Hash::sha256, column(whole, whole.size()), output(digest, 1, 32));
        return digest;
    };
}

}  // namespace secant::cli::audit
