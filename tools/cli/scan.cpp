// secant scan.
#include <fmt/format.h>

#include <cstring>
#include <numeric>

#include "cli/about.hpp"
#include "cli/checked_table.hpp"
#include "cli/table/cells.hpp"
#include "cli/wallet_file.hpp"
#include "common/hex.hpp"
#include "common/subcommand.hpp"
#include "common/timeline.hpp"
#include "secant/secant.hpp"

namespace secant::cli {
namespace {

/// Of one core of a Xeon: for a row, and for each of its labels.
constexpr double row_seconds = 50e-6, label_seconds = 0.5e-6;
constexpr size_t key_bytes = 32, prefix_bytes = 8;

enum Field { tweak_field, outputs_field, size_field, txid_field, field_count };

/// To the outputs, joined, and the size of each.
std::string decode_outputs(std::string_view cell, Fields& fields) {
    size_t size = key_bytes, number = 1;
    for (std::string_view word; !(word = take_word(cell)).empty(); ++number) {
        const size_t before = fields.bytes.size();
        if (const std::string problem = parse_hex(word, fields.bytes); !problem.empty())
            return fmt::format("output {} {}", number, problem);
        const size_t found = fields.bytes.size() - before;
        if (number == 1 && found == prefix_bytes) size = found;
        if (found != size)
            return fmt::format("output {} has {} bytes, not {}{}", number, found, size, number == 1 ? " or 8" : "");
        if (number > SECANT_BIP352_MAX_OUTPUTS) return fmt::format("it has more than {} outputs", number - 1);
    }
    fields.end_field();
    fields.add(1)[0] = static_cast<uint8_t>(size);
    return "";
}

std::string decode(Cells cells, Fields& fields) {
    if (std::string problem = decode_bytes("tweak", cells[0], {33, 64, 65}, fields); !problem.empty()) return problem;
    if (std::string problem = decode_outputs(cells[1], fields); !problem.empty()) return problem;
    std::ranges::copy(cells[2], fields.add(cells[2].size()).begin());
    return "";
}

/// A payment, or a candidate for one.
struct Match {
    size_t row, output;
    std::vector<uint8_t> key;  ///< as much of it as the table has
    std::optional<uint32_t> label;
};

/// For the rows whose outputs have one size.
class SizedScanner {
public:
    SizedScanner(const Context& context, size_t output_size) : scanner_(context, output_size), size_(output_size) {}

    /// Of no rows.
    void check_keys(const Wallet& wallet) const { (void)scanner_.scan({wallet.scan_secret, wallet.spend_key}); }

    /// Sets the verdicts of its rows, and adds their matches.
    void scan(const Wallet& wallet, const Batch& batch, std::span<Verdict> verdicts, std::vector<Match>& matches) {
        std::vector<size_t> rows;
        std::vector<std::span<const uint8_t>> tweaks, outputs;
        size_t first = 0;
        for (const Chunk& chunk : batch.chunks) {
            for (size_t i = 0; i < chunk.size(); ++i) {
                if (const auto size = chunk.field(i, size_field); size.empty() || size[0] != size_) continue;
                rows.push_back(first + i);
                tweaks.push_back(chunk.field(i, tweak_field));
                outputs.push_back(chunk.field(i, outputs_field));
            }
            first += chunk.size();
        }
        if (rows.empty()) return;
        scanner_.truncate(0);
        const std::vector<Verdict> own = append(tweaks, outputs);
        for (size_t i = 0; i < rows.size(); ++i) verdicts[rows[i]] = own[i];

        std::deque<Payment> payments = scanner_.scan(wallet);
        for (Payment& payment : payments) explicit_bzero(payment.secret_offset, sizeof payment.secret_offset);
        for (const Payment& payment : payments)
            matches.push_back({rows[payment.row], payment.output, std::vector(payment.key, payment.key + size_),
                               payment.has_label != 0 ? std::optional(payment.label) : std::nullopt});
    }

private:
    /// Whole keys, or their prefixes.
    std::vector<Verdict> append(const Column& tweaks, const Column& outputs) {
        return size_ == 8 ? scanner_.append_prefixes(tweaks, outputs) : scanner_.append(tweaks, outputs);
    }

