// The generator as the build runs it: `secant-codegen ACTION KEY=VALUE…`. Only CMake calls it.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <sstream>

#include "codegen/module.hpp"
#include "codegen/tool/host_code.hpp"
#include "codegen/wide/module.hpp"

namespace secant::codegen {
namespace {

namespace fs = std::filesystem;
using Options = std::map<std::string, std::string>;

std::string read_file(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    return (std::ostringstream() << file.rdbuf()).str();
}

/// Leaves a file alone if it would not change, so that nothing is compiled again without need.
void write_file(const fs::path& path, const std::string& content) {
    if (fs::exists(path) && read_file(path) == content) return;
    fs::create_directories(path.parent_path());
    if (!(std::ofstream(path, std::ios::binary) << content << std::flush))
        throw std::runtime_error("cannot write " + path.string());
}

std::vector<std::string> wide_files(Options& options) {
    std::vector<std::string> files;
    std::istringstream list(options["wide"]);
    for (std::string file; std::getline(list, file, ',');) files.push_back(file);
    return files;
}

void write_sources(Options& options, const FileReader& read) {
    Module module{options["name"],
                  options["file"],
                  {},
                  options["inline"] == "TRUE",
                  options["g2"] == "TRUE" ? Group::g2 : Group::g1,
                  options["quads"] == "TRUE"};
    if (!options["prime"].empty()) module.algebra = Field(parse_number(options["prime"]));
    if (!options["curve"].empty()) module.algebra = parse_curve(read_file(options["curve"]), options["curve"]);

    const std::map<std::string, Target> targets{{".portable.cpp", {Language::cpp, Assembly::none, 64}},
                                                {".adx.cpp", {Language::cpp, Assembly::x86, 64}},
                                                {".cu", {Language::cuda, Assembly::ptx, 32}},
                                                {".portable.cl", {Language::opencl, Assembly::none, 32}},
                                                {".ptx.cl", {Language::opencl, Assembly::ptx, 32}},
                                                {".hip", {Language::hip, Assembly::none, 32}},
                                                {".metal", {Language::metal, Assembly::none, 32}}};
    for (auto [suffix, target] : targets) {
        if (!options["limbs"].empty()) {
            if (target.assembly == Assembly::ptx) target.assembly = Assembly::none;
            if (target.assembly == Assembly::none)
                target.limb_bits = static_cast<unsigned>(std::stoul(options["limbs"]));
        }
        if (options["inline_on_cpu"] == "TRUE") module.inline_products = target.language == Language::cpp;
        write_file(options["stem"] + suffix, module_source(module, target, read));
    }
    if (options["wide"].empty()) return;
    module.inline_products = false;  // the wide code has the hot loops
    write_file(options["stem"] + ".ifma.cpp", wide_module_source(module, wide_files(options), VectorUnit::ifma, read));
    write_file(options["stem"] + ".twin.cpp", wide_module_source(module, wide_files(options), VectorUnit::twin, read));
}

/// Embeds every kernel file. The built-in curves are checked here, once, and not whenever a program opens them.
void write_library(Options& options) {
    for (const fs::directory_entry& entry : fs::directory_iterator(options["curves"]))
        if (entry.path().extension() == ".toml") parse_curve(read_file(entry), entry.path().string());
    std::map<std::string, std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(options["library"]))
        if (entry.path().extension() == ".h")
            files[entry.path().lexically_relative(options["library"])] = read_file(entry);
    write_file(options["output"], kernel_files_header(files));
}

void run(const std::string& action, Options& options) {
    if (action == "library") return write_library(options);
    std::set<std::string> dependencies;
    const FileReader read = [&](const std::string& path) {
        const fs::path own = fs::path(options["root"]) / path;
        const fs::path found = fs::exists(own) ? own : fs::path(options["library"]) / path;
        dependencies.insert(found);
        return read_file(found);
    };
    const std::string stem = options["stem"];
    const std::vector<Kernel> kernels = find_kernels(expand_includes(options["file"], read));
    if (action == "sources") {
        write_sources(options, read);
    } else if (action == "header") {
        write_file(options["output"], kernel_header(kernels));
    } else if (action == "image") {
        ModuleCode code{options["fatbin"].empty() ? "" : read_file(options["fatbin"])};
        if (options["cuda_only"] != "TRUE")
            code = {code.cuda_fatbin,         read_file(stem + ".portable.cl"), read_file(stem + ".ptx.cl"),
                    read_file(stem + ".hip"), read_file(stem + ".metal"),       true,
                    options["adx"] == "TRUE"};
        code.in_quads = options["quads"] == "TRUE";
        code.has_wide = !options["wide"].empty();
        code.in_warps = runs_in_warps(wide_files(options), read);
        write_file(options["output"], image_source(options["name"], kernels, code));
    } else {
        throw std::runtime_error("unknown action " + action);
    }

    const auto escaped = [](const std::string& path) {
        std::string text;
        for (const char c : path) text += c == ' ' ? "\\ " : std::string(1, c);
        return text;
    };
    std::string rule = escaped(options["output"]) + ":";
    for (const std::string& path : dependencies) rule += " " + escaped(path);
    write_file(options["output"] + ".d", rule + "\n");
}

}  // namespace
}  // namespace secant::codegen

int main(int argc, char** argv) try {
    if (argc < 2) throw std::runtime_error("usage: secant-codegen sources|header|image|library KEY=VALUE...");
    secant::codegen::Options options;
    for (int i = 2; i < argc; ++i) {
        const std::string option = argv[i];
        options[option.substr(0, option.find('='))] = option.substr(option.find('=') + 1);
    }
    secant::codegen::run(argv[1], options);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "secant-codegen: " << error.what() << '\n';
    return 1;
}
