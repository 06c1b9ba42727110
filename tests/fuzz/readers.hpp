// Each parser of the project, with what must hold for any input.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace secant::test {

using Examples = std::vector<std::string>;

struct Reader {
    std::string name;
    /// Whether the input was accepted. It throws only if something is wrong with the parser.
    bool (*accepts)(const std::string& input);
    Examples (*examples)();  ///< that it accepts
};

std::vector<Reader> file_readers();
std::vector<Reader> encoding_readers();
std::vector<Reader> groth16_readers();
std::vector<Reader> transaction_readers();

inline std::vector<Reader> all_readers() {
    std::vector<Reader> all = file_readers();
    for (const std::vector<Reader>& more : {encoding_readers(), groth16_readers(), transaction_readers()})
        all.insert(all.end(), more.begin(), more.end());
    return all;
}

struct BrokenProperty : std::exception {
    explicit BrokenProperty(const char* text) : property(text) {}
    [[nodiscard]] const char* what() const noexcept override { return property; }
    const char* property;
};

inline void insist(bool holds, const char* property) {
    if (!holds) throw BrokenProperty(property);
}

}  // namespace secant::test
