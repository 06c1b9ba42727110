#include "cli/wallet_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/algorithm/string/trim.hpp>
#include <cstring>

#include "cli/table/header.hpp"
#include "common/exit_status.hpp"
#include "common/hex.hpp"
#include "common/input_file.hpp"
#include "text/toml.hpp"

namespace secant::cli {
namespace {

constexpr size_t most_bytes = 64 << 10;

void read_text(const std::string& path, std::vector<uint8_t>& text) {
    // A user who gives the secret in place of a path must not see it printed.
    InputFile file(path, "the file of --keys cannot be opened");
    text.resize(most_bytes + 1);
    text.resize(file.read({reinterpret_cast<char*>(text.data()), text.size()}));
    if (text.size() > most_bytes) file.refuse("a file of keys may have at most 64 KiB");
}

/// A setting that is passed over could hide payments. Its name is not quoted, since it could be a misplaced secret.
void refuse_unknown_keys(const toml::table& table, const std::string& name) {
    for (const auto& [key, value] : table)
        if (const std::string letters = normalized(key.str()); letters != "scansecret" && letters != "spendpublic")
            throw InputError(fmt::format(
                "{}:{}: this key is unknown. The file has only scan_secret and spend_public; for labels, pass --labels",
                name, key.source().begin.line));
}

struct SecretTable {
    explicit SecretTable(std::span<char> text) : values(text::parse_toml(text)) {}
    SecretTable(const SecretTable&) = delete;
    SecretTable& operator=(const SecretTable&) = delete;
    ~SecretTable() {
        for (auto&& [key, value] : values)
            if (auto* text = value.as_string()) explicit_bzero(text->get().data(), text->get().size());
    }

    toml::table values;
};

void take_hex(const toml::table& table, const std::string& name, const std::string& key,
              std::initializer_list<size_t> sizes, std::vector<uint8_t>& bytes) {
    const toml::node* node = nullptr;
    for (auto&& [spelling, value] : table) {
        if (normalized(spelling.str()) != normalized(key)) continue;
        if (node != nullptr) throw InputError(fmt::format("{}: '{}' is given twice", name, key));
        node = &value;
    }
    if (node == nullptr) throw InputError(fmt::format("{}: there is no '{}'", name, key));
    std::string problem = "must be a string in quotes";
    if (node->is_string())
        problem = parse_hex(boost::algorithm::trim_copy(std::string_view(node->as_string()->get())), bytes);
    if (problem.empty() && std::ranges::count(sizes, bytes.size()) == 0)
        problem = fmt::format("has {} bytes, not {}", bytes.size(), fmt::join(sizes, " or "));
    if (!problem.empty())
        throw InputError(fmt::format("{}:{}: '{}' {}", name, node->source().begin.line, key, problem));
}

}  // namespace

SecretBytes::~SecretBytes() {
    if (!bytes.empty()) explicit_bzero(bytes.data(), bytes.size());
}

WalletFile::WalletFile(const std::string& path) : name(path == "-" ? "standard input" : path) {
    SecretBytes content;
    read_text(path, content.bytes);
    try {
        const SecretTable table({reinterpret_cast<char*>(content.bytes.data()), content.bytes.size()});
        refuse_unknown_keys(table.values, name);
        take_hex(table.values, name, "scan_secret", {32}, scan_secret.bytes);
        take_hex(table.values, name, "spend_public", {33, 65}, spend_key);
    } catch (const toml::parse_error& error) {  // its own message may quote the secret
        throw InputError(
            fmt::format("{}:{}: this is not TOML in UTF-8, with lines such as scan_secret = \"hex digits\"", name,
                        error.source().begin.line));
    }
}

}  // namespace secant::cli
