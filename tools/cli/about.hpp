// The library knows no path of what it is given in memory, so its refusals get one here.
#pragma once

#include <string>

#include "common/exit_status.hpp"
#include "secant/secant.hpp"

namespace secant::cli {

template <class Work>
auto about(const std::string& name, Work work) try {
    return work();
} catch (const Error& error) {
    if (error.status() != SECANT_BAD_ARGUMENT) throw;
    throw InputError(name + ": " + error.what());
}

}  // namespace secant::cli
