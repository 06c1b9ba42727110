// rapidsnark's verifier command.
#include "compat/rapidsnark/include/verifier.h"

#include <array>
#include <iostream>

#include "compat/rapidsnark/commands/files.hpp"

using namespace secant::rapidsnark;

int main(int argc, char** argv) try {
    if (argc != 4) {
        std::cerr << "Usage: verifier KEY.json PUBLIC.json PROOF.json\n";
        return 1;
    }
    std::array<char, 1024> message{};
    const int code = groth16_verify(read_file(argv[3]).c_str(), read_file(argv[2]).c_str(), read_file(argv[1]).c_str(),
                                    message.data(), message.size());
    if (code == VERIFIER_ERROR) throw std::runtime_error(message.data());
    std::cerr << (code == VERIFIER_VALID_PROOF ? "Result: Valid proof\n" : "Result: Invalid proof\n");
    return code == VERIFIER_VALID_PROOF ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "Error: " << error.what() << '\n';
    return 1;
}
