// What a secant_context is.
#pragma once

#include "aead/engine.hpp"
#include "curves/modules.hpp"
#include "device/pipeline/pipeline.hpp"
#include "device/registry.hpp"
#include "device/team/team.hpp"
#include "device/transfers.hpp"
#include "hash/batch/engine.hpp"
#include "msm/engine.hpp"
#include "ntt/engine.hpp"
#include "poly/engine.hpp"
#include "primitives/engine.hpp"
#include "proofs/engine.hpp"
#include "secant/context.h"
#include "secp256k1/engine.hpp"
#include "secp256k1/keys/engine.hpp"
#include "secp256k1/scan/engine.hpp"
#include "secp256k1/sums/schnorr_sums.hpp"

/// Each capability is a member that does nothing until it is used.
struct secant_context {
    secant_context(const secant::device::Choice& choice, size_t memory_cap, size_t devices = 1)
        : reason(choice.reason), device(choice.candidate.open(memory_cap)), team(devices) {
        workspaces.on_release([this] { msm.release_workspaces(); });
    }

    /// A context on the CPU, for a call's serial parts: this one, or one that is made on first use.
    secant_context& host();

    /// A context of several devices is that of the first, and owns one for each of the others.
    secant_context& member(size_t index) { return index == 0 ? *this : *others[index - 1]; }

    std::string reason;
    std::unique_ptr<secant::device::Device> device;
    secant::device::Properties whole = device->properties();  ///< of all its devices together
    std::vector<std::unique_ptr<secant_context>> others;
    secant::device::Team team;
    secant::device::Pipeline pipeline{*device}, light_pipeline{*device, secant::device::Bound::host};
    secant::device::Transfers transfers{*device};
    secant::curves::Modules modules{*device};
    secant::msm::Engine msm{*device, transfers, modules, [this] { workspaces.release(); }};
    secant::poly::Workspaces workspaces{*device, transfers};
    secant::poly::Engine poly{modules, workspaces};
    secant::ntt::Engine ntt{modules, workspaces};
    secant::hash::Engine hashes{*device, light_pipeline};
    secant::secp256k1::keys::Engine keys{*device, pipeline};
    secant::secp256k1::scan::Engine bip352{*device, pipeline, transfers, keys};
    secant::secp256k1::Engine secp256k1{*device, pipeline};
    secant::secp256k1::SchnorrSums schnorr{*device, transfers, secp256k1, msm, workspaces};
    secant::proofs::Engine proofs{*device, pipeline, msm, secp256k1};
    secant::primitives::Engine primitives{*device, pipeline};
    secant::aead::Engine aead{*device, light_pipeline};

private:
    std::once_flag host_made_;
    std::unique_ptr<secant_context> host_;
};

namespace secant::api {

/// Refuses a context that is null, inherited through fork(), or on a device that gave a wrong answer.
secant_context& usable(secant_context* context);
/// The same, but that it leaves a wrong answer to the devices' own shares.
secant::device::Team& team_of(secant_context* context);

}  // namespace secant::api
