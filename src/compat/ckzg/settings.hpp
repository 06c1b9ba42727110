// What a loaded KZGSettings points to: a setup on the best device, which moves to the CPU if that device fails.
#pragma once

#include <mutex>

#include "compat/ckzg/include/ckzg.h"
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

private:
    struct Backend;

    std::shared_ptr<const Backend> open(const std::string& device) const;
    std::shared_ptr<const Backend> move_to_cpu(const std::string& from, const Error& cause) const;
    std::shared_ptr<const Backend> current();
    /// Only calls that failed too wait for the CPU's setup to load.
    std::shared_ptr<const Backend> replace(const std::shared_ptr<const Backend>& failed, const Error& cause);

    std::optional<KzgPoints> points_;
    uint64_t precompute_;
    bool automatic_;  ///< nobody asked for a device
    std::mutex mutex_, loading_;
    std::shared_ptr<const Backend> backend_;
};

/// The code for the exception that is being handled. Its message goes to standard error, unless it is C_KZG_BADARGS and
/// `quiet`.
C_KZG_RET code_of_exception(bool quiet = true) noexcept;

}  // namespace secant::ckzg
