// The readers of Groth16's files.
#include "fuzz/readers.hpp"
#include "protocols/groth16/circuit.hpp"

namespace secant::test {
namespace {

struct Known {
    static const Known& get() {
        static const Known one;
        return one;
    }

    Random random{1};
    const Context cpu{"cpu"};
    const Circuit circuit{"bn254", 3, 1, 2, 6, random};
    const Blob zkey = circuit.zkey().bytes(), wtns = circuit.wtns().bytes();
    const Groth16Prover prover{cpu, zkey};
    const Groth16Verifier& verifier = prover.verifier();
    const Groth16Proof proof = prover.prove(prover.read_wtns(wtns));
    const std::string proof_text = verifier.proof_json(proof), public_text = verifier.public_json(proof);
};

template <bool (*Read)(const Known&, const std::string&)>
bool unless_refused(const std::string& input) try {
    return Read(Known::get(), input);
} catch (const Error& error) {
    insist(error.status() == SECANT_BAD_ARGUMENT || error.status() == SECANT_UNSATISFIED, "only the input is blamed");
    return false;
}

bool zkey(const Known& known, const std::string& input) {
    const Groth16Prover prover(known.cpu, bytes_of(input));
    insist(prover.verifier().verify(prover.prove(prover.read_wtns(known.wtns))) == Verdict::valid, "a proof is valid");
    return true;
}

bool wtns(const Known& known, const std::string& input) {
    insist(known.verifier.verify(known.prover.prove(known.prover.read_wtns(bytes_of(input)))) == Verdict::valid,
           "a proof is valid");
    return true;
}

bool key_json(const Known& known, const std::string& input) {
    const std::string written = Groth16Verifier(known.cpu, bytes_of(input)).key_json();
    insist(Groth16Verifier(known.cpu, bytes_of(written)).key_json() == written, "a key is read as it was written");
    return true;
}

bool judged(const Known& known, const Groth16Proof& read) {
    const bool is_valid = known.verifier.verify(read) == Verdict::valid;
    insist(is_valid == (read.points == known.proof.points && read.public_values == known.proof.public_values),
           "no other numbers are valid");
    return is_valid;
}

bool proof_json(const Known& known, const std::string& input) {
    return judged(known, known.verifier.from_json(input, known.public_text));
}
bool public_json(const Known& known, const std::string& input) {
    return judged(known, known.verifier.from_json(known.proof_text, input));
}

}  // namespace

std::vector<Reader> groth16_readers() {
    return {{"zkey", unless_refused<zkey>, [] { return Examples{text_of(Known::get().zkey)}; }},
            {"wtns", unless_refused<wtns>, [] { return Examples{text_of(Known::get().wtns)}; }},
            {"groth16_key", unless_refused<key_json>, [] { return Examples{Known::get().verifier.key_json()}; }},
            {"groth16_proof", unless_refused<proof_json>, [] { return Examples{Known::get().proof_text}; }},
            {"groth16_public", unless_refused<public_json>, [] { return Examples{Known::get().public_text}; }}};
}

}  // namespace secant::test
