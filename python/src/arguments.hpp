// How a Python value becomes an argument of each type of the C interface. An array must have exactly the length that
// the call's other arguments imply, and a dict only keys that its struct has.
//
//   a number or an enum     an int
//   a handle                the Python object that owns it; likewise the place for a new one
//   a struct                a dict, without the members that are zero; a pointer to structs is a list of those
//   any other pointer       a contiguous buffer, or None
#pragma once

#include <algorithm>
#include <string_view>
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
template <> inline constexpr Kind<secant_bls_keys> kind<secant_bls_keys>{"table", secant_bls_keys_destroy};
template <> inline constexpr Kind<secant_buffer> kind<secant_buffer>{"buffer", secant_buffer_destroy};
template <> inline constexpr Kind<secant_context> kind<secant_context>{"context", secant_context_destroy};
template <> inline constexpr Kind<secant_curve> kind<secant_curve>{"curve", secant_curve_close};
template <> inline constexpr Kind<secant_fk20> kind<secant_fk20>{"fk20", secant_fk20_destroy};
template <> inline constexpr Kind<secant_groth16_prover> kind<secant_groth16_prover>{"prover", secant_groth16_prover_destroy};
template <> inline constexpr Kind<secant_groth16_verifier> kind<secant_groth16_verifier>{"verifier", secant_groth16_verifier_destroy};
template <> inline constexpr Kind<secant_kzg> kind<secant_kzg>{"kzg", secant_kzg_destroy};
template <> inline constexpr Kind<secant_program> kind<secant_program>{"program", secant_program_destroy};
template <> inline constexpr Kind<secant_scanner> kind<secant_scanner>{"scanner", secant_scanner_destroy};
template <> inline constexpr Kind<secant_source> kind<secant_source>{"source", secant_source_destroy};
template <> inline constexpr Kind<KZGSettings> kind<KZGSettings>{"setup"};
// clang-format on

template <class Type, class... Types>
concept OneOf = (std::is_same_v<Type, Types> || ...);

/// Reads a dict into the members of a struct. `structs.hpp` has a `read` for each.
class Members {
public:
    Members(Call& of_call, nb::handle value, size_t of_length)
        : call(of_call), length(of_length), given_(nb::cast<nb::dict>(value)) {}

    template <class Member>
    void operator()(const char* name, Member& member);
    template <class Member>
    void operator()(const char* name, Member& member, size_t items);

    void refuse_other_keys(const char* name) const {
        for (const auto& [key, value] : given_)
            if (std::ranges::find(known_, nb::str(key).c_str()) == known_.end())
                fail(PyExc_TypeError, "%s: the struct has no member %R", name, key.ptr());
    }

    Call& call;
    size_t length;  ///< of the array that the struct itself stands for

private:
    nb::dict given_;
    std::vector<std::string_view> known_;
};

template <class Struct>
concept Readable = requires(Members& members, Struct& value) {
    read(members, value);
};

template <class Type>
using ItemOf = std::remove_const_t<std::remove_pointer_t<Type>>;

/// A handle, or the place for a new one.
template <class Type>
concept IsHandle = kind<ItemOf<Type>>
.name != nullptr || kind<ItemOf<ItemOf<Type>>>.name != nullptr;

/// It has an item for each of the batch.
template <class Type>
concept PerItem = OneOf<ItemOf<Type>, secant_column, secant_output, secant_verdict, secant_room, secant_bip324_cipher*,
                        secant_sha256_stream, secant_argument>;

/// An array whose type does not tell its length, so that its function or struct must.
template <class Type>
concept NeedsLength = std::is_same_v<Type, secant_memory> ||
    (std::is_pointer_v<Type> && !IsHandle<Type> && !PerItem<Type> && !Readable<ItemOf<Type>> &&
     !OneOf<ItemOf<Type>, char, secant_monitor>);

template <class Type>
size_t usual_length(const Call& call) {
    static_assert(!NeedsLength<Type>);
    return PerItem<Type> ? call.shape.count : 1;
}

