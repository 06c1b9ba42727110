// secant._native: the functions of the C interface, without their prefix, and with the same parameters.
#include <nanobind/ndarray.h>

#include <bit>
#include <cstdio>
#include <string>
#include <tuple>

#include "secant/check.h"
#include "structs.hpp"

namespace secant::python {
namespace {

template <class Status, class... Parameters>
void bind(nb::module_& module, const char* name, Status (*function)(Parameters...)) {
    module.def(name, [function](const nb::args& given) {
        if (given.size() != sizeof...(Parameters)) fail(PyExc_TypeError, "expected %zu values", sizeof...(Parameters));
        Call call;
        const auto arguments = [&]<size_t... place>(std::index_sequence<place...>) {
            return std::tuple<Parameters...>{convert<Parameters>(call, given[place])...};
        }
        (std::index_sequence_for<Parameters...>{});
        call.run([&] { return std::apply(function, arguments); });
    });
}

nb::object text(const char* bytes) {
    return nb::steal(
        PyUnicode_DecodeUTF8(bytes, static_cast<Py_ssize_t>(std::char_traits<char>::length(bytes)), "replace"));
}

nb::tuple describe(const secant_device_info& info) {
    return nb::make_tuple(text(info.id), text(info.name), text(info.driver), text(info.problem),
                          text(secant_device_caution(info.id)), info.memory, info.compute_units, info.is_gpu != 0);
}

/// A callback of the library that appends `make(*item)` to a list.
template <class Item, nb::tuple (*make)(const Item&)>
struct Collector {
    static void append(void* user, const Item* item) {
        auto& self = *static_cast<Collector*>(user);
        self.call.in_python([&] {
            try {
                self.items.append(make(*item));
                return true;
            } catch (const std::exception&) {
                PyErr_NoMemory();
                return false;
            }
        });
    }

