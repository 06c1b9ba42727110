// secant recover.
#include "cli/checked_table.hpp"
#include "cli/ecdsa_forms.hpp"
#include "cli/table/cells.hpp"
#include "common/hex.hpp"
#include "common/subcommand.hpp"
#include "secant/secp256k1.hpp"

namespace secant::cli {
namespace {

/// Of one core of an EPYC.
constexpr double row_seconds = 45e-6;

/// A signature with its header first may also be one with its v last, and then gives another key. No row can tell, but
/// a table can: only one r in 32 begins as the usual headers do, with 27 to 34.
class HeaderWatch {
public:
    void see(std::span<const std::span<const uint8_t>> signatures) {
        for (const std::span<const uint8_t> signature : signatures)
            if (!signature.empty()) ++(signature[0] >= 27 && signature[0] <= 34 ? like_headers_ : others_);
    }

    void report() const {
        if (like_headers_ > 1 && others_ == 0)
            note(
                "every signature begins with a byte from 27 to 34. If that is a header, as in Bitcoin's messages, "
                "these keys are wrong: pass --header-first");
    }

private:
    size_t like_headers_ = 0, others_ = 0;
};

struct Recover : Command {
    explicit Recover(Options& options) {
        options.file(file,
                     "CSV with the columns 'message' and 'signature' (r, s and v), in hex; or 'message', and 'r', 's' "
                     "and 'v' as integers. v is 0 to 3, 27, 28, or 35 or more as in EIP-155");
        options.flag("--low-s", rules.low_s, "A signature with s > n/2 is invalid");
        options.flag("--compact", compact, "Signatures have 64 bytes, with v in the top bit of s, as in EIP-2098");
        options.flag("--header-first", header_first, "Signatures begin with a byte for v, as Bitcoin's messages do")
            .excludes("--compact");
    }

    Exit run(const DeviceChoice& choice) override {
        Recoverable form = compact        ? Recoverable::compact
                           : header_first ? Recoverable::header_first
                                          : Recoverable::v_last;
        std::vector<Columns> forms{{.needed = {"message", "signature"}}};
        if (form == Recoverable::v_last) forms.push_back({.needed = {"message", "r", "s", "v"}});
        Table table(file, forms);
        if (table.header().form == 1) form = Recoverable::columns;

        const auto decode = [form](Cells cells, Fields& fields) {
            const std::string problem = decode_bytes("message", cells[0], {32}, fields);
            return problem.empty() ? decode_recoverable(cells.subspan(1), form, fields) : problem;
        };
        HeaderWatch watch;
        const auto judge = [&](const Context& context, const Batch& batch) {
            const auto signatures = batch.column(1);
            if (form == Recoverable::v_last) watch.see(signatures);
            std::vector<Bytes<33>> keys(batch.rows);
            std::vector<Bytes<20>> addresses(batch.rows);
            Judgement judgement{
                ecdsa_recover(context, batch.column(0), signatures, batch.column(2), keys, addresses, rules)};
            judgement.print = [keys = std::move(keys), addresses = std::move(addresses)](size_t row, Verdict verdict,
                                                                                         std::string& line) {
                if (verdict == Verdict::valid) append_hex(line, keys[row]);
                line += ',';
                if (verdict == Verdict::valid) append_hex(line, addresses[row]);
            };
            return judgement;
        };
        return check_table(
            choice, table,
            {{3, decode}, row_seconds, "public key,address", "r or s is out of range", judge, [&] { watch.report(); }});
    }

    std::string file;
    EcdsaOptions rules;
    bool compact = false, header_first = false;
};

const Subcommand subcommand("recover", "Recover keys from ECDSA signatures; prints row,public key,address",
                            "secant recover transactions.csv", make<Recover>);

}  // namespace
}  // namespace secant::cli