inline void require_length(const char* name, size_t given, size_t length, const char* unit) {
    if (given != length)
        fail(PyExc_ValueError, "%s: an array has %zu %s, and the call needs %zu", name, given, unit, length);
}

inline void require_rows(const char* name, const Py_buffer& view, size_t rows) {
    if (view.ndim != 2 || view.itemsize != 1) fail(PyExc_TypeError, "%s: expected a matrix of bytes", name);
    require_length(name, view.shape[0], rows, "rows");
}

/// `name` is for errors: that of a struct's member, or else of the function.
template <class Type>
Type convert(Call& call, const char* name, nb::handle value, size_t length);

template <class Type>
Type convert(Call& call, const char* name, nb::handle value) {
    return convert<Type>(call, name, value, usual_length<Type>(call));
}

template <class Pointee>
Pointee* convert_array(Call& call, const char* name, nb::handle value, size_t length) {
    if (value.is_none()) return nullptr;
    const Py_buffer& view = call.view(value, std::is_const_v<Pointee> ? PyBUF_SIMPLE : PyBUF_WRITABLE);
    if constexpr (std::is_same_v<Pointee, const char>) {
        if (!std::string_view(static_cast<const char*>(view.buf), view.len).ends_with('\0'))
            fail(PyExc_ValueError, "%s: a text has no null character at its end", name);
    } else {
        using Item = std::conditional_t<std::is_void_v<Pointee>, uint8_t, Pointee>;
        require_length(name, view.len, product(length, sizeof(Item)), "bytes");
        if (length != 0 && reinterpret_cast<uintptr_t>(view.buf) % alignof(Item) != 0)
            fail(PyExc_ValueError, "%s: an array is not aligned", name);
    }
    return static_cast<Pointee*>(view.buf);
}

template <class Key>
void describe_key(Call& call, const Key* key, secant_status (*describe)(const Key*, secant_groth16_info*)) {
    call.run([&] { return describe(key, &call.shape.groth16); });
    call.shape.group.scalar_bytes = 32;  // on both of Groth16's curves
}

template <class Pointee>
Pointee* convert_pointer(Call& call, const char* name, nb::handle value, size_t length) {
    using Item = std::remove_const_t<Pointee>;
    using Made = std::remove_pointer_t<Pointee>;
    if constexpr (kind<Item>.name != nullptr) {
        auto* object = static_cast<Item*>(call.borrow(value, typeid(Item*), kind<Item>.name));
        if constexpr (std::is_same_v<Item, secant_curve>) {
            secant_curve_info info{};
            secant_curve_describe(object, &info);
            call.shape.group = {info.scalar_bytes, info.coordinate_bytes};
        } else if constexpr (std::is_same_v<Item, secant_groth16_prover>) {
            describe_key(call, object, secant_groth16_prover_describe);
        } else if constexpr (std::is_same_v<Item, secant_groth16_verifier>) {
            describe_key(call, object, secant_groth16_verifier_describe);
        }
        return object;
    } else if constexpr (kind<Made>.name != nullptr) {
        auto** place = call.make<Made*>();
        call.adopt<Made>(value, place, kind<Made>.destroy);
        return place;
    } else if constexpr (Readable<Item> || std::is_pointer_v<Item> || std::is_same_v<Item, secant_room>) {
        const auto list = nb::cast<nb::list>(value);
        require_length(name, list.size(), length, "items");
        Item* items = call.make<Item>(length);
        for (size_t i = 0; i < length; ++i) items[i] = convert<Item>(call, name, list[i], 1);
        return items;
    } else {
        return convert_array<Pointee>(call, name, value, length);
    }
}

