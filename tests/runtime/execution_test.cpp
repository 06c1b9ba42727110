// Work of several algorithms on one execution.
#include <gtest/gtest.h>

#include "msm/msm.hpp"
#include "ntt/ntt.hpp"
#include "runtime/proxy_device.hpp"
#include "support/rig.hpp"

namespace secant::test {
namespace {

using device::Pointer;
using runtime::Array;

class WaitCountingStream final : public device::Stream {
public:
    WaitCountingStream(device::Device& on, size_t& waits)
        : Stream(on.properties().shared_memory), stream_(on.make_stream()), waits_(waits) {}

    void wait() override {
        ++waits_;
        stream_->wait();
    }

private:
    void enqueue_upload(Pointer to, const void* from, size_t bytes) override { stream_->upload(to, from, bytes); }
    void enqueue_download(void* to, Pointer from, size_t bytes) override { stream_->download(to, from, bytes); }
    void enqueue_copy(Pointer to, Pointer from, size_t bytes) override { stream_->copy(to, from, bytes); }
    void enqueue_clear(Pointer to, size_t bytes) override { stream_->clear(to, bytes); }
    void enqueue_launch(const device::Module& module, size_t kernel, device::Grid grid,
                        std::span<const device::Argument> arguments) override {
        stream_->launch(module, module.kernel(kernel).name, grid, arguments);
    }

    std::unique_ptr<device::Stream> stream_;
    size_t& waits_;
};

class WaitCountingDevice final : public ProxyDevice {
public:
    WaitCountingDevice(device::Device& to, size_t& waits) : ProxyDevice(to), waits_(waits) {}
    std::unique_ptr<device::Stream> make_stream() override {
        return std::make_unique<WaitCountingStream>(target, waits_);
    }

private:
    size_t& waits_;
};

using Executions = testing::TestWithParam<std::string>;

TEST_P(Executions, QueueATransformAndSeveralMsmsAndWaitOnce) {
    constexpr size_t n = 64;
    const ReferenceCurve curve(read_file(built_file("test-bin/curves/bn254.toml")));
    const ec::Group group(codegen::open_curve("bn254"));
    const auto multiple = [&](const Big& k) {
        const Point point = curve.multiply(mod(k, curve.r), curve.generator);
        return pack({point.value().first, point.value().second}, 32);
    };
    Blob points;
    for (size_t i = 1; i <= n; ++i) points = std::move(points) + multiple(i);
    const Big root = power(5, (curve.r - 1) / n, curve.r);
    Random random(1);
    size_t waits = 0;
    const auto real = open_device(GetParam());
    runtime::Runtime runtime(std::make_unique<WaitCountingDevice>(*real, waits), 0);

    // The first round also tests the kernels and makes the transform's tables.
    for (const bool is_warm : {false, true}) {
        std::vector<Big> coefficients(n), others(n);
        std::array<Big, 3> logarithms;
        for (size_t j = 0; j < n; ++j) {
            coefficients[j] = skewed_below(random, curve.r);
            others[j] = skewed_below(random, curve.r);
            for (size_t k = 0; k < n; ++k) logarithms[0] += (k + 1) * coefficients[j] * power(root, j * k, curve.r);
            logarithms[1] += (j + 1) * others[j];
            logarithms[2] += (j + 1) * coefficients[j];
        }
        const Blob coefficient_bytes = pack(coefficients, 32), other_bytes = pack(others, 32);
        std::array<Blob, 3> sums{Blob(64), Blob(64), Blob(64)};
        waits = 0;
        runtime::Execution execution(runtime);
        const Array bases = execution.input(Array::of(points, 64));
        const Pointer in = execution.upload(coefficient_bytes), values = execution.scratch(32 * n);
        ntt::enqueue(execution, {group.curve, n}, {}, Array::on_device(in, 1, 32 * n),
                     Array::on_device(values, 1, 32 * n));
        const std::array scalars{Array::on_device(values, n, 32), Array::of(other_bytes, 32),
                                 Array::on_device(in, n, 32)};
        for (size_t i = 0; i < sums.size(); ++i)
            msm::enqueue(execution, group, {.bases = bases, .scalars = scalars[i], .sums = Array::of(sums[i], 64)});
        execution.wait();
        EXPECT_EQ(waits == 1, is_warm) << waits;
        for (size_t i = 0; i < sums.size(); ++i) EXPECT_EQ(sums[i], multiple(logarithms[i])) << i;
    }
}

ON_EVERY_BACKEND(Executions);

}  // namespace
}  // namespace secant::test