    Call call;
    nb::list items;
};

nb::list list_devices() {
    Collector<secant_device_info, describe> found;
    found.call.run([&] { return secant_list_devices(found.append, &found); });
    return found.items;
}

nb::list context_devices(nb::handle context) {
    Collector<secant_device_info, describe> found;
    auto* of = convert<secant_context*>(found.call, context);
    found.call.run([&] { return secant_context_devices(of, found.append, &found); });
    return found.items;
}

nb::tuple describe(const secant_payment& payment) {
    return nb::make_tuple(payment.row, payment.output, payment.k,
                          payment.has_label != 0 ? nb::cast(payment.label) : nb::none(), payment.confirmed != 0,
                          nb::bytes(payment.key, sizeof payment.key),
                          nb::bytearray(payment.secret_offset, sizeof payment.secret_offset));
}

nb::list scanner_scan(nb::handle scanner, nb::handle wallet, uint64_t first, uint64_t count, nb::handle progress) {
    Collector<secant_payment, describe> found;
    auto* rows = convert<secant_scanner*>(found.call, scanner);
    const auto keys = convert<secant_wallet>(found.call, wallet);
    const secant_monitor* monitor = found.call.monitor(progress);
    found.call.run([&] { return secant_scanner_scan(rows, &keys, first, count, found.append, &found, monitor); });
    return found.items;
}

template <class Object, class Info>
Info info_of(Call& call, nb::handle owner, secant_status (*function)(const Object*, Info*)) {
    const auto* object = convert<const Object*>(call, owner);
    Info info{};
    call.run([&] { return function(object, &info); });
    return info;
}

nb::tuple context_describe(nb::handle context) {
    Call call;
    const auto info = info_of(call, context, secant_context_describe);
    return nb::make_tuple(describe(info.device), text(info.reason), info.memory_cap, info.memory_used,
                          info.memory_peak);
}

nb::tuple curve_describe(nb::handle curve) {
    Call call;
    const auto info = info_of(call, curve, secant_curve_describe);
    return nb::make_tuple(nb::bytes(info.p, info.coordinate_bytes), nb::bytes(info.r, info.scalar_bytes),
                          info.two_adicity, info.has_g2 != 0);
}

nb::object source_emit(nb::handle source, nb::handle target) {
    Call call;
    const auto* items = convert<const secant_source*>(call, source);
    const auto chosen = convert<secant_target>(call, target);
    char* made = nullptr;
    call.run([&] { return secant_source_emit(items, chosen, &made); });
    const std::unique_ptr<char, void (*)(char*)> owned(made, secant_text_free);
    return text(made);
}

/// The array keeps `owner`, and that the memory and the context.
nb::ndarray<nb::numpy, uint8_t> pinned_allocate(nb::handle context, size_t size, nb::handle owner) {
    Call call;
    auto* from = convert<secant_context*>(call, context);
    void* memory = nullptr;
    call.adopt<void>(owner, &memory, [from](void* last) { secant_pinned_free(from, last); });
    call.run([&] { return secant_pinned_allocate(from, size, &memory); });
    return {memory, {size}, owner};
}

/// A contiguous DLPack array of unsigned integers, wherever it is: an object that keeps it, its address, its shape and
/// the size of a number. None for any other array.
template <class... Access>
nb::object dlpack_import(nb::handle given) {
    using Array = nb::ndarray<nb::c_contig, Access...>;
    using Code = nb::dlpack::dtype_code;
    Array array;
    if (!nb::try_cast(given, array, false)) return nb::none();
    const auto code = static_cast<Code>(array.dtype().code);
    if (code != Code::UInt || array.dtype().lanes != 1 || array.dtype().bits % 8 != 0) return nb::none();
    nb::list shape;
    for (size_t i = 0; i < array.ndim(); ++i) shape.append(array.shape(i));
    const nb::capsule keeper(new Array(array), [](void* kept) noexcept { delete static_cast<Array*>(kept); });
    return nb::make_tuple(keeper, reinterpret_cast<uintptr_t>(array.data()), shape, array.itemsize());
}

void buffer_wrap(nb::handle context, uintptr_t address, size_t size, nb::handle owner) {
    Call call;
    auto* on = convert<secant_context*>(call, context);
    auto** place = convert<secant_buffer**>(call, owner);
    call.run([&] { return secant_buffer_wrap(on, std::bit_cast<void*>(address), size, place); });
}

void ckzg_load(nb::handle owner, const char* path, uint64_t precompute) {
    Call call;
    const auto close = [](FILE* opened) { std::fclose(opened); };
    const std::unique_ptr<FILE, decltype(close)> file(std::fopen(path, "r"));
    if (!file) fail(PyExc_RuntimeError, "path: %s cannot be opened", path);
    auto* settings = new KZGSettings{};
    call.adopt<KZGSettings>(owner, &settings, [](KZGSettings* last) {
        free_trusted_setup(last);
        delete last;
    });
    call.run([&] { return load_trusted_setup_file(settings, file.get(), precompute); });
}

void bind_all(nb::module_& module) {
#define BIND(name) bind(module, #name, secant_##name)
    BIND(aead_seal), BIND(aead_open), BIND(bip324_encrypt), BIND(bip324_decrypt), BIND(bip324_next_size);
    BIND(bip352_tweaks), BIND(bip352_outputs), BIND(scanner_create), BIND(scanner_append), BIND(scanner_truncate);
    BIND(scanner_describe);
    BIND(buffer_create), BIND(buffer_write), BIND(buffer_read), BIND(buffer_copy), BIND(buffer_wipe);
    BIND(scratch_release);
    BIND(context_check);
    BIND(context_create);
    BIND(curve_open);
    BIND(fk20_create), BIND(fk20_bytes), BIND(fk20_read), BIND(fk20_run), BIND(g1_decompress), BIND(g1_compress);
    BIND(pairing_check);
    BIND(source_create), BIND(source_add_field), BIND(source_add_curve), BIND(source_append), BIND(program_create);
    BIND(program_group_size), BIND(program_launch);
    BIND(hash), BIND(hmac), BIND(tagged_hash), BIND(sha256_update), BIND(sha256_finish);
    BIND(public_keys), BIND(ecdsa_sign), BIND(schnorr_sign), BIND(ecdh), BIND(bip32_derive_private);
    BIND(bip32_derive_public);
    BIND(kzg_points_parse), BIND(kzg_points_read), BIND(kzg_create), BIND(kzg_commit), BIND(kzg_prove_points);
    BIND(kzg_prove_blobs), BIND(kzg_prove_cells), BIND(kzg_recover), BIND(kzg_verify_points), BIND(kzg_verify_blobs);
    BIND(kzg_verify_cell_proofs), BIND(kzg_verify_cells);
    BIND(bases_create), BIND(msm), BIND(msm_memory);
    BIND(ntt_root), BIND(ntt), BIND(ntt_points_var);
    BIND(points_validate), BIND(generator_multiply_var), BIND(points_multiply_var), BIND(points_to_affine);
    BIND(poly_add), BIND(poly_subtract), BIND(poly_multiply), BIND(poly_scale), BIND(poly_add_scaled);
    BIND(poly_invert), BIND(poly_to_montgomery), BIND(poly_from_montgomery), BIND(poly_prefix_products);
    BIND(poly_evaluate), BIND(poly_divide_by_linear), BIND(poly_divide_by_vanishing);
    BIND(secp256k1_apply);
    BIND(keys_validate), BIND(keys_sum), BIND(taproot_verify), BIND(tweak_verify), BIND(dleq_verify);
    BIND(frost_verify_shares), BIND(ecdsa_trace), BIND(schnorr_trace), BIND(proof_samples);
    BIND(ecdsa_verify), BIND(schnorr_verify), BIND(ecdsa_recover), BIND(ecdsa_samples), BIND(schnorr_samples);
    BIND(ufsecp_knowledge_verify), BIND(ufsecp_dleq_verify), BIND(ufsecp_frost_verify), BIND(ufsecp_polynomial_check);
    BIND(ufsecp_range_verify);
#undef BIND
#define BIND(name) bind(module, "ckzg_" #name, name)
    BIND(blob_to_kzg_commitment), BIND(compute_kzg_proof), BIND(compute_blob_kzg_proof), BIND(verify_kzg_proof);
    BIND(verify_blob_kzg_proof_batch), BIND(compute_cells_and_kzg_proofs), BIND(recover_cells_and_kzg_proofs);
    BIND(verify_cell_kzg_proof_batch);
#undef BIND
    module.def("version", secant_version)
        .def("list_devices", list_devices)
        .def("context_describe", context_describe)
        .def("context_devices", context_devices)
        .def("dlpack_readable", dlpack_import<nb::ro>)
        .def("dlpack_writable", dlpack_import<>)
        .def("buffer_wrap", buffer_wrap)
        .def("curve_describe", curve_describe)
        .def("scanner_scan", scanner_scan, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none())
        .def("source_emit", source_emit)
        .def("pinned_allocate", pinned_allocate, nb::arg().none(), nb::arg(), nb::arg())
        .def("proof_sample_size", [](int sample) { return secant_proof_sample_size(secant_proof_sample(sample)); })
        .def("ckzg_load", [](nb::handle owner, const nb::bytes& path, uint64_t precompute) {
            ckzg_load(owner, path.c_str(), precompute);
        });
    module.attr("KZG_POINTS_BYTES") = sizeof(secant_kzg_points);
    module.attr("SHA256_STREAM_BYTES") = sizeof(secant_sha256_stream);
    module.attr("BIP324_CIPHER_BYTES") = sizeof(secant_bip324_cipher);
}

}  // namespace
}  // namespace secant::python

NB_MODULE(_native, module) {
    using namespace secant::python;
    nb::set_leak_warnings(false);  // daemon threads keep their objects past the end
    device_error = PyErr_NewExceptionWithDoc("secant.DeviceError",
                                             "The device is missing, has failed, or was opened before a fork.",
                                             PyExc_RuntimeError, nullptr);
    module.attr("DeviceError") = nb::handle(device_error);
    nb::class_<Handle>(module, "Handle").def("close", [](Handle& handle) { handle.object.reset(); });
    bind_all(module);
}
