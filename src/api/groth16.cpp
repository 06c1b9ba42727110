#include "secant/groth16.h"

#include "api/points.hpp"
#include "protocols/groth16/json.hpp"
#include "protocols/groth16/prover.hpp"

using namespace secant::api;
using secant::groth16::Prover, secant::groth16::Source, secant::groth16::Verifier, secant::runtime::Bytes;

struct secant_groth16_prover {
    std::shared_ptr<Devices> devices;
    Prover prover;
};

struct secant_groth16_verifier {
    std::shared_ptr<Devices> devices;
    std::shared_ptr<const Verifier> verifier;
};

namespace {

constexpr size_t value_bytes = 32;

const Prover& prover_of(const secant_groth16_prover* prover) {
    required(prover, "prover").devices->require_not_inherited();
    return prover->prover;
}

const Verifier& verifier_of(const secant_groth16_verifier* verifier) {
    required(verifier, "verifier").devices->require_not_inherited();
    return *verifier->verifier;
}

Bytes checked(const void* data, size_t size, const char* name) {
    Arguments().reads(data, size, name);
    return {static_cast<const uint8_t*>(data), size};
}

secant_groth16_prover* new_prover(const secant_context* context, const Source& zkey,
                                  const secant_groth16_options* options, const secant_monitor* monitor) {
    Devices& devices = devices_of(context);
    return new secant_groth16_prover{
        context->devices,
        {devices, zkey, options != nullptr ? *options : secant_groth16_options{}, or_default(monitor)}};
}

secant_groth16_verifier* new_verifier(const secant_context* context, const Source& key) {
    Runtime& host = devices_of(context)[0].host();
    return new secant_groth16_verifier{context->devices, std::make_shared<Verifier>(host, read_verifying_key(key))};
}

secant_groth16_info info_of(const Verifier& verifier) {
    return {verifier.key.curve->name.c_str(), verifier.public_values(), verifier.proof_bytes(), 0, 0, 0};
}

Array witness_of(const secant_groth16_prover* prover, const secant_scalar_array* witness) {
    const secant::ec::Group& group = prover_of(prover).key().g1;
    return Arrays{*prover->devices, group}.scalars(witness, "witness");
}

void store(const std::vector<uint8_t>& bytes, void* place, const char* name) {
    Arguments().writes(place, bytes.size(), name);
    std::ranges::copy(bytes, static_cast<uint8_t*>(place));
}

void store(const std::string& json, char* text, size_t capacity, size_t* length) {
    Arguments arguments;
    arguments.writes(text, capacity, "text");
    arguments.writes(length, sizeof *length, "length");
    *length = json.size();
    if (capacity > json.size()) std::copy_n(json.c_str(), json.size() + 1, text);
}

}  // namespace

secant_status secant_groth16_prover_create(secant_context* context, secant_bytes zkey,
                                           const secant_groth16_options* options, const secant_monitor* monitor,
                                           secant_groth16_prover** prover) {
    return guarded_create(prover, "prover", [&] {
        return new_prover(context, {checked(zkey.data, zkey.size, "zkey"), "the key"}, options, monitor);
    });
}

secant_status secant_groth16_prover_open(secant_context* context, const char* path,
                                         const secant_groth16_options* options, const secant_monitor* monitor,
                                         secant_groth16_prover** prover) {
    return guarded_create(prover, "prover",
                          [&] { return new_prover(context, Source(&required(path, "path")), options, monitor); });
}

void secant_groth16_prover_destroy(secant_groth16_prover* prover) { destroy(prover); }

secant_status secant_groth16_prover_describe(const secant_groth16_prover* prover, secant_groth16_info* info) {
    return guarded([&] {
        const Prover& own = prover_of(prover);
        required(info, "info") = info_of(*own.verifier());
        info->wires = own.key().wires;
        info->domain_size = own.key().domain_size;
        info->device_bytes = own.device_bytes();
    });
}

secant_status secant_groth16_read_wtns(const secant_groth16_prover* prover, secant_bytes wtns,
                                       secant_scalar_array* witness) {
    return guarded([&] {
        const Array values =
            secant::groth16::witness_values(checked(wtns.data, wtns.size, "wtns"), *prover_of(prover).key().g1.curve);
        required(witness, "witness") = {{values.host, nullptr, 0}, values.count, 0, SECANT_PLAIN};
    });
}

