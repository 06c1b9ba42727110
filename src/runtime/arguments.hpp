// The check of all memory that a call is given: that it is there, of the right size, and that nothing which the call
// writes overlaps anything else.
#pragma once

#include <vector>

#include "device/failure.hpp"
#include "runtime/array.hpp"
#include "runtime/column.hpp"

namespace secant::runtime {

struct Overlap : device::Failure {
    explicit Overlap(const std::string& message) : Failure(SECANT_BAD_ARGUMENT, message) {}
};

/// Each function refuses what it is given, by the name of its parameter, or notes it for those that follow. Overlap is
/// judged byte by byte, so columns may be interleaved, as the members of an array of structs are.
class Arguments {
public:
    /// `count` is that of each column, unless one is given.
    explicit Arguments(size_t count = 0) : count_(count) { extents_.reserve(8); }

    /// Refuses a common size that is not among `sizes`. Listed items may have any size: each is judged alone.
    Column input(const secant_column& column, const char* name, const Sizes& sizes = {}) {
        return input(column, count_, name, sizes);
    }
    Column input(const secant_column& column, size_t count, const char* name, const Sizes& sizes = {});
    Output output(const secant_output& output, const char* name, const Sizes& sizes);
    /// The caller may leave this one all zero, and do without it.
    Output optional_output(const secant_output& output, const char* name, const Sizes& sizes);
    /// An output with a place of its own for each item.
    void listed_output(const secant_bytes* items, const char* name);

    /// One object for each item, one after another.
    template <class Object>
    const Object* input(const Object* objects, const char* name) {
        input({objects, sizeof(Object), 0, nullptr}, name);
        return objects;
    }
    template <class Object>
    Object* output(Object* objects, const char* name) {
        output({objects, sizeof(Object), 0}, name, {});
        return objects;
    }
    /// The bytes of one object.
    void reads(const void* data, size_t bytes, const char* name) { input({data, bytes, 0, nullptr}, 1, name); }
    void writes(void* data, size_t bytes, const char* name) { add({name, data, bytes, bytes, 1, true}); }

    /// Arrays whose bounds have been checked. `are_addresses` is Runtime::buffers_are_addresses.
    void reads(const Array& array, const char* name, bool are_addresses) {
        add(extent_of(array, name, false, are_addresses));
    }
    void writes(const Array& array, const char* name, bool are_addresses) {
        add(extent_of(array, name, true, are_addresses));
    }

    /// The next output may also be the very same items as an input.
    void allow_in_place() { in_place_ = true; }

private:
    /// The bytes of `count` items: those listed, or else `size` at every stride.
    struct Extent {
        const char* name;
        const void* data;
        size_t size, stride, count;
        bool written = false;
        const secant_bytes* items = nullptr;
        const void* buffer = nullptr;           ///< if `data` has a meaning only within it
        uintptr_t low = UINTPTR_MAX, high = 0;  ///< around all of them
        std::vector<secant_bytes> sorted{};     ///< the items of a written list that has them out of order
        std::vector<std::pair<uintptr_t, uintptr_t>> bounds_of_runs{};  ///< of a list, so that most need no second look

        void measure();
        /// For an extent that is written.
        bool meets(uintptr_t from, uintptr_t to) const;
        bool meets(const Extent& other) const;
    };

    static Extent extent_of(const Array& array, const char* name, bool written, bool are_addresses);
    void add(Extent extent);

    size_t count_;
    bool in_place_ = false;
    std::vector<Extent> extents_;
};

}  // namespace secant::runtime
