// secant._native: the functions of the C interface, without their prefix, and with the same parameters.
#include <nanobind/ndarray.h>

#include <bit>
#include <cstdio>
#include <string>

#include "bind.hpp"
#include "constants.hpp"
#include "secant/check.h"

namespace secant::python {
namespace {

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
    auto* of = convert<secant_context*>(found.call, "context", context);
    found.call.run([&] { return secant_context_devices(of, found.append, &found); });
    return found.items;
}

nb::tuple describe(const secant_payment& payment) {
    const auto label_if = [&](bool is_point) {
        return payment.has_label != 0 && (payment.label_is_point != 0) == is_point ? nb::cast(payment.label)
                                                                                   : nb::none();
    };
    return nb::make_tuple(payment.row, payment.output, payment.k, label_if(false), payment.confirmed != 0,
                          nb::bytes(payment.key, sizeof payment.key),
                          nb::bytearray(payment.secret_offset, sizeof payment.secret_offset), payment.spend_key,
                          label_if(true), payment.tag);
}

template <class Keys, auto scan>
nb::list scanner_scan(nb::handle scanner, nb::handle wallet, uint64_t first, uint64_t count, nb::handle progress) {
    Collector<secant_payment, describe> found;
    auto* rows = convert<secant_scanner*>(found.call, "scanner", scanner);
    const auto keys = convert<Keys>(found.call, "wallet", wallet);
    const secant_monitor* monitor = found.call.monitor(progress);
    found.call.run([&] { return scan(rows, &keys, first, count, found.append, &found, monitor); });
    return found.items;
}

void bip352_outputs_for_keys(nb::handle context, nb::handle wallet, uint32_t k, size_t count, nb::handle tweaks,
                             nb::handle outputs, nb::handle verdicts, nb::handle progress) {
    Call call;
    auto* on = convert<secant_context*>(call, "context", context);
    const auto keys = convert<secant_scan_keys>(call, "wallet", wallet);
    const size_t items = product(product(count, keys.spend_key_count), 1 + keys.label_count + keys.label_point_count);
    const auto points = convert<secant_column>(call, "tweaks", tweaks, count);
    const auto made = convert<secant_output>(call, "outputs", outputs, items);
    auto* codes = convert<secant_verdict*>(call, "verdicts", verdicts, items);
    const secant_monitor* monitor = call.monitor(progress);
    call.run([&] { return secant_bip352_outputs_for_keys(on, &keys, k, count, points, made, codes, monitor); });
}

template <class Object, class Info>
Info info_of(Call& call, nb::handle owner, secant_status (*function)(const Object*, Info*)) {
    const auto* object = convert<const Object*>(call, "object", owner);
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
    const auto* items = convert<const secant_source*>(call, "source", source);
    const auto chosen = convert<secant_target>(call, "target", target);
    char* made = nullptr;
    call.run([&] { return secant_source_emit(items, chosen, &made); });
    const std::unique_ptr<char, void (*)(char*)> owned(made, secant_text_free);
    return text(made);
}

/// The array keeps `owner`, and that the memory and the context.
nb::ndarray<nb::numpy, uint8_t> pinned_allocate(nb::handle context, size_t size, nb::handle owner) {
    Call call;
    auto* from = convert<secant_context*>(call, "context", context);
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
    auto* on = convert<secant_context*>(call, "context", context);
    auto** place = convert<secant_buffer**>(call, "buffer", owner);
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

nb::object ckzg_device(nb::handle owner) {
    Call call;
    const auto* settings = convert<const KZGSettings*>(call, "s", owner);
    std::array<char, 256> id{};
    call.run([&] { return trusted_setup_device(id.data(), id.size(), settings); });
    return text(id.data());
}

void fk20_read(nb::handle fk20, nb::handle stage, nb::handle out) {
    Call call;
    const auto* table = convert<const secant_fk20*>(call, "fk20", fk20);
    const auto code = convert<secant_fk20_stage>(call, "stage", stage);
    size_t bytes = 0;
    call.run([&] { return secant_fk20_bytes(table, code, &bytes); });
    void* row = convert<void*>(call, "out", out, bytes);
    call.run([&] { return secant_fk20_read(table, code, row); });
}

// These two give a parameter a type that does not suggest a wrong length.

secant_status pairing_check(secant_context* context, size_t count, secant_column g1, secant_column g2, void* verdict) {
    return secant_pairing_check(context, count, g1, g2, static_cast<secant_verdict*>(verdict));
}

secant_status points_to_affine(secant_context* context, const secant_curve* curve, secant_group group,
                               const JacobianArray* jacobian, const secant_point_array* affine,
                               const secant_monitor* monitor) {
    return secant_points_to_affine(context, curve, group, jacobian, affine, monitor);
}

void bind_all(nb::module_& module) {
    using namespace length;
#define BIND(name, ...) bind<__VA_ARGS__>(module, #name, secant_##name)
    BIND(aead_seal), BIND(aead_open), BIND(bip324_encrypt, each), BIND(bip324_decrypt, each);
    BIND(bip324_next_size, one, fixed<3>, one);
    BIND(bip352_tweaks), BIND(bip352_outputs, fixed<32>), BIND(scanner_create), BIND(scanner_append);
    BIND(scanner_append_prefixes), BIND(scanner_append_tagged, each), BIND(scanner_truncate),
        BIND(scanner_describe, one);
    BIND(buffer_create), BIND(buffer_write, second_number), BIND(buffer_read, second_number), BIND(buffer_copy);
    BIND(buffer_wipe), BIND(scratch_release);
    BIND(context_check), BIND(context_create), BIND(context_keep_on_device);
    BIND(curve_open);
    BIND(fk20_create), BIND(fk20_bytes, one), BIND(fk20_run), BIND(g1_decompress, jacobians);
    BIND(g1_compress, jacobians), bind<one>(module, "pairing_check", pairing_check);
    BIND(source_create), BIND(source_add_field), BIND(source_add_curve), BIND(source_append), BIND(program_create);
    BIND(program_group_size, one), BIND(program_launch);
    BIND(hash), BIND(hmac), BIND(tagged_hash, fixed<32>), BIND(sha256_update), BIND(sha256_finish);
    BIND(public_keys), BIND(ecdsa_sign), BIND(schnorr_sign), BIND(ecdsa_sign_unverified), BIND(schnorr_sign_unverified);
    BIND(ecdh), BIND(bip32_derive_private, each), BIND(bip32_derive_public, each);
    BIND(bip32_children_private, fixed<32>, fixed<32>, each), BIND(bip32_children_public, fixed<32>, each);
    BIND(tweak_public_keys), BIND(tweak_secret_keys), BIND(taproot_public_keys), BIND(taproot_secret_keys);
    BIND(kzg_points_parse, one), BIND(kzg_points_read, one), BIND(kzg_create, one), BIND(kzg_commit);
    BIND(kzg_prove_points), BIND(kzg_prove_blobs), BIND(kzg_prove_cells), BIND(kzg_recover), BIND(kzg_verify_points);
    BIND(kzg_verify_blobs), BIND(kzg_verify_cell_proofs), BIND(kzg_verify_cells);
    BIND(bases_create), BIND(msm), BIND(msm_memory, one);
    BIND(ntt_root, scalar), BIND(ntt, transforms, transforms), BIND(ntt_points_var);
    BIND(points_validate), BIND(generator_multiply_var), BIND(points_multiply_var), BIND(points_multiply_unchecked_var);
    bind(module, "points_to_affine", points_to_affine);
    BIND(poly_add, scalars, scalars, scalars), BIND(poly_subtract, scalars, scalars, scalars);
    BIND(poly_multiply, scalars, scalars, scalars), BIND(poly_scale, scalar, scalars, scalars);
    BIND(poly_add_scaled, scalars, scalar, scalars, scalars), BIND(poly_invert, scalars, scalars);
    BIND(poly_to_montgomery, scalars, scalars), BIND(poly_from_montgomery, scalars, scalars);
    BIND(poly_prefix_products, scalars, scalars, scalar), BIND(poly_evaluate, scalars, scalar, scalar);
    BIND(poly_divide_by_linear, scalars, scalar, scalars, scalar);
    BIND(poly_divide_by_vanishing, scalars, scalars, vanishing_remainder);
    BIND(secp256k1_apply);
    BIND(keys_validate), BIND(keys_sum, fixed<33>), BIND(taproot_verify), BIND(tweak_verify), BIND(dleq_verify);
    BIND(frost_verify_shares), BIND(ecdsa_trace), BIND(schnorr_trace), BIND(proof_samples);
    BIND(ecdsa_verify), BIND(schnorr_verify), BIND(ecdsa_recover), BIND(ecdsa_samples), BIND(schnorr_samples);
    BIND(ufsecp_knowledge_verify), BIND(ufsecp_dleq_verify), BIND(ufsecp_frost_verify);
#undef BIND
#define BIND(name, ...) bind<__VA_ARGS__>(module, "ckzg_" #name, name)
    constexpr Length cells = fixed<CELLS_PER_EXT_BLOB>;
    BIND(blob_to_kzg_commitment, one, one), BIND(compute_kzg_proof, one, one, one, one);
    BIND(compute_blob_kzg_proof, one, one, one), BIND(verify_kzg_proof, one, one, one, one, one);
    BIND(verify_blob_kzg_proof_batch, one, each, each, each), BIND(compute_cells_and_kzg_proofs, cells, cells, one);
    BIND(recover_cells_and_kzg_proofs, cells, cells, each, each);
    BIND(verify_cell_kzg_proof_batch, one, each, each, each, each);
#undef BIND
    module.def("version", secant_version)
        .def("list_devices", list_devices)
        .def("context_describe", context_describe)
        .def("context_devices", context_devices)
        .def("dlpack_readable", dlpack_import<nb::ro>)
        .def("dlpack_writable", dlpack_import<>)
        .def("buffer_wrap", buffer_wrap)
        .def("curve_describe", curve_describe)
        .def("fk20_read", fk20_read)
        .def("scanner_scan", scanner_scan<secant_wallet, secant_scanner_scan>, nb::arg(), nb::arg(), nb::arg(),
             nb::arg(), nb::arg().none())
        .def("scanner_scan_keys", scanner_scan<secant_scan_keys, secant_scanner_scan_keys>, nb::arg(), nb::arg(),
             nb::arg(), nb::arg(), nb::arg().none())
        .def("bip352_outputs_for_keys", bip352_outputs_for_keys, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(),
             nb::arg(), nb::arg(), nb::arg().none())
        .def("source_emit", source_emit)
        .def("pinned_allocate", pinned_allocate, nb::arg().none(), nb::arg(), nb::arg())
        .def("proof_sample_size", [](int sample) { return secant_proof_sample_size(secant_proof_sample(sample)); })
        .def("ckzg_device", ckzg_device)
        .def("ckzg_release_last_setup", [] { Call().run(release_last_trusted_setup); })
        .def("ckzg_load", [](nb::handle owner, const nb::bytes& path, uint64_t precompute) {
            ckzg_load(owner, path.c_str(), precompute);
        });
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
    unsatisfied_error = PyErr_NewExceptionWithDoc(
        "secant.UnsatisfiedError", "The witness breaks a constraint, so there is no proof.", PyExc_ValueError, nullptr);
    module.attr("UnsatisfiedError") = nb::handle(unsatisfied_error);
    nb::class_<Handle>(module, "Handle").def("close", [](Handle& handle) { handle.object.reset(); });
    bind_all(module);
    bind_ethereum(module);
    bind_groth16(module);
    add_constants(module);
}
