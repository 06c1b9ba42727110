// A library that is opened at run time to be timed beside us. It is never closed, since its threads may live on.
#pragma once

#include <string>

namespace secant::cli::bench {

/// Throws InputError.
class PeerLibrary {
public:
    explicit PeerLibrary(const std::string& file);
    /// One of Secant's drop-ins, from the folder of libsecant.
    static PeerLibrary own(const std::string& name);

    [[nodiscard]] bool has(const std::string& function) const;

    /// Looking a name up takes a thousandth of the time of the quickest call that is timed.
    template <class Result, class... Arguments>
    Result call(const std::string& function, Arguments... arguments) const {
        return reinterpret_cast<Result (*)(Arguments...)>(find(function))(arguments...);
    }

    std::string path;

private:
    [[nodiscard]] void* find(const std::string& function) const;

    void* handle_;
};

}  // namespace secant::cli::bench