template <class Type>
Type convert(Call& call, const char* name, nb::handle value, size_t length) {
    if constexpr (std::is_pointer_v<Type>) {
        return convert_pointer<std::remove_pointer_t<Type>>(call, name, value, length);
    } else if constexpr (std::is_enum_v<Type>) {
        const auto code = static_cast<Type>(nb::cast<unsigned>(value));
        if constexpr (std::is_same_v<Type, secant_group>) call.shape.group.is_g2 = code == SECANT_G2;
        return code;
    } else if constexpr (std::is_integral_v<Type>) {
        return nb::cast<Type>(value);
    } else {
        Type result{};
        Members members(call, value, length);
        read(members, result);
        members.refuse_other_keys(name);
        return result;
    }
}

template <class Member>
void Members::operator()(const char* name, Member& member) {
    (*this)(name, member, usual_length<Member>(call));
}

template <class Member>
void Members::operator()(const char* name, Member& member, size_t items) {
    known_.emplace_back(name);
    if (given_.contains(name)) member = convert<Member>(call, name, given_[name], items);
}

template <>
inline const secant_monitor* convert(Call& call, const char* /*name*/, nb::handle value, size_t /*length*/) {
    return call.monitor(value);
}

template <>
inline secant_bytes convert(Call& call, const char* /*name*/, nb::handle value, size_t /*length*/) {
    const Py_buffer& view = call.view(value, PyBUF_SIMPLE);
    return {static_cast<const uint8_t*>(view.buf), static_cast<size_t>(view.len)};
}

template <>
inline secant_room convert(Call& call, const char* /*name*/, nb::handle value, size_t /*length*/) {
    const Py_buffer& view = call.view(value, PyBUF_WRITABLE);
    return {static_cast<uint8_t*>(view.buf), static_cast<size_t>(view.len)};
}

/// A matrix of bytes, or None.
template <>
inline secant_output convert(Call& call, const char* name, nb::handle value, size_t length) {
    if (value.is_none()) return {};
    const Py_buffer& view = call.view(value, PyBUF_CONTIG);
    require_rows(name, view, length);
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

/// Each chunk is some bytes, and two arrays of int64 with the places where its items start and stop.
inline secant_column sliced_column(Call& call, const char* name, const nb::list& chunks, size_t length) {
    auto* items = call.make<secant_bytes>(length);
    size_t count = 0;
    for (const nb::handle chunk : chunks) {
        const auto parts = nb::cast<nb::tuple>(chunk);
        const Py_buffer& data = call.view(parts[0], PyBUF_SIMPLE);
        const size_t rows = nb::len(nb::handle(parts[1]));
        const auto *starts = convert_array<const uint64_t>(call, name, parts[1], rows),
                   *stops = convert_array<const uint64_t>(call, name, parts[2], rows);
        if (rows > length - count) require_length(name, count + rows, length, "items");
        for (size_t i = 0; i < rows; ++i, ++count) {
            if (starts[i] > stops[i] || stops[i] > static_cast<size_t>(data.len))
                fail(PyExc_ValueError, "%s[%zu]: it lies outside its Arrow buffer", name, count);
            items[count] = {static_cast<const uint8_t*>(data.buf) + starts[i], stops[i] - starts[i]};
        }
    }
    require_length(name, count, length, "items");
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

/// A pair of its name, and a tuple of byte strings, a matrix of bytes, the package's Slices, or None.
template <>
inline secant_column convert(Call& call, const char* /*name*/, nb::handle value, size_t length) {
    const auto pair = nb::cast<nb::tuple>(value);
    const nb::object label = pair[0], items = pair[1];
    const nb::str name(label);
    if (items.is_none()) return {};
    if (nb::isinstance<nb::tuple>(items)) {
        const auto list = nb::borrow<nb::tuple>(items);
        require_length(name.c_str(), list.size(), length, "items");
        return listed_column(call, name, list);
    }
    if (PyObject_CheckBuffer(items.ptr()) == 0)
        return sliced_column(call, name.c_str(), nb::cast<nb::list>(items.attr("chunks")), length);
    const Py_buffer& view = call.view(items, PyBUF_STRIDES);
    require_rows(name.c_str(), view, length);
    return matrix_column(call, view);
}

}  // namespace secant::python
