// libufsecp beside another library with the interface of ufsecp_gpu.h, both through that interface and on the same
// bytes. Their outputs must be equal. Where those are verdicts, one item in a hundred is invalid.
#include <map>
#include <utility>

#include "bench/job.hpp"
#include "bench/peer_library.hpp"
#include "common/scalars.hpp"

namespace secant::cli::bench {
namespace {

using Blob = std::vector<uint8_t>;

/// A library with a context on the trial's device.
class Ufsecp {
public:
    Ufsecp(PeerLibrary library, const std::string& device) : library_(std::move(library)) {
        if (device.find(',') != std::string::npos) throw InputError("the ufsecp-gpu jobs take one device");
        const std::map<std::string, uint32_t> backends{
            {"cuda", 1}, {"opencl", 2}, {"metal", 3}, {"hip", 4}, {"cpu", 16}};
        const uint32_t backend = backends.at(device.substr(0, device.find(':')));
        const auto index = static_cast<uint32_t>(device == "cpu" ? 0 : std::stoul(device.substr(device.find(':') + 1)));
        if (library_.call<int>("ufsecp_gpu_ctx_create", &context_, backend, index) != 0)
            throw Error(SECANT_NO_DEVICE, library_.path + " cannot open " + device);
    }
    Ufsecp(const Ufsecp&) = delete;
    Ufsecp& operator=(const Ufsecp&) = delete;
    ~Ufsecp() { library_.call<void>("ufsecp_gpu_ctx_destroy", context_); }

    template <class... Arguments>
    void call(const std::string& function, Arguments... arguments) const {
        require_right(library_.call<int>("ufsecp_gpu_" + function, context_, arguments...) == 0, library_.path);
    }

private:
    PeerLibrary library_;
    void* context_ = nullptr;
};

/// One sample, on both libraries.
struct Contest {
    /// `call` fills `size` bytes. Unless `expected` is empty, they must be those.
    Timing run(size_t size, const Blob& expected, const std::function<void(const Ufsecp&, uint8_t*)>& call) const {
        Blob first(size, 0xee), second(size, 0xdd);
        const Timing timing{
            time([&] { call(ours, first.data()); }), {}, time([&] { call(theirs, second.data()); }), "ufsecp"};
        require_right(first == second && (expected.empty() || first == expected), "one of the two libraries");
        return timing;
    }

    /// Damages some items of `column`. The call takes `columns`, the count and the verdicts.
    template <class... Columns>
    Timing verdicts(const char* function, void* column, size_t size, const Columns&... columns) const {
        Blob expected;
        for (const Verdict verdict :
             damage_some(trial, [&](size_t i) { static_cast<uint8_t*>(column)[(i + 1) * size - 1] ^= 1; }))
            expected.push_back(verdict == Verdict::valid ? 1 : 0);
        return run(trial.size, expected,
                   [&](const Ufsecp& on, uint8_t* out) { on.call(function, columns.data()..., trial.size, out); });
    }

    /// The same for a call whose output has `size` bytes.
    template <class... Columns>
    Timing outputs(const char* function, size_t size, const Columns&... columns) const {
        return run(size, {},
                   [&](const Ufsecp& on, uint8_t* out) { on.call(function, columns.data()..., trial.size, out); });
    }

    [[nodiscard]] EcdsaSamples signatures() const { return {trial.context, trial.size, trial.seed}; }

    /// The columns of samples whose rows have parts of these sizes.
    [[nodiscard]] std::vector<Blob> samples(secant_proof_sample kind, std::initializer_list<size_t> sizes) const {
        const ProofSamples rows(trial.context, kind, trial.size, trial.seed);
        std::vector<Blob> columns;
        size_t offset = 0;
        for (const size_t size : sizes) {
            const Column column = rows.column(std::exchange(offset, offset + size), size);
            columns.emplace_back();
            for (size_t i = 0; i < trial.size; ++i)
                columns.back().insert(columns.back().end(), column[i].begin(), column[i].end());
        }
        return columns;
    }

