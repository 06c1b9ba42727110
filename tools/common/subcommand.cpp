#include "common/subcommand.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <utility>

namespace secant::cli {
namespace {

const Subcommand* last_registered = nullptr;

void declare(CLI::App& app, DeviceChoice& choice) {
    Options(app).text(
        "--device", choice.device,
        "cpu, cuda, opencl, hip or metal, with an optional :INDEX, or gpu; several, with commas between; or "
        "gpus. By default SECANT_DEVICE; else the best one, or the CPU for a small job");
    // The last transform comes first. CLI11 would take a leading zero for octal.
    app.add_option("--memory-cap", choice.memory_cap, "The most device memory to use, such as 256MiB")
        ->transform(CLI::AsSizeValue(false))
        ->transform([](std::string size) {
            while (size.starts_with('0') && std::isdigit(static_cast<uint8_t>(size[1])) != 0) size.erase(0, 1);
            return size;
        })
        ->option_text("SIZE");
}

}  // namespace

Option& Option::required() {
    option_->required();
    return *this;
}

Option& Option::shown_as(const std::string& text) {
    option_->type_name(text);
    return *this;
}

Option& Option::one_of(const std::vector<std::string>& words) {
    option_->transform(CLI::IsMember(words, CLI::ignore_case));
    return *this;
}

Option& Option::greedy() {
    option_->allow_extra_args();
    return *this;
}

Option& Option::excludes(const char* name) {
    option_->excludes(name);
    return *this;
}

uint64_t Options::parse(const std::string& word, uint64_t least, uint64_t most) {
    const bool is_hex = word.starts_with("0x");
    const char* const end = word.data() + word.size();
    uint64_t number = 0;
    const auto [stop, error] = std::from_chars(word.data() + (is_hex ? 2 : 0), end, number, is_hex ? 16 : 10);
    if (error != std::errc() || stop != end || number < least || number > most)
        throw InputError(fmt::format("'{}' is not a whole number from {} to {}", word, least, most));
    return number;
}

Option Options::add(const char* name, bool is_list, const std::string& purpose,
                    const std::function<void(const std::string&)>& take) {
    const auto take_all = [name, take](const CLI::results_t& words) {
        try {
            for (const std::string& word : words) {
                if (word.empty()) throw InputError("its value is empty");
                take(word);
            }
        } catch (const InputError& error) {
            throw CLI::ValidationError(name, error.what());
        }
        return true;
    };
    CLI::Option* option = app_.add_option(name, CLI::callback_t(take_all), purpose)->type_name("TEXT");
    if (is_list) option->expected(1, -1)->allow_extra_args(option->get_positional());
    return Option(option);
}

Option Options::flag(const char* name, bool& value, const std::string& purpose) {
    return Option(app_.add_flag(name, value, purpose));
}

Option Options::text(const char* name, std::string& value, const std::string& purpose) {
    return add(name, false, purpose, [&value](const std::string& word) { value = word; });
}

Option Options::texts(const char* name, std::vector<std::string>& values, const std::string& purpose) {
    return add(name, true, purpose, [&values](const std::string& word) { values.push_back(word); });
}

Option Options::numbers(const char* name, std::vector<size_t>& values, uint64_t least, uint64_t most,
                        const std::string& purpose) {
    const auto take = [=, &values](const std::string& word) { values.push_back(parse(word, least, most)); };
    return add(name, true, purpose, take).shown_as("N");
}

Option Options::file(std::string& path, const std::string& content) {
    return text("FILE", path, content + "; - is standard input").required();
}

void Options::hide() { app_.group(""); }

Subcommand::Subcommand(const char* name, const char* purpose, const char* example, Maker maker) noexcept
    : name_(name),
      purpose_(purpose),
      example_(example),
      maker_(maker),
      previous_(std::exchange(last_registered, this)) {}

Exit Subcommand::dispatch(std::span<char* const> arguments) {
    CLI::App app("Elliptic-curve work in batches, on a GPU or the CPU.", "secant");
    app.fallthrough()->require_subcommand(1);
    app.footer(
        "Exit status: 0 all valid, 1 an item is invalid or malformed, 2 bad usage or file, 3 no working device.");
    app.set_version_flag("--version", secant_version());
    DeviceChoice choice;
    declare(app, choice);

    std::map<std::string, const Subcommand*> by_name;  // so a group comes before its members
    for (const Subcommand* each = last_registered; each != nullptr; each = each->previous_) by_name[each->name_] = each;
    std::shared_ptr<Command> chosen;
    for (const auto& [name, each] : by_name) {
        const size_t space = name.find(' ');
        CLI::App* parent = space == std::string::npos ? &app : app.get_subcommand(name.substr(0, space));
        CLI::App* own = parent->add_subcommand(name.substr(space + 1), each->purpose_);
        own->footer(fmt::format("Example:\n  {}", each->example_));
        if (Options options(*own); each->maker_ != nullptr)
            own->callback([&chosen, command = std::shared_ptr(each->maker_(options))] { chosen = command; });
        else
            own->require_subcommand(1);
    }

    try {
        app.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) return static_cast<Exit>(app.exit(error));  // the help, or the version
        const std::vector<std::string> unknown = app.remaining(true);
        throw InputError(
            fmt::format("{}; see --help", unknown.empty() ? error.what() : CLI::ExtrasError(unknown).what()));
    }
    return chosen->run(choice);
}

}  // namespace secant::cli
