#include "curves/device_check.hpp"

#include "curves/catalog.hpp"
#include "curves/device_check.kernels.hpp"
#include "curves/known_answers.hpp"

namespace secant::modules {
extern const device::ModuleImage device_check;
}

namespace secant::curves {
namespace {

/// Groups of 256 span several waves, be they of 32 lanes or of 64.
void check_groups(device::Device& device, const device::Module& module) {
    constexpr uint32_t groups = 7, first = 1000;
    const uint32_t size = module.group_size(kernels::check_groups.name, 256), lanes = groups * size;
    std::array<uint32_t, 2> totals{}, expected{};
    for (uint32_t lane = 0; lane < lanes; ++lane) {
        expected[0] += first + lanes + lane;
        expected[1] += (first + lanes + lane) * (size - lane % size);
    }

    const device::Buffer out = device.allocate(sizeof totals);
    const auto stream = device.make_stream();
    stream->clear(out.at(), out.size());
    stream->launch(module, kernels::check_groups, {groups, size}, out.at(), device::SharedBytes{4},
                   device::SharedBytes{4 * size}, uint64_t{first} << 32);
    stream->download(totals.data(), out.at(), out.size());
    stream->wait();
    if (totals != expected) device.refuse("it failed the known-answer check of barriers, shared memory and atomics");
}

}  // namespace

void check_device(device::Device& device) {
    const device::Module& module = device.module(modules::device_check);
    check_groups(device, module);
    check_known_answers(device, module, std::string(kernels::fe_known_answers.name), open("bn254")->description.base);
}

}  // namespace secant::curves
