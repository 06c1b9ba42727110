// libFuzzer's way in. SECANT_FUZZ names a reader, whose examples are saved in the folder that is the first argument.
#include <algorithm>
#include <fstream>

#include "fuzz/readers.hpp"

namespace {
secant::test::Reader chosen;
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    const char* name = std::getenv("SECANT_FUZZ");
    const std::vector<secant::test::Reader> readers = secant::test::all_readers();
    const auto found = std::ranges::find(readers, name == nullptr ? "" : name, &secant::test::Reader::name);
    if (found == readers.end() || *count < 2) {
        for (const secant::test::Reader& reader : readers) std::puts(reader.name.c_str());
        std::exit(name == nullptr ? 0 : 2);
    }
    chosen = *found;
    int number = 0;
    for (const std::string& example : chosen.examples())
        std::ofstream(std::string((*arguments)[1]) + "/example" + std::to_string(number++), std::ios::binary)
            << example;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    chosen.accepts({data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
