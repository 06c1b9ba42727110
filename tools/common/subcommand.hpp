// How a subcommand is declared. It is one file, anywhere in the three programs, with a Command and a Subcommand:
//
//     struct Greet : Command {
//         explicit Greet(Options& options) { options.text("NAME", name, "Whom to greet").required(); }
//         Exit run(const DeviceChoice& choice) override;
//         std::string name;
//     };
//     const Subcommand greet("greet", "Say hello", "secant greet world", make<Greet>);
//
// Only subcommand.cpp includes CLI11, which takes many seconds to compile.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <vector>

#include "common/device_choice.hpp"
#include "common/exit_status.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace secant::cli {

class Option {
public:
    explicit Option(CLI::Option* option) : option_(option) {}

    Option& required();
    /// What the help shows after its name.
    Option& shown_as(const std::string& text);
    /// In any letter case.
    Option& one_of(const std::vector<std::string>& words);
    /// It takes all the words that follow it. Otherwise a list is made by repeating it.
    Option& greedy();
    /// One that is declared before it.
    Option& excludes(const char* name);

private:
    CLI::Option* option_;
};

/// A name without hyphens is that of a positional argument. No value may be empty, and a leading zero never makes a
/// number octal.
class Options {
public:
    explicit Options(CLI::App& app) : app_(app) {}

    Option flag(const char* name, bool& value, const std::string& purpose);
    Option text(const char* name, std::string& value, const std::string& purpose);
    Option texts(const char* name, std::vector<std::string>& values, const std::string& purpose);
    Option numbers(const char* name, std::vector<size_t>& values, uint64_t least, uint64_t most,
                   const std::string& purpose);
    /// The required argument FILE.
    Option file(std::string& path, const std::string& content);

    template <std::unsigned_integral Number>
    Option number(const char* name, Number& value, uint64_t least, uint64_t most, const std::string& purpose) {
        const auto take = [=, &value](const std::string& word) {
            value = static_cast<Number>(parse(word, least, most));
        };
        return add(name, false, purpose, take).shown_as("N");
    }

    template <class Value>
    Option choice(const char* name, Value& value, const std::map<std::string, Value>& choices,
                  const std::string& purpose) {
        std::vector<std::string> words;
        for (const auto& choice : choices) words.push_back(choice.first);
        const auto take = [choices, &value](const std::string& word) { value = choices.at(word); };
        return add(name, false, purpose, take).one_of(words);
    }

    /// Keeps the subcommand out of the help.
    void hide();

private:
    static uint64_t parse(const std::string& word, uint64_t least, uint64_t most);
    /// `take` gets each value, and may throw InputError.
    Option add(const char* name, bool is_list, const std::string& purpose,
               const std::function<void(const std::string&)>& take);

    CLI::App& app_;
};

/// Its constructor declares its options, which have been read when it is run.
class Command {
public:
    virtual ~Command() = default;
    virtual Exit run(const DeviceChoice& choice) = 0;
};

template <class Kind>
std::unique_ptr<Command> make(Options& options) {
    return std::make_unique<Kind>(options);
}

/// A static object of this type adds a subcommand.
class Subcommand {
public:
    using Maker = std::unique_ptr<Command> (*)(Options&);

    /// One without a maker is a group, such as "verify" for "verify ecdsa".
    Subcommand(const char* name, const char* purpose, const char* example, Maker maker = nullptr) noexcept;

    /// Runs the one that the process's arguments name.
    static Exit dispatch(std::span<char* const> arguments);

private:
    const char *name_, *purpose_, *example_;
    Maker maker_;
    const Subcommand* previous_;
};

}  // namespace secant::cli
