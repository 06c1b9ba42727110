// The system's random source, for weights that whoever made the input must not be able to predict.
#pragma once

#include <sys/random.h>
#include <unistd.h>

#include <algorithm>
#include <span>
#include <system_error>

namespace secant::runtime {

inline void fill_random(std::span<std::byte> bytes) {
    constexpr size_t most = 256;  // that one call gives
    for (size_t done = 0; done < bytes.size(); done += most)
        if (getentropy(bytes.data() + done, std::min(most, bytes.size() - done)) != 0)
            throw std::system_error(errno, std::generic_category(), "the system gives no random bytes");
}

}  // namespace secant::runtime
