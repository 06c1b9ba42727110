// secant verify and secant recover.
#include "cli/checked_table.hpp"
#include "common/hex.hpp"
#include "common/subcommand.hpp"
#include "secant/secant.hpp"

namespace secant::cli {
namespace {

std::vector<Verdict> named(std::vector<Verdict> verdicts, std::vector<std::string>& printed) {
    std::ranges::transform(verdicts, printed.begin(), name_of);
    return verdicts;
}

Exit verify_ecdsa(const DeviceChoice& choice, const std::string& file, EcdsaOptions options) {
    const auto judge = [&](const Context& context, const Block& block, std::vector<std::string>& printed) {
        return named(ecdsa_verify(context, block[0], block[1], block[2], options), printed);
    };
    const std::vector<size_t> signature_sizes = options.der ? std::vector<size_t>{} : std::vector<size_t>{64};
    const std::string causes = "the key is not a point of the curve, or r or s is out of range";
    return check_table(choice, file,
                       {{{"message", {32}}, {"public key", {33, 65}}, {"signature", signature_sizes}},
                        "result",
                        options.der ? "the signature is not DER, " + causes : causes,
                        judge});
}

Exit verify_schnorr(const DeviceChoice& choice, const std::string& file) {
    const auto judge = [](const Context& context, const Block& block, std::vector<std::string>& printed) {
        return named(schnorr_verify(context, block[0], block[1], block[2]), printed);
    };
    return check_table(choice, file,
                       {{{"message", {}}, {"public key", {32}}, {"signature", {64}}},
                        "result",
                        "the key is not a point of the curve, or r or s is out of range",
                        judge});
}

Exit recover(const DeviceChoice& choice, const std::string& file, EcdsaOptions options) {
    const auto judge = [&](const Context& context, const Block& block, std::vector<std::string>& printed) {
        const size_t count = printed.size();
        std::vector<std::span<const uint8_t>> signatures(count), ids(count);
        for (size_t i = 0; i < count; ++i) {
            if (block[1][i].empty()) continue;
            signatures[i] = std::span(block[1][i]).first(64);
            ids[i] = std::span(block[1][i]).last(1);
        }
        std::vector<Bytes<33>> keys(count);
        std::vector<Bytes<20>> addresses(count);
        std::vector<Verdict> verdicts = ecdsa_recover(context, block[0], signatures, ids, keys, addresses, options);
        for (size_t i = 0; i < count; ++i)
            printed[i] = verdicts[i] == Verdict::valid ? to_hex(keys[i]) + "," + to_hex(addresses[i]) : ",";
        return verdicts;
    };
    return check_table(choice, file,
                       {{{"message", {32}}, {"signature", {65}}},
                        "public key,address",
                        "r or s is out of range, or v is not 0 to 3, 27 or 28",
                        judge});
}

struct Ecdsa : Command {
    explicit Ecdsa(Options& options) {
        options.file(file, "CSV with the columns 'message', 'public key' and 'signature', in hex");
        options.flag("--low-s", rules.low_s, "A signature with s > n/2 is invalid");
        options.flag("--der", rules.der, "Signatures are DER, parsed as laxly as Bitcoin Core does");
    }
    Exit run(const DeviceChoice& choice) override { return verify_ecdsa(choice, file, rules); }
    std::string file;
    EcdsaOptions rules;
};

struct Schnorr : Command {
    explicit Schnorr(Options& options) {
        options.file(file, "CSV with the columns 'message', 'public key' and 'signature', in hex");
    }
    Exit run(const DeviceChoice& choice) override { return verify_schnorr(choice, file); }
    std::string file;
};

struct Recover : Command {
    explicit Recover(Options& options) {
        options.file(file,
                     "CSV with the columns 'message' and 'signature' (r, s and v; v is 0 to 3, 27 or 28), in hex");
        options.flag("--low-s", rules.low_s, "A signature with s > n/2 is invalid");
    }
    Exit run(const DeviceChoice& choice) override { return recover(choice, file, rules); }
    std::string file;
    EcdsaOptions rules;
};

const Subcommand group("verify", "Verify secp256k1 signatures; prints row,result",
                       "secant verify ecdsa signatures.csv");
const Subcommand ecdsa("verify ecdsa", "ECDSA: 32-byte messages, keys of 33 or 65 bytes, r and s in 64 bytes",
                       "secant verify ecdsa --der signatures.csv", make<Ecdsa>);
const Subcommand schnorr("verify schnorr", "BIP-340: messages of any length, 32-byte keys, 64-byte signatures",
                         "secant verify schnorr signatures.csv", make<Schnorr>);
const Subcommand recovery("recover", "Recover keys from ECDSA signatures; prints row,public key,address",
                          "secant recover transactions.csv", make<Recover>);

}  // namespace
}  // namespace secant::cli
