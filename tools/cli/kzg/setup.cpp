#include "cli/kzg/setup.hpp"

#include "cli/kzg/json.hpp"

namespace secant::cli {
namespace {

/// One core of an EPYC: for loading the setup, for the table of cell proofs, and for each blob.
double seconds_of(const KzgWork& work) {
    const auto each = [](size_t blobs, double seconds) { return static_cast<double>(blobs) * seconds; };
    return 1.8 + each(work.verified, 0.02) + each(work.committed, 0.05) +
           (work.with_cell_proofs ? 3.8 + each(*work.with_cell_proofs, 0.2) : 0);
}

Kzg load(const Context& context, const std::string& path, bool no_cell_proofs) {
    if (path.empty()) return Kzg(context, {.no_cell_proofs = no_cell_proofs});
    const WholeFile file(path, SECANT_KZG_LARGEST_FILE >> 20);
    require_setup_lists(file);
    try {
        return Kzg(context, {.points = KzgPoints::parse(file.bytes()), .no_cell_proofs = no_cell_proofs});
    } catch (const Error& error) {
        if (error.status() != SECANT_BAD_ARGUMENT) throw;
        constexpr std::string_view unnamed = "the setup:";  // which a line may follow
        const std::string cause = error.what();
        throw InputError(file.name + (cause.starts_with(unnamed) ? cause.substr(unnamed.size() - 1) : ": " + cause));
    }
}

const Subcommand group("kzg", "Prove, verify and recover Ethereum's blobs",
                       "secant kzg prove blob.bin | secant kzg verify -");

}  // namespace

LoadedSetup::LoadedSetup(const DeviceChoice& choice, const std::string& path, const KzgWork& work)
    : device(choice.open_for(seconds_of(work))), kzg(load(device.context, path, !work.with_cell_proofs)) {}

void declare_setup(Options& options, std::string& path) {
    options.text("--setup", path, "A trusted setup, as text or JSON. By default the mainnet's");
}

}  // namespace secant::cli