    Scanner scanner_;
    size_t size_;
};

void print_matches(std::vector<Match>& matches, const Batch& batch, bool has_txid) {
    std::ranges::stable_sort(matches, {}, [](const Match& match) { return std::pair(match.row, match.output); });
    std::string text;
    for (const Match& match : matches) {
        const auto [chunk, row] = batch.find(match.row);
        text += fmt::format("{},{},{}", chunk.first_number + row, to_hex(match.key),
                            match.label ? std::to_string(*match.label) : "");
        const std::span<const uint8_t> txid = chunk.field(row, txid_field);
        if (has_txid) append_text_cell(text += ',', std::string(txid.begin(), txid.end()));
        text += '\n';
    }
    if (!text.empty()) print_results(text);
}

Exit scan(const DeviceChoice& choice, const std::string& file, const std::string& keys_file, uint32_t last_label) {
    const WalletFile keys(keys_file);
    std::vector<uint32_t> labels(last_label);
    std::iota(labels.begin(), labels.end(), 1);
    const Wallet wallet{std::span(keys.scan_secret.bytes).first<32>(), keys.spend_key, labels};
    Table table(file, {{.needed = {"tweak", "outputs"}, .optional = {"txid"}}});
    const bool has_txid = table.header().positions.back() != Header::absent;
    table.start({field_count, decode});
    const Device device = table.open_device(choice, row_seconds + last_label * label_seconds);
    SizedScanner whole(device.context, key_bytes), prefixes(device.context, prefix_bytes);
    about(keys.name, [&] { whole.check_keys(wallet); });
    print_results(has_txid ? "row,output,label,txid\n" : "row,output,label\n");

    BadRows bad(table, "is not scanned", "'tweak' is not a point of the curve");
    size_t rows = 0, payments = 0, candidates = 0;
    while (const std::optional<Batch> batch = table.next()) {
        std::vector<Verdict> verdicts(batch->rows, Verdict::malformed);
        std::vector<Match> matches;
        whole.scan(wallet, *batch, verdicts, matches);
        const size_t confirmed = matches.size();
        prefixes.scan(wallet, *batch, verdicts, matches);
        print_matches(matches, *batch, has_txid);
        bad.add(*batch, verdicts);
        rows += batch->rows;
        payments += confirmed;
        candidates += matches.size() - confirmed;
    }
    if (candidates != 0)
        note(
            "an output of 8 bytes is only a candidate: scan its transaction's whole outputs to confirm it, and to find "
            "further payments there");
    summarize(fmt::format("payments: {}; {}rows scanned: {}; bad rows: {}{}; {:.2f} s on {}", payments,
                          candidates == 0 ? "" : fmt::format("candidates: {}; ", candidates), rows - bad.count,
                          bad.count, bad.remark(), elapsed_seconds(), device.description));
    return bad.count == 0 ? Exit::ok : Exit::bad_input;
}

struct Scan : Command {
    explicit Scan(Options& options) {
        options.text("--keys", keys, "A TOML file with scan_secret and spend_public, as strings in hex")
            .shown_as("FILE")
            .required();
        options.number("--labels", labels, 0, SECANT_BIP352_MAX_LABELS,
                       "Try the labels 0 to N; by default only 0, which is change");
        options.file(file,
                     "CSV with the columns 'tweak' and 'outputs' (x-only keys or their first 8 bytes, separated by "
                     "spaces), in hex. A column 'txid' is passed through");
    }

    Exit run(const DeviceChoice& choice) override {
        if (file == "-" && keys == "-") throw InputError("the keys and the table cannot both be standard input");
        return scan(choice, file, keys, labels);
    }

    std::string file, keys;
    uint32_t labels = 0;
};

const Subcommand subcommand("scan", "Find a wallet's BIP-352 silent payments; prints row,output,label",
                            "secant scan --keys wallet.toml --labels 10 transactions.csv", make<Scan>);

}  // namespace
}  // namespace secant::cli
