#include "runtime/random.hpp"

#include <sys/random.h>
#include <unistd.h>

#include <algorithm>
#include <system_error>

#include "device/threads.hpp"

namespace secant::runtime {

void fill_random(std::span<std::byte> bytes) {
    // One call gives 256 bytes, and 64 calls take as long as waking a thread.
    constexpr size_t most = 256, task_bytes = 64 * most;
    device::parallel_chunks(bytes.size(), task_bytes, [&](size_t first, size_t size) {
        for (size_t done = 0; done < size; done += most)
            if (getentropy(bytes.data() + first + done, std::min(most, size - done)) != 0)
                throw std::system_error(errno, std::generic_category(), "the system gives no random bytes");
    });
}

}  // namespace secant::runtime
