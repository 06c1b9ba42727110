// secant verify ecdsa, schnorr and bls.
#include <fmt/format.h>

#include "cli/checked_table.hpp"
#include "cli/ecdsa_forms.hpp"
#include "cli/table/cells.hpp"
#include "common/hex.hpp"
#include "common/subcommand.hpp"
#include "secant/bls.hpp"
#include "secant/secp256k1.hpp"

namespace secant::cli {
namespace {

/// Of one core of an EPYC.
constexpr double row_seconds = 40e-6, bls_row_seconds = 900e-6;
constexpr const char* file_content = "CSV with the columns 'message', 'public key' and 'signature', in hex";
constexpr const char* out_of_range = "the key is not a point of the curve, or r or s is out of range";

Columns columns() { return {{"message", "public key", "signature"}}; }

std::string decode_ecdsa(Cells cells, bool der, Fields& fields) {
    if (std::string problem = decode_bytes("message", cells[0], {32}, fields); !problem.empty()) return problem;
    if (std::string problem = decode_key(cells[1], fields); !problem.empty()) return problem;
    return decode_signature(cells[2], der, fields);
}

std::string decode_schnorr(Cells cells, Fields& fields) {
    if (std::string problem = decode_bytes("message", cells[0], {}, fields); !problem.empty()) return problem;
    if (std::string problem = decode_bytes("public key", cells[1], {32}, fields); !problem.empty()) return problem;
    return decode_bytes("signature", cells[2], {64}, fields);
}

std::string decode_bls(Cells cells, Fields& fields) {
    if (std::string problem = decode_bytes("message", cells[0], {}, fields); !problem.empty()) return problem;
    size_t number = 1;
    for (std::string_view rest = cells[1], word; !(word = take_word(rest)).empty(); ++number) {
        if (number > SECANT_BLS_MOST_KEYS) return fmt::format("it has more than {} keys", number - 1);
        const size_t before = fields.bytes.size();
        if (const std::string problem = parse_hex(word, fields.bytes); !problem.empty())
            return fmt::format("public key {} {}", number, problem);
        if (const size_t size = fields.bytes.size() - before; size != SECANT_BLS_KEY_BYTES)
            return fmt::format("public key {} has {} bytes, not 48", number, size);
    }
    fields.end_field();
    return decode_bytes("signature", cells[2], {SECANT_BLS_SIGNATURE_BYTES}, fields);
}

struct Ecdsa : Command {
    explicit Ecdsa(Options& options) {
        options.file(file, file_content);
        options.flag("--low-s", rules.low_s, "A signature with s > n/2 is invalid");
        options.flag("--der", rules.der, "Signatures are DER, parsed as laxly as Bitcoin Core does");
    }

    Exit run(const DeviceChoice& choice) override {
        const auto decode = [this](Cells cells, Fields& fields) { return decode_ecdsa(cells, rules.der, fields); };
        const auto judge = [this](const Context& context, const Batch& batch) {
            return Judgement{ecdsa_verify(context, batch.column(0), batch.column(1), batch.column(2), rules)};
        };
        const std::string malformed = std::string(rules.der ? "the signature is not DER, " : "") + out_of_range;
        Table table(file, {columns()});
        return check_table(choice, table, {{3, decode}, row_seconds, "result", malformed, judge});
    }

    std::string file;
    EcdsaOptions rules;
};

struct Schnorr : Command {
    explicit Schnorr(Options& options) { options.file(file, file_content); }

    Exit run(const DeviceChoice& choice) override {
        const auto judge = [](const Context& context, const Batch& batch) {
            return Judgement{schnorr_verify(context, batch.column(0), batch.column(1), batch.column(2))};
        };
        Table table(file, {columns()});
        return check_table(choice, table, {{3, decode_schnorr}, row_seconds, "result", out_of_range, judge});
    }

    std::string file;
};

struct Bls : Command {
    explicit Bls(Options& options) {
        options.file(file, fmt::format("{}. Several keys, with spaces between them, are added", file_content));
        options.flag("--allow-no-keys", rules.allow_no_keys,
                     "A row without keys is valid if its signature is infinity, as for a sync aggregate");
    }

    Exit run(const DeviceChoice& choice) override {
        const auto judge = [this](const Context& context, const Batch& batch) {
            return Judgement{bls_verify(context, batch.column(0), batch.column(1), batch.column(2), rules)};
        };
        Table table(file, {columns()});
        return check_table(choice, table,
                           {{3, decode_bls},
                            bls_row_seconds,
                            "result",
                            "a key or the signature is not a compressed point of its curve",
                            judge});
    }

    std::string file;
    BlsOptions rules;
};

const Subcommand group("verify", "Verify signatures; prints row,result", "secant verify ecdsa signatures.csv");
const Subcommand ecdsa("verify ecdsa", "ECDSA: 32-byte messages, keys of 33, 64 or 65 bytes, r and s in 64 bytes",
                       "secant verify ecdsa --der signatures.csv", make<Ecdsa>);
const Subcommand schnorr("verify schnorr", "BIP-340: messages of any length, 32-byte keys, 64-byte signatures",
                         "secant verify schnorr signatures.csv", make<Schnorr>);
const Subcommand bls("verify bls", "Ethereum's BLS: messages of any length, 48-byte keys, 96-byte signatures",
                     "secant verify bls deposits.csv", make<Bls>);

}  // namespace
}  // namespace secant::cli
