// Field elements between the generator's numbers and the bytes that kernels read.
#pragma once

#include <vector>

#include "codegen/field.hpp"

namespace secant::field {

using codegen::Number;

inline std::vector<uint8_t> bytes_of(const codegen::Field& field, const std::vector<Number>& numbers) {
    std::vector<uint8_t> bytes;
    for (const Number& number : numbers) {
        const size_t end = bytes.size() + field.storage_bits / 8;
        export_bits(number, std::back_inserter(bytes), 8, false);
        bytes.resize(end);
    }
    return bytes;
}

inline Number read_element(const codegen::Field& field, const uint8_t* bytes) {
    Number number;
    import_bits(number, bytes, bytes + field.storage_bits / 8, 8, false);
    return number;
}

/// Elements without a pattern, for known-answer checks.
inline std::vector<Number> sample_elements(const codegen::Field& field, size_t count) {
    std::vector<Number> numbers{field.p / 3};
    while (numbers.size() < count) numbers.push_back((numbers.back() * numbers.back() + numbers.size()) % field.p);
    return numbers;
}

}  // namespace secant::field
