// secant scan.
#include <fmt/format.h>

#include <chrono>
#include <cstring>
#include <numeric>
#include <sstream>

#include "cli/table.hpp"
#include "cli/wallet_file.hpp"
#include "common/console.hpp"
#include "common/hex.hpp"
#include "common/subcommand.hpp"
#include "secant/secant.hpp"

namespace secant::cli {
namespace {

using Blob = std::vector<uint8_t>;

/// Enough to fill a GPU.
constexpr size_t block_rows = 1 << 17, block_bytes = 64 << 20;
constexpr size_t most_explanations = 20;

/// Returns what is wrong with the row, or nothing.
std::string decode(const Row& row, Blob& tweak, Blob& outputs) {
    if (const std::string problem = parse_hex(row.cells[0], tweak); !problem.empty()) return "'tweak' " + problem;
    if (tweak.size() != 33 && tweak.size() != 64 && tweak.size() != 65)
        return fmt::format("'tweak' has {} bytes, not 33, 64 or 65", tweak.size());
    std::istringstream words(row.cells[1]);
    Blob key;
    for (std::string word; words >> word; outputs.insert(outputs.end(), key.begin(), key.end())) {
        const size_t number = outputs.size() / 32 + 1;
        if (const std::string problem = parse_hex(word, key); !problem.empty())
            return fmt::format("output {} {}", number, problem);
        if (key.size() != 32) return fmt::format("output {} has {} bytes, not 32", number, key.size());
        if (number > SECANT_BIP352_MAX_OUTPUTS) return fmt::format("it has more than {} outputs", number - 1);
    }
    return "";
}

/// A row that could not be read has an empty tweak, so it comes out malformed.
struct Rows {
    explicit Rows(Table& table) {
        try {
            for (size_t bytes = 0; rows.size() < block_rows && bytes < block_bytes; bytes += outputs.back().size()) {
                std::optional<Row> row = table.next();
                if (!row) break;
                tweaks.emplace_back();
                outputs.emplace_back();
                if (row->problem.empty()) row->problem = decode(*row, tweaks.back(), outputs.back());
                if (!row->problem.empty()) tweaks.back().clear();
                row->cells = {};
                rows.push_back(std::move(*row));
            }
        } catch (const InputError&) {
            error = std::current_exception();
        }
    }

    std::vector<Row> rows;
    std::vector<Blob> tweaks, outputs;
    std::exception_ptr error;  ///< that ended the reading, after these rows
};

size_t print_payments(std::deque<Payment> payments, const std::vector<Row>& rows) {
    for (Payment& payment : payments) explicit_bzero(payment.secret_offset, sizeof payment.secret_offset);
    std::ranges::sort(payments, {}, [](const Payment& payment) { return std::pair(payment.row, payment.output); });
    for (const Payment& payment : payments)
        fmt::print("{},{},{}\n", rows[payment.row].number, to_hex(payment.key),
                   payment.has_label != 0 ? std::to_string(payment.label) : "");
    return payments.size();
}

Exit scan(const DeviceChoice& choice, const std::string& file, const std::string& keys_file, uint32_t last_label) {
    const auto start = std::chrono::steady_clock::now();
    if (file == "-" && keys_file == "-") throw InputError("the keys and the table cannot both be standard input");
    const WalletFile keys(keys_file);
    std::vector<uint32_t> labels(last_label);
    std::iota(labels.begin(), labels.end(), 1);
    const Wallet wallet{std::span(keys.scan_secret.bytes).first<32>(), keys.spend_key, labels};
    Table table(file, {"tweak", "outputs"});
    const Context context = choice.open();
    Scanner scanner(context);
    try {
        (void)scanner.scan({wallet.scan_secret, wallet.spend_key});  // of no rows: it checks the keys
    } catch (const Error& error) {
        if (error.status() != SECANT_BAD_ARGUMENT) throw;
        throw InputError(keys.name + ": " + error.what());
    }
    fmt::print("row,output,label\n");

    ProgressBar bar;
    size_t done = 0, payments = 0, bad = 0;
    for (Rows read(table); !read.rows.empty() || read.error; read = Rows(table)) {
        scanner.truncate(0);
        const std::vector<Verdict> verdicts = scanner.append(read.tweaks, read.outputs);
        std::deque<Payment> found = scanner.scan(wallet);
        payments += print_payments(std::move(found), read.rows);
        for (size_t i = 0; i < verdicts.size(); ++i) {
            const Row& row = read.rows[i];
            if (verdicts[i] != Verdict::valid && ++bad <= most_explanations)
                fmt::print(stderr, "secant: {}: row {} is not scanned: {}\n", table.place(row.line), row.number,
                           row.problem.empty() ? "'tweak' is not a point of the curve" : row.problem);
        }
        if (read.error) std::rethrow_exception(read.error);
        done += verdicts.size();
        bar.show(table.progress(), fmt::format("{} rows", done));
    }
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    fmt::print(stderr, "payments: {}; rows scanned: {}; bad rows: {}{}; {:.2f} s on {}\n", payments, done - bad, bad,
               bad > most_explanations ? fmt::format(" (the first {} explained)", most_explanations) : "",
               elapsed.count(), context.device().id);
    return bad == 0 ? Exit::ok : Exit::bad_input;
}

struct Scan : Command {
    explicit Scan(Options& options) {
        options.text("--keys", keys, "A TOML file with scan_secret and spend_public, as strings in hex")
            .shown_as("FILE")
            .required();
        options.number("--labels", labels, 0, SECANT_BIP352_MAX_LABELS,
                       "Try the labels 0 to N; by default only 0, which is change");
        options.file(file, "CSV with the columns 'tweak' and 'outputs' (x-only keys, separated by spaces), in hex");
    }
    Exit run(const DeviceChoice& choice) override { return scan(choice, file, keys, labels); }
    std::string file, keys;
    uint32_t labels = 0;
};

const Subcommand subcommand("scan", "Find a wallet's BIP-352 silent payments; prints row,output,label",
                            "secant scan --keys wallet.toml --labels 10 transactions.csv", make<Scan>);

}  // namespace
}  // namespace secant::cli
