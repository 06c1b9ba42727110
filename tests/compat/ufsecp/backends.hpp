// The tested devices, as libufsecp knows them.
#pragma once

#include <map>

#include "support/environment.hpp"

namespace secant::test {

inline uint32_t ufsecp_backend(const std::string& device) {
    const std::map<std::string, uint32_t> numbers{{"cuda", 1}, {"opencl", 2}, {"metal", 3}, {"hip", 4}, {"cpu", 16}};
    return numbers.at(device.substr(0, device.find(':')));
}

/// Tests take a back end's first device, and the CPU's two kinds of arithmetic are all one to this layer.
inline std::vector<std::string> first_devices() {
    std::vector<std::string> names = backends();
    std::erase_if(names, [](const std::string& name) {
        return name == "cpu-portable" || (name.find(':') != std::string::npos && !name.ends_with(":0"));
    });
    return names;
}

}  // namespace secant::test
