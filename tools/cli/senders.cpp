// secant senders.
#include "cli/checked_table.hpp"
#include "cli/table/cells.hpp"
#include "common/hex.hpp"
#include "common/subcommand.hpp"
#include "secant/transactions.hpp"

namespace secant::cli {
namespace {

/// Of one core of an EPYC.
constexpr double row_seconds = 50e-6;

struct Senders : Command {
    explicit Senders(Options& options) {
        options.file(file, "CSV with the column 'transaction': raw, in hex, as a block has it");
        options.flag(
            "--before-homestead", rules.before_homestead,
            "A legacy transaction without EIP-155 may have s > n/2, as in the mainnet's first 1,150,000 blocks");
    }

    Exit run(const DeviceChoice& choice) override {
        const auto decode = [](Cells cells, Fields& fields) {
            return decode_bytes("transaction", cells[0], {}, fields);
        };
        const auto judge = [this](const Context& context, const Batch& batch) {
            std::vector<Bytes<32>> hashes(batch.rows);
            std::vector<Bytes<20>> senders(batch.rows);
            Judgement judgement{transaction_senders(context, batch.column(0), hashes, senders, rules)};
            judgement.print = [hashes = std::move(hashes), senders = std::move(senders)](size_t row, Verdict verdict,
                                                                                         std::string& line) {
                if (verdict != Verdict::malformed) append_hex(line, hashes[row]);
                line += ',';
                if (verdict == Verdict::valid) append_hex(line, senders[row]);
            };
            return judgement;
        };
        Table table(file, {{.needed = {"transaction"}}, {.needed = {"raw"}}});
        return check_table(
            choice, table,
            {{1, decode},
             row_seconds,
             "hash,address",
             "it is not a legacy transaction or one of the types 1 to 4, in strict RLP and without blobs",
             judge});
    }

    std::string file;
    SenderOptions rules;
};

const Subcommand subcommand("senders", "Recover the senders of Ethereum's transactions; prints row,hash,address",
                            "secant senders transactions.csv", make<Senders>);

}  // namespace
}  // namespace secant::cli
