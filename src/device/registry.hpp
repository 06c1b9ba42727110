// Finding and choosing devices.
#pragma once

#include <vector>

#include "device/device.hpp"

namespace secant::device {

/// The devices of every back end, best first. A back end without any appears as one candidate with the problem.
std::vector<Candidate> list_devices();

/// Why the back end of a device such as "hip:0" runs only when it is named; empty if it is not one of those.
std::string_view caution(std::string_view id);

struct Choice {
    Candidate candidate;
    std::string reason;
};

/// `selector` is a back end's name, with or without ":INDEX", or "gpu" for the best GPU. What is missing is an error.
/// Touches only the drivers that it must.
Choice choose_device(std::string_view selector);

/// Also takes several with commas between, or "gpus" for all that the best GPU's back end has. If `selector` is empty,
/// SECANT_DEVICE decides, and failing that the first GPU without a caution is taken, or the CPU.
std::vector<Choice> choose_devices(std::string_view selector);

}  // namespace secant::device