    const Trial& trial;
    const Ufsecp &ours, &theirs;
};

Timing ecdsa(const Contest& c) {
    EcdsaSamples s = c.signatures();
    return c.verdicts("ecdsa_verify_batch", s.messages.data(), 32, s.messages, s.keys, s.signatures);
}

Timing schnorr(const Contest& c) {
    SchnorrSamples s(c.trial.context, c.trial.size, c.trial.seed);
    return c.verdicts("schnorr_verify_batch", s.messages.data(), 32, s.messages, s.keys, s.signatures);
}

Timing recover(const Contest& c) {
    const EcdsaSamples s = c.signatures();
    const size_t n = c.trial.size;
    std::vector<int> ids(n);
    for (size_t i = 0; i < n; ++i) ids[i] = s.recovery_ids[i][0];
    Blob expected(s.keys[0].data(), s.keys[0].data() + 33 * n);
    expected.resize(34 * n, 1);
    return c.run(expected.size(), expected, [&](const Ufsecp& on, uint8_t* out) {
        on.call("ecrecover_batch", s.messages.data(), s.signatures.data(), ids.data(), n, out, out + 33 * n);
    });
}

// The samples' messages serve as uniform scalars.
Timing generator(const Contest& c) {
    return c.outputs("generator_mul_batch", 33 * c.trial.size, c.signatures().messages);
}
Timing hash160(const Contest& c) { return c.outputs("hash160_pubkey_batch", 20 * c.trial.size, c.signatures().keys); }

Timing ecdh(const Contest& c) {
    const EcdsaSamples s = c.signatures();
    return c.outputs("ecdh_batch", 32 * c.trial.size, s.messages, s.keys);
}

Timing sum(const Contest& c) {
    const EcdsaSamples s = c.signatures();
    return c.outputs("msm", 33, s.messages, s.keys);
}

Timing frost(const Contest& c) {
    std::vector<Blob> s = c.samples(SECANT_SAMPLE_FROST, {33, 33, 33, 32, 32, 32, 1, 1});
    return c.verdicts("frost_verify_partial_batch", s[3].data(), 32, s[3], s[0], s[1], s[2], s[4], s[5], s[6], s[7]);
}

Timing knowledge(const Contest& c) {
    std::vector<Blob> s = c.samples(SECANT_SAMPLE_KNOWLEDGE, {32, 65, 64});
    return c.verdicts("zk_knowledge_verify_batch", s[0].data(), 32, s[2], s[1], s[0]);
}

Timing dleq(const Contest& c) {
    std::vector<Blob> s = c.samples(SECANT_SAMPLE_UFSECP_DLEQ, {65, 65, 65, 65, 64});
    return c.verdicts("zk_dleq_verify_batch", s[4].data(), 64, s[4], s[0], s[1], s[2], s[3]);
}

/// Of 256 bytes each.
template <bool Encrypts>
Timing cipher(const Contest& c) {
    constexpr uint32_t payload = 256, wire = payload + 19;
    const size_t n = c.trial.size;
    Blob random((payload + 64) * n), wires(wire * n);
    fill_scalars(Curve("secp256k1"), Distribution::uniform, c.trial.seed, random);
    const uint8_t *const plaintexts = random.data(), *const keys = plaintexts + payload * n,
                         *const nonces = keys + 32 * n;
    const std::vector<uint32_t> sizes(n, payload);
    const auto encrypt = [&](const Ufsecp& on, uint8_t* out) {
        on.call("bip324_aead_encrypt_batch", keys, nonces, plaintexts, sizes.data(), payload, n, out);
    };
    if (Encrypts) return c.run(wires.size(), {}, encrypt);
    encrypt(c.ours, wires.data());
    Blob expected(plaintexts, keys);
    expected.resize((payload + 1) * n, 1);
    return c.run(expected.size(), expected, [&](const Ufsecp& on, uint8_t* out) {
        on.call("bip324_aead_decrypt_batch", keys, nonces, wires.data(), sizes.data(), payload, n, out,
                out + payload * n);
    });
}

struct Both {
    Ufsecp ours, theirs;
};

}  // namespace

std::vector<Job> ufsecp_interface_jobs(const Settings& settings) {
    const auto opened = std::make_shared<std::unique_ptr<Both>>();
    const auto job = [&](const std::string& name, size_t size, Timing (*work)(const Contest&)) {
        const auto run = [opened, work, &settings](const Trial& trial) {
            const std::string device = trial.context.device().id;
            if (!*opened)
                opened->reset(
                    new Both{{PeerLibrary::own("libufsecp.so.4"), device}, {PeerLibrary(settings.peer), device}});
            return work({trial, (*opened)->ours, (*opened)->theirs});
        };
        return Job{"ufsecp-gpu-" + name, size, size >> 8, run, false, {"ufsecp_gpu_ctx_create", true}};
    };
    constexpr size_t large = 1 << 20, small = 1 << 17;
    return {job("ecdsa", large, ecdsa),
            job("schnorr", large, schnorr),
            job("recover", large, recover),
            job("generator", large, generator),
            job("ecdh", large, ecdh),
            job("msm", large, sum),
            job("frost", small, frost),
            job("knowledge", small, knowledge),
            job("dleq", small, dleq),
            job("hash160", small, hash160),
            job("encrypt", small, cipher<true>),
            job("decrypt", small, cipher<false>)};
}

}  // namespace secant::cli::bench
