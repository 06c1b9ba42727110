// rapidsnark's prover command.
#include "compat/rapidsnark/include/prover.h"

#include <array>
#include <cstring>
#include <iostream>

#include "compat/rapidsnark/commands/files.hpp"

using namespace secant::rapidsnark;

int main(int argc, char** argv) try {
    if (argc != 5) {
        std::cerr << "Usage: prover KEY.zkey WITNESS.wtns PROOF.json PUBLIC.json\n";
        return 1;
    }
    for (const int output : {3, 4})
        for (int other = 1; other < output; ++other)
            if (std::filesystem::weakly_canonical(argv[other]) == std::filesystem::weakly_canonical(argv[output]) &&
                !std::filesystem::is_character_file(argv[output]))
                throw std::runtime_error(std::string(argv[output]) + " is named twice");
    std::array<char, 1024> proof{}, message{};
    unsigned long long proof_size = proof.size(), public_size = 0;
    if (groth16_public_size_for_zkey_file(argv[1], &public_size, message.data(), message.size()) != PROVER_OK)
        throw std::runtime_error(message.data());
    std::string publics(public_size, '\0'), wtns = read_file(argv[2]);
    const int code = groth16_prover_zkey_file(argv[1], wtns.data(), wtns.size(), proof.data(), &proof_size,
                                              publics.data(), &public_size, message.data(), message.size());
    explicit_bzero(wtns.data(), wtns.size());
    if (code != PROVER_OK) throw std::runtime_error(message.data());
    write_file(argv[4], publics.c_str());
    write_file(argv[3], proof.data());
    return 0;
} catch (const std::exception& error) {
    std::cerr << "Error: " << error.what() << '\n';
    return 1;
}
