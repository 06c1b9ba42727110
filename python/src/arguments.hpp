// How a Python value becomes an argument of each type of the C interface. The package has already checked that the
// sizes and counts of a call agree.
//
//   a number or an enum     an int
//   a handle                the Python object that owns it; likewise the place for a new one
//   a struct                a dict, without the members that are zero; a pointer to structs is a list of those
//   any other pointer       a contiguous buffer, or None
#pragma once

#include <type_traits>

#include "call.hpp"

namespace secant::python {

template <class Object>
struct Kind {
    const char* name = nullptr;
    void (*destroy)(Object*) = nullptr;
};

// clang-format off
template <class Object> inline constexpr Kind<Object> kind{};
template <> inline constexpr Kind<secant_bases> kind<secant_bases>{"bases", secant_bases_destroy};
template <> inline constexpr Kind<secant_buffer> kind<secant_buffer>{"buffer", secant_buffer_destroy};
template <> inline constexpr Kind<secant_context> kind<secant_context>{"context", secant_context_destroy};
template <> inline constexpr Kind<secant_curve> kind<secant_curve>{"curve", secant_curve_close};
template <> inline constexpr Kind<secant_fk20> kind<secant_fk20>{"fk20", secant_fk20_destroy};
template <> inline constexpr Kind<secant_kzg> kind<secant_kzg>{"kzg", secant_kzg_destroy};
template <> inline constexpr Kind<secant_program> kind<secant_program>{"program", secant_program_destroy};
template <> inline constexpr Kind<secant_scanner> kind<secant_scanner>{"scanner", secant_scanner_destroy};
template <> inline constexpr Kind<secant_source> kind<secant_source>{"source", secant_source_destroy};
template <> inline constexpr Kind<KZGSettings> kind<KZGSettings>{"setup"};
// clang-format on

/// Reads a dict into the members of a struct. `structs.hpp` has a `read` for each.
struct Members {
    template <class Member>
    void operator()(const char* name, Member& member) const;

    Call& call;
    nb::dict given;
};

template <class Struct>
concept Readable = requires(const Members& members, Struct& value) {
    read(members, value);
};

template <class Type>
Type convert(Call& call, nb::handle value);

template <class Pointee>
Pointee* convert_pointer(Call& call, nb::handle value) {
    using Item = std::remove_const_t<Pointee>;
    using Made = std::remove_pointer_t<Pointee>;
    if constexpr (kind<Item>.name != nullptr) {
        return static_cast<Item*>(call.borrow(value, typeid(Item*), kind<Item>.name));
    } else if constexpr (kind<Made>.name != nullptr) {
        auto** place = call.make<Made*>();
        call.adopt<Made>(value, place, kind<Made>.destroy);
        return place;
    } else if constexpr (Readable<Item> || std::is_pointer_v<Item> || std::is_same_v<Item, secant_room>) {
        const auto list = nb::cast<nb::list>(value);
        Item* items = call.make<Item>(list.size());
        for (size_t i = 0; i < list.size(); ++i) items[i] = convert<Item>(call, list[i]);
        return items;
    } else {
        if (value.is_none()) return nullptr;
        return static_cast<Pointee*>(call.view(value, std::is_const_v<Pointee> ? PyBUF_SIMPLE : PyBUF_WRITABLE).buf);
    }
}

template <class Type>
Type convert(Call& call, nb::handle value) {
    if constexpr (std::is_pointer_v<Type>) {
        return convert_pointer<std::remove_pointer_t<Type>>(call, value);
    } else if constexpr (std::is_enum_v<Type>) {
        return static_cast<Type>(nb::cast<int>(value));
    } else if constexpr (std::is_integral_v<Type>) {
        return nb::cast<Type>(value);
    } else {
        Type result{};
        read(Members{call, nb::cast<nb::dict>(value)}, result);
        return result;
    }
}

template <class Member>
void Members::operator()(const char* name, Member& member) const {
    if (given.contains(name)) member = convert<Member>(call, given[name]);
}

template <>
inline const secant_monitor* convert(Call& call, nb::handle value) {
    return call.monitor(value);
}

template <>
inline secant_bytes convert(Call& call, nb::handle value) {
    const Py_buffer& view = call.view(value, PyBUF_SIMPLE);
    return {static_cast<const uint8_t*>(view.buf), static_cast<size_t>(view.len)};
}

template <>
inline secant_room convert(Call& call, nb::handle value) {
    const Py_buffer& view = call.view(value, PyBUF_WRITABLE);
    return {static_cast<uint8_t*>(view.buf), static_cast<size_t>(view.len)};
}

/// A matrix of bytes, or None.
template <>
inline secant_output convert(Call& call, nb::handle value) {
    if (value.is_none()) return {};
    const Py_buffer& view = call.view(value, PyBUF_CONTIG);
    return {view.buf, static_cast<size_t>(view.shape[1]), 0};
}

inline secant_column listed_column(Call& call, nb::handle name, const nb::tuple& list) {
    auto* items = call.make<secant_bytes>(list.size());
    for (size_t i = 0; i < list.size(); ++i) {
        PyObject* item = PyTuple_GET_ITEM(list.ptr(), i);
        if (PyBytes_Check(item)) {
            items[i] = {reinterpret_cast<uint8_t*>(PyBytes_AS_STRING(item)), static_cast<size_t>(Py_SIZE(item))};
            continue;
        }
        const Py_buffer* view = PyObject_CheckBuffer(item) != 0 ? &call.view(item, PyBUF_FULL_RO) : nullptr;
        if (view == nullptr || view->ndim != 1 || view->itemsize != 1 || PyBuffer_IsContiguous(view, 'C') == 0)
            fail(PyExc_TypeError, "%S[%zu]: expected contiguous bytes, not %s", name.ptr(), i, Py_TYPE(item)->tp_name);
        items[i] = {static_cast<const uint8_t*>(view->buf), static_cast<size_t>(view->len)};
    }
    return {nullptr, 0, 0, items};
}

inline secant_column matrix_column(Call& call, const Py_buffer& view) {
    const Py_ssize_t size = view.shape[1], stride = view.strides[0], step = view.strides[1];
    if (step == 1 && stride >= size) return {view.buf, static_cast<size_t>(size), static_cast<size_t>(stride), nullptr};
    // Reversed, repeated or transposed. The rows may be secret.
    uint8_t* copy = call.make_secret(view.len);
    for (Py_ssize_t i = 0; i < view.len; ++i)
        copy[i] = static_cast<const uint8_t*>(view.buf)[i / size * stride + i % size * step];
    return {copy, static_cast<size_t>(size), 0, nullptr};
}

/// A pair of its name, and a tuple of byte strings, a matrix of bytes or None.
template <>
inline secant_column convert(Call& call, nb::handle value) {
    const auto pair = nb::cast<nb::tuple>(value);
    const nb::object name = pair[0], items = pair[1];
    if (items.is_none()) return {};
    if (nb::isinstance<nb::tuple>(items)) return listed_column(call, name, nb::borrow<nb::tuple>(items));
    return matrix_column(call, call.view(items, PyBUF_STRIDES));
}

}  // namespace secant::python
