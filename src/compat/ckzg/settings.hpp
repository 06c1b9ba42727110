// A loaded setup on the best device, which moves to the CPU if that device fails.
#pragma once

#include "compat/ckzg/include/ckzg.h"
#include "compat/fallback.hpp"
#include "secant/kzg.hpp"

namespace secant::ckzg {

/// Safe to use from many threads.
class Settings {
public:
    using Work = std::function<std::vector<Verdict>(const Kzg&)>;

    /// Without points, the mainnet's.
    Settings(std::optional<KzgPoints> points, uint64_t precompute);

    /// The worst verdict of `work`, which may be run twice.
    Verdict run(const Work& work);
    std::string device() { return kzg_.device(); }
    bool has_failed() const { return kzg_.has_failed(); }

    /// On a CPU the table is the size of c-kzg's, within 12 MiB, where it still costs little, and 96 MiB, beyond which
    /// it gains little.
    static uint64_t effective(uint64_t precompute) { return std::clamp<uint64_t>(precompute, 5, 8); }

private:
    compat::WithFallback<Kzg> kzg_;
};

/// The code for the exception that is being handled. Its message goes to standard error, unless it is C_KZG_BADARGS and
/// `quiet`.
C_KZG_RET code_of_exception(bool quiet = true) noexcept;

}  // namespace secant::ckzg
