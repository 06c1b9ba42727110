// The secant command: its arguments and exit status.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "audit/audit.hpp"
#include "bench/bench.hpp"
#include "cli/commands.hpp"
#include "cli/gen.hpp"
#include "cli/kzg/commands.hpp"
#include "cli/provenance.hpp"

namespace secant::cli {
namespace {

/// What the arguments say, and the subcommand to run once all are parsed.
struct Request {
    DeviceChoice choice;
    std::string file;
    EcdsaOptions ecdsa;
    NttOptions ntt;
    std::string curve;
    bench::Options bench;
    GenOptions gen;
    std::function<Exit()> action;

    CLI::App* command(CLI::App& parent, const char* name, const char* purpose, const char* example,
                      const std::function<Exit()>& run) {
        return parent.add_subcommand(name, purpose)
            ->footer(fmt::format("Example:\n  {}", example))
            ->callback([this, run] { action = run; });
    }
};

void add_msm_command(CLI::App& app, Request& request) {
    const auto curve = std::make_shared<std::string>(), group = std::make_shared<std::string>("g1");
    CLI::App* command =
        request.command(app, "msm", "Sum scalar multiples of points, which are validated first; prints x,y",
                        "secant msm --curve bls12-381 terms.csv", [&request, curve, group] {
                            return msm(request.choice, request.file, *curve, *group == "g2" ? Group::g2 : Group::g1);
                        });
    command->add_option("--curve", *curve, "The name of a built-in curve, or the path of a curve file")->required();
    command->add_option("--group", *group, "By default g1")->transform(CLI::IsMember({"g1", "g2"}, CLI::ignore_case));
    command
        ->add_option("FILE", request.file,
                     "CSV with the columns 'scalar', 'x' and 'y' (on G2 'x0', 'x1', 'y0' and 'y1'), in decimal or "
                     "with 0x; a point of zeros is infinity; - is standard input")
        ->required();
}

void add_signature_commands(CLI::App& app, Request& request) {
    const auto add_file = [&](CLI::App* command, const char* columns) {
        command
            ->add_option("FILE", request.file,
                         fmt::format("CSV with the columns {}, in hex; - is standard input", columns))
            ->required();
    };
    const auto add_low_s = [&](CLI::App* command) {
        command->add_flag("--low-s", request.ecdsa.low_s, "A signature with s > n/2 is invalid");
    };

    CLI::App* verify =
        app.add_subcommand("verify", "Verify secp256k1 signatures; prints row,result")->require_subcommand(1);
    verify->footer("Example:\n  secant verify ecdsa signatures.csv");
    CLI::App* ecdsa =
        request.command(*verify, "ecdsa", "ECDSA: 32-byte messages, keys of 33 or 65 bytes, r and s in 64 bytes",
                        "secant verify ecdsa --der signatures.csv",
                        [&] { return verify_ecdsa(request.choice, request.file, request.ecdsa); });
    add_file(ecdsa, "'message', 'public key' and 'signature'");
    add_low_s(ecdsa);
    ecdsa->add_flag("--der", request.ecdsa.der, "Signatures are DER, parsed as laxly as Bitcoin Core does");

    add_file(request.command(*verify, "schnorr", "BIP-340: messages of any length, 32-byte keys, 64-byte signatures",
                             "secant verify schnorr signatures.csv",
                             [&] { return verify_schnorr(request.choice, request.file); }),
             "'message', 'public key' and 'signature'");

    CLI::App* recovery = request.command(
        app, "recover", "Recover keys from ECDSA signatures; prints row,public key,address",
        "secant recover transactions.csv", [&] { return recover(request.choice, request.file, request.ecdsa); });
    add_file(recovery, "'message' and 'signature' (r, s and v; v is 0 to 3, 27 or 28)");
    add_low_s(recovery);
}

void add_scan_command(CLI::App& app, Request& request) {
    const auto keys = std::make_shared<std::string>();
    const auto labels = std::make_shared<uint32_t>(0);
    CLI::App* command =
        request.command(app, "scan", "Find a wallet's BIP-352 silent payments; prints row,output,label",
                        "secant scan --keys wallet.toml --labels 10 transactions.csv",
                        [&request, keys, labels] { return scan(request.choice, request.file, *keys, *labels); });
    command->add_option("--keys", *keys, "A TOML file with scan_secret and spend_public, as strings in hex")
        ->option_text("FILE")
        ->required();
    command->add_option("--labels", *labels, "Try the labels 0 to N; by default only 0, which is change")
        ->check(CLI::Range(0, int{SECANT_BIP352_MAX_LABELS}))
        ->option_text("N");
    command
        ->add_option("FILE", request.file,
                     "CSV with the columns 'tweak' and 'outputs' (x-only keys, separated by spaces), in hex; - is "
                     "standard input")
        ->required();
}

void add_ntt_command(CLI::App& app, Request& request) {
    CLI::App* command = request.command(app, "ntt", "Transform values of a curve's scalar field; prints value",
                                        "secant ntt --curve bls12-381 coefficients.csv", [&] {
                                            return transform(request.choice, request.curve, request.file, request.ntt);
                                        });
    command->add_option("--curve", request.curve, "A built-in curve, or the path of a curve file")->required();
    command->add_flag("--inverse", request.ntt.inverse, "From values to coefficients");
    command->add_flag("--coset", request.ntt.coset, "The values are those on the coset of the field's generator");
    command
        ->add_option("FILE", request.file,
                     "CSV with the column 'value', and a power of two of rows; - is standard input")
        ->required();
}

void add_fk20_command(CLI::App& app, Request& request) {
    const auto own = std::make_shared<Fk20Request>();
    CLI::App* command =
        request.command(app, "fk20", "Make the KZG proofs of all cells of polynomials",
                        "secant fk20 --setup setup.bin --cell-size 16 --generator 5 --out proofs.bin polynomials.bin",
                        [&request, own] { return fk20(request.choice, *own); });
    command->add_option("--setup", own->setup, "n + 1 compressed points, for n coefficients a row")->required();
    command->add_option("--cell-size", own->cell_size, "A power of two")->required()->check(CLI::Range(1, 1 << 22));
    command->add_option("--generator", own->generator, "Of the roots of unity. By default 7, or 5 on bn254")
        ->check(CLI::Range(int64_t{1}, INT64_MAX).description(""));
    command->add_option("--curve", own->curve, "bls12-381 or bn254")->capture_default_str();
    command->add_flag("--bit-reversed", own->bit_reversed, "The proofs of a row come in Ethereum's order");
    command->add_option("--out", own->out, "For the compressed proofs; - is standard output")->required();
    command->add_option("POLYNOMIALS", own->polynomials, "Rows of 32-byte big-endian coefficients; - is standard input")
        ->required();
}

void add_kzg_commands(CLI::App& app, Request& request) {
    const auto own = std::make_shared<KzgRequest>();
    CLI::App* kzg = app.add_subcommand("kzg", "Prove, verify and recover Ethereum's blobs")->require_subcommand(1);
    kzg->footer("Example:\n  secant kzg prove blob.bin | secant kzg verify -");
    const auto add = [&](const char* name, const char* purpose, const char* example, auto run, const char* file) {
        CLI::App* command =
            request.command(*kzg, name, purpose, example, [&request, own, run] { return run(request.choice, *own); });
        command->add_option("FILE", own->files, fmt::format("{}; - is standard input", file))
            ->required()
            ->expected(1, run == kzg_prove ? -1 : 1)
            ->allow_extra_args(run == kzg_prove);
        command->add_option("--setup", own->setup, "A trusted setup, as text or JSON. By default the mainnet's");
        return command;
    };
    CLI::App* prove = add("prove", "Commit to blobs and prove their cells; prints a blobsBundle",
                          "secant kzg prove first.bin second.hex > bundle.json", kzg_prove, "Blobs, raw or as hex");
    prove->add_flag("--blob-proofs", own->blob_proofs, "One proof a blob, as in EIP-4844");
    prove->add_flag("--columns", own->columns, "Print the 128 data column sidecars instead")->excludes("--blob-proofs");
    add("verify", "Verify blobs or columns; prints blob,result or column,result", "secant kzg verify bundle.json",
        kzg_verify, "A blobsBundle, blob or data column sidecars, or a blob transaction in network form as hex");
    CLI::App* recovery =
        add("recover", "Recover blobs from 64 or more columns; prints a blobsBundle",
            "secant kzg recover --blob 2 columns.json", kzg_recover, "Data column sidecars of one block");
    recovery->add_option("--blob", own->chosen, "Only this one, counted from 0; may be repeated")
        ->allow_extra_args(false)
        ->check(CLI::Range(0, INT32_MAX).description(""));
    recovery->add_flag("--no-proofs", own->no_proofs, "Leave the proofs out, which saves most of the time");
}

void add_bench_command(CLI::App& app, Request& request) {
    bench::Options& options = request.bench;
    CLI::App* command = request.command(
        app, "bench", "Time jobs on generated data, checking every result",
        "secant bench ecdsa schnorr --size 65536 --json",
        [&] { return options.merged.empty() ? bench::run(request.choice, options) : bench::merge(options.merged); });
    command->add_option("JOB", options.jobs, "By default all")->check(CLI::IsMember(bench::job_names()));
    command
        ->add_option("-n,-r,--size,--rows,--count", options.sizes,
                     "Items in a call; may be repeated. By default each job's own")
        ->allow_extra_args(false)
        ->check(CLI::Range(int64_t{1}, int64_t{1} << 26));
    command->add_option("-s,--samples", options.samples, "Timed calls, after one that is not")
        ->capture_default_str()
        ->check(CLI::Range(1, 10000));
    command->add_option("--seed", options.seed, "Of the data")->capture_default_str();
    command->add_flag("--json", options.json, "Print JSON in place of a table");
    command->add_flag("--no-peers", options.no_peers, "Do not time other libraries, such as libsecp256k1");
    command->add_option("--merge", options.merged, "Time nothing, and print these JSON reports as one table")
        ->option_text("FILE...")
        ->excludes("JOB", "--size", "--json");
}

void add_audit_command(CLI::App& app, Request& request) {
    const auto options = std::make_shared<audit::Options>();
    CLI::App* command = request.command(app, "audit", "Check every operation against known answers and against the CPU",
                                        "secant audit --device cuda --json > audit.json",
                                        [&request, options] { return audit::run(request.choice, *options); });
    std::vector<std::string> curves = audit::curve_names();
    curves.emplace_back("all");
    command->add_option("OPERATION", options->operations, "By default all; see --list")
        ->check(CLI::IsMember(audit::operation_names()).description(""));
    command->add_option("--curve", options->curves, "May be repeated")
        ->capture_default_str()
        ->allow_extra_args(false)
        ->check(CLI::IsMember(curves));
    command
        ->add_option("-n,--size", options->size, "Items in a batch of costly work. By default 4099 on a GPU, else 67")
        ->check(CLI::Range(16, 1 << 16));
    command->add_option("--seed", options->seed, "Of the data")->capture_default_str();
    command->add_flag("--json", options->json, "Print JSON, and the table on standard error");
    command->add_flag("--list", options->list, "Only list the operations, and whether each may be given secrets");
}

void add_gen_command(CLI::App& app, Request& request) {
    GenOptions& options = request.gen;
    CLI::App* command = request.command(
        app, "gen", "Print field and curve arithmetic as one source that compiles alone",
        "secant gen --curve bls12-381 --target cuda --append kernels.h > module.cu", [&] { return gen(options); });
    const auto add_list = [&](const char* name, std::vector<std::string>& list, const char* form, const char* purpose) {
        command->add_option(name, list, purpose)->option_text(form)->allow_extra_args(false);
    };
    add_list("--curve", options.curves, "[NAME=]CURVE",
             "A built-in curve or a curve file; may be repeated. NAME_ begins its names");
    add_list("--g2", options.g2_curves, "[NAME=]CURVE", "Likewise, the curve's G2");
    add_list("--field", options.fields, "[NAME=]P[,U2]", "Likewise, a prime field, or its extension by the root of U2");
    add_list("--append", options.appended, "FILE", "Your own kernels; may be repeated");
    const auto add_choice = [&]<class Value>(const char* name, Value& value,
                                             const std::map<std::string, Value>& choices, const char* purpose) {
        return command
            ->add_option_function<std::string>(
                name, [&value, choices](const std::string& word) { value = choices.at(word); }, purpose)
            ->transform(CLI::IsMember(choices, CLI::ignore_case));
    };
    add_choice("--target", options.language,
               {{"cuda", Language::cuda},
                {"opencl", Language::opencl},
                {"hip", Language::hip},
                {"metal", Language::metal},
                {"cpp", Language::cpp}},
               "HIP and Metal source has never run on hardware")
        ->required();
    add_choice("--limbs", options.limb_bits, {{"32", 32}, {"64", 64}}, "By default 64 for cpp, else 32");
    add_choice("--assembly", options.assembly,
               {{"none", Assembly::none}, {"ptx", Assembly::ptx}, {"x86", Assembly::x86}},
               "By default ptx for cuda with 32-bit limbs, else none");
    command->add_flag("--fft", options.with.fft, "Add FFT kernels for each prime field and each curve's scalars");
    command->add_flag("--multiexp", options.with.multiexp, "Add a multiexp kernel for each curve");
    command->add_flag("--inline", options.with.inline_products,
                      "Inline field products: faster, and much slower to compile");
}

Exit run(int argc, char** argv) {
    remember_command({argv, argv + argc});
    Request request;
    CLI::App app("Elliptic-curve work in batches, on a GPU or the CPU.", "secant");
    app.fallthrough()->require_subcommand(1);
    app.footer(
        "Exit status: 0 all valid, 1 an item is invalid or malformed, 2 bad usage or file, 3 no working device.");
    app.set_version_flag("--version", secant_version());
    app.add_option(
        "--device", request.choice.device,
        "cpu, cuda, opencl, hip or metal, with an optional :INDEX, or gpu; several, with commas between; or gpus. "
        "By default SECANT_DEVICE, else the best one");
    app.add_option("--memory-cap", request.choice.memory_cap, "The most device memory to use, such as 256MiB")
        ->transform(CLI::AsSizeValue(false))
        ->option_text("SIZE");

    request.command(app, "devices", "List the devices, and say which is the default", "secant devices",
                    [&] { return devices(request.choice); });
    add_signature_commands(app, request);
    add_scan_command(app, request);
    add_msm_command(app, request);
    add_ntt_command(app, request);
    add_fk20_command(app, request);
    add_kzg_commands(app, request);
    add_bench_command(app, request);
    add_audit_command(app, request);
    add_gen_command(app, request);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        const std::vector<std::string> unknown = app.remaining(true);
        const bool misspelt = error.get_exit_code() != 0 && !unknown.empty();
        return (misspelt ? app.exit(CLI::ExtrasError(unknown)) : app.exit(error)) == 0 ? Exit::ok : Exit::bad_input;
    }
    const Exit status = request.action();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot write the results");
    return status;
}

Exit complain(const std::exception& error, Exit status) {
    std::fprintf(stderr, "secant: %s\n", error.what());
    return status;
}

}  // namespace
}  // namespace secant::cli

int main(int argc, char** argv) {
    using namespace secant::cli;
    for (const int silent_end : {SIGPIPE, SIGXFSZ}) std::signal(silent_end, SIG_IGN);  // the write fails, and says why
    try {
        return static_cast<int>(run(argc, argv));
    } catch (const secant::Error& error) {
        return static_cast<int>(
            complain(error, error.status() == SECANT_BAD_ARGUMENT ? Exit::bad_input : Exit::device));
    } catch (const std::exception& error) {
        return static_cast<int>(complain(error, Exit::bad_input));
    }
}
