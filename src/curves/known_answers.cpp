#include "curves/known_answers.hpp"

#include <array>

namespace secant::curves {
namespace {

using codegen::Number;

void append(std::vector<uint64_t>& words, const codegen::Field& field, std::initializer_list<Number> values) {
    for (const Number& value : values)
        for (const uint64_t word : codegen::to_digits(codegen::mod(value, field.p), 64, field.storage_bits / 64))
            words.push_back(word);
}

}  // namespace

void check_known_answers(device::Device& device, const device::Module& module, const std::string& kernel,
                         const codegen::Field& field) {
    const Number &p = field.p, unscale = codegen::inverse_mod(field.scale, p),
                 top = codegen::power_of_two(field.bits - 1);
    // The ends of the field, long runs of ones and zeros, and two values without a pattern.
    const std::array<Number, 8> values{
        0, 1, p - 1, p / 2, top, top - 1, codegen::pow_mod(3, p / 3, p), codegen::pow_mod(7, p / 5, p)};
    std::vector<uint64_t> operands, expected;
    for (size_t i = 0; i < values.size(); ++i)
        for (size_t j = 0; j < values.size(); ++j) {
            const Number &a = values[i], &b = values[j], &c = values[(i + j) % values.size()],
                         &d = values[i * j % values.size()];
            append(operands, field, {a, b, c, d});
            append(expected, field,
                   {a + b, a - b, a * (p / 2 + 1), a * b * unscale, a * a * unscale, (a * b + c * d) * unscale,
                    a * unscale, a * field.scale, a * b * unscale});
        }

    constexpr uint32_t count = values.size() * values.size();
    std::vector<uint64_t> results(expected.size());
    const device::Buffer in = device.allocate(8 * operands.size()), out = device.allocate(8 * results.size());
    const auto stream = device.make_stream();
    const device::Kernel<device::Pointer, device::Pointer, uint32_t> handle{kernel};
    stream->upload(in.at(), operands.data(), in.size());
    stream->clear(out.at(), out.size());
    stream->launch(module, handle, module.cover(handle, count), out.at(), in.at(), count);
    stream->download(results.data(), out.at(), out.size());
    stream->wait();
    if (results != expected)
        device.refuse("it failed the known-answer check of the arithmetic modulo " + codegen::to_hex(p));
}

}  // namespace secant::curves
