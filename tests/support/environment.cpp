#include "support/environment.hpp"

#include <algorithm>
#include <chrono>
#include <fstream>
#include <sstream>

#include "secant/secant.hpp"

namespace secant::test {

std::vector<std::string> backends() {
    std::vector<std::string> names;
    if (const char* list = std::getenv("SECANT_TEST_DEVICES")) {
        std::istringstream items(list);
        for (std::string name; std::getline(items, name, ',');) names.push_back(name);
        return names;
    }
    for (const DeviceInfo& device : list_devices())
        if (device.problem.empty()) names.push_back(device.id);
    names.emplace_back("cpu-portable");
    return names;
}

BackendScope::BackendScope(const std::string& backend) : selector_(backend), chooses_(backend.starts_with("cpu-")) {
    if (!chooses_) return;
    selector_ = "cpu";
    setenv("SECANT_CPU", backend.substr(4).c_str(), 1);
}

BackendScope::~BackendScope() {
    if (chooses_) unsetenv("SECANT_CPU");
}

void in_rounds(const std::function<void(size_t round)>& run) {
    const char* seconds = std::getenv("SECANT_TEST_SECONDS");
    const auto end =
        std::chrono::steady_clock::now() + std::chrono::seconds(seconds == nullptr ? 0 : std::stoi(seconds));
    size_t round = 0;
    do run(round++);
    while (std::chrono::steady_clock::now() < end && !testing::Test::HasFailure());
}

std::string identifier(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    return text;
}

std::filesystem::path shared_file(const std::string& name) {
    const char* folder = std::getenv("SECANT_SHARED");
    return std::filesystem::path(folder != nullptr ? folder : SECANT_SOURCE_DIR "/../shared") / name;
}

std::filesystem::path built_file(const std::string& name) {
    return std::filesystem::canonical("/proc/self/exe").parent_path().parent_path() / name;
}

std::filesystem::path mainnet_setup() {
    const std::filesystem::path published = shared_file("vectors/kzg/trusted_setup.txt");
    return exists(published)
               ? published
               : built_file("trusted-setup/eth_account/typed_transactions/blob_transactions/kzg_trusted_setup.txt");
}

std::string read_file(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    return (std::ostringstream() << file.rdbuf()).str();
}

}  // namespace secant::test
