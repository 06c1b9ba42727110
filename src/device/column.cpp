#include "device/column.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <limits>

#include "device/failure.hpp"

namespace secant::device {
namespace {

[[noreturn]] void refuse(const char* name, const std::string& cause) {
    throw Failure(SECANT_BAD_ARGUMENT, fmt::format("{}: {}", name, cause));
}

/// Returns the stride that applies.
size_t check_layout(const void* data, size_t size, size_t stride, size_t count, const char* name,
                    std::initializer_list<size_t> sizes) {
    if (count == 0) return stride;
    if (sizes.size() != 0 && std::ranges::count(sizes, size) == 0)
        refuse(name, fmt::format("items must have {} bytes, not {}", fmt::join(sizes, " or "), size));
    if (data == nullptr && size != 0) refuse(name, "the data pointer is null");
    if (stride != 0 && stride < size)
        refuse(name, fmt::format("the stride, {}, is less than the size, {}", stride, size));
    if (std::max(size, stride) > std::numeric_limits<ptrdiff_t>::max() / count)
        refuse(name, "it would be larger than any memory");
    return stride == 0 || size == 0 ? size : stride;
}

}  // namespace

Column::Column(const secant_column& column, size_t count, const char* name, std::initializer_list<size_t> sizes)
    : column_(column) {
    if (column.items == nullptr) {
        column_.stride = check_layout(column.data, column.size, column.stride, count, name, sizes);
        return;
    }
    for (size_t i = 0; i < count; ++i)
        if (column.items[i].data == nullptr && column.items[i].size != 0)
            refuse(name, fmt::format("item {} is null", i));
}

Column Column::from(size_t first) const {
    Column rest = *this;
    if (column_.items != nullptr)
        rest.column_.items += first;
    else
        rest.column_.data = (*this)[first].data();
    return rest;
}

size_t Column::longest(size_t count) const {
    if (count == 0) return 0;
    return column_.items == nullptr ? column_.size
                                    : std::ranges::max(std::span(column_.items, count), {}, &secant_bytes::size).size;
}

Output::Output(const secant_output& output, size_t count, const char* name, std::initializer_list<size_t> sizes)
    : output_{} {
    if (output.data != nullptr || output.size != 0)
        output_ = {output.data, output.size, check_layout(output.data, output.size, output.stride, count, name, sizes)};
}

}  // namespace secant::device