secant_status secant_groth16_prove(const secant_groth16_prover* prover, const secant_scalar_array* witness, void* proof,
                                   void* public_values, const secant_monitor* monitor) {
    return guarded([&] {
        const Array values = witness_of(prover, witness);
        const Verifier& verifier = *prover->prover.verifier();
        Arguments arguments;
        arguments.reads(values, "witness", (*prover->devices)[0].buffers_are_addresses());
        arguments.writes(proof, verifier.proof_bytes(), "proof");
        arguments.writes(public_values, verifier.public_values() * value_bytes, "public_values");
        const Prover::Proof made = prover->prover.prove(values, or_default(monitor), nullptr);
        store(made.points, proof, "proof");
        store(made.public_values, public_values, "public_values");
    });
}

secant_status secant_groth16_time_stages(const secant_groth16_prover* prover, const secant_scalar_array* witness,
                                         secant_groth16_stages* stages) {
    return guarded([&] {
        const Array values = witness_of(prover, witness);
        required(stages, "stages") = {};
        prover->prover.prove(values, {}, stages);
    });
}

secant_status secant_groth16_verifier_create(secant_context* context, secant_bytes key,
                                             secant_groth16_verifier** verifier) {
    return guarded_create(verifier, "verifier", [&] {
        return new_verifier(context, {checked(key.data, key.size, "key"), "the key"});
    });
}

secant_status secant_groth16_verifier_open(secant_context* context, const char* path,
                                           secant_groth16_verifier** verifier) {
    return guarded_create(verifier, "verifier", [&] { return new_verifier(context, Source(&required(path, "path"))); });
}

secant_status secant_groth16_prover_verifier(const secant_groth16_prover* prover, secant_groth16_verifier** verifier) {
    return guarded_create(verifier, "verifier", [&] {
        const Prover& own = prover_of(prover);
        return new secant_groth16_verifier{prover->devices, own.verifier()};
    });
}

void secant_groth16_verifier_destroy(secant_groth16_verifier* verifier) { destroy(verifier); }

secant_status secant_groth16_verifier_describe(const secant_groth16_verifier* verifier, secant_groth16_info* info) {
    return guarded([&] { required(info, "info") = info_of(verifier_of(verifier)); });
}

secant_status secant_groth16_verify(const secant_groth16_verifier* verifier, size_t count, secant_column proofs,
                                    secant_column public_values, secant_verdict* verdicts,
                                    const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        const Verifier& own = verifier_of(verifier);
        Arguments arguments(count);
        const auto points = arguments.input(proofs, "proofs", {own.proof_bytes()}),
                   values = arguments.input(public_values, "public_values", {own.public_values() * value_bytes});
        arguments.output(verdicts, "verdicts");
        verifier->devices->share({"Groth16 verification", 4096}, count, or_default(monitor),
                                 [&](Execution& execution, const Part& part) {
                                     own.verify(execution, part.count, points.from(part.first), values.from(part.first),
                                                verdicts + part.first);
                                 });
    });
}

secant_status secant_groth16_proof_from_json(const secant_groth16_verifier* verifier, secant_bytes json, void* proof) {
    return guarded(
        [&] { store(proof_from_json(verifier_of(verifier), checked(json.data, json.size, "json")), proof, "proof"); });
}

secant_status secant_groth16_public_from_json(const secant_groth16_verifier* verifier, secant_bytes json,
                                              void* public_values) {
    return guarded([&] {
        store(public_values_from_json(verifier_of(verifier), checked(json.data, json.size, "json")), public_values,
              "public_values");
    });
}

secant_status secant_groth16_proof_to_json(const secant_groth16_verifier* verifier, const void* proof, char* text,
                                           size_t capacity, size_t* length) {
    return guarded([&] {
        const Verifier& own = verifier_of(verifier);
        store(proof_to_json(own, checked(proof, own.proof_bytes(), "proof")), text, capacity, length);
    });
}

secant_status secant_groth16_public_to_json(const secant_groth16_verifier* verifier, const void* public_values,
                                            char* text, size_t capacity, size_t* length) {
    return guarded([&] {
        const Verifier& own = verifier_of(verifier);
        const Bytes values = checked(public_values, own.public_values() * value_bytes, "public_values");
        store(public_values_to_json(own, values), text, capacity, length);
    });
}

secant_status secant_groth16_key_to_json(const secant_groth16_verifier* verifier, char* text, size_t capacity,
                                         size_t* length) {
    return guarded([&] { store(key_to_json(verifier_of(verifier)), text, capacity, length); });
}
