#include "proofs/kit.hpp"

#include "proofs/packing.hpp"
#include "proofs/samples.kernels.hpp"
#include "proofs/tasks.kernels.hpp"

namespace secant::modules {
extern const device::ModuleImage proof_tasks, proof_samples;
}

namespace secant::proofs {
namespace {

struct TaskShape {
    uint32_t record_bytes, more_result_bytes, terms;
};

/// In the order of records.h, like the tags.
constexpr std::array<TaskShape, task_count> shapes{{{sizeof(KeyRecord), 0, 0},
                                                    {sizeof(SumTermRecord), 0, 0},
                                                    {sizeof(TweakRecord), 0, 0},
                                                    {sizeof(SignedRecord), ecdsa_trace_bytes, 1},
                                                    {sizeof(SignedRecord), schnorr_trace_bytes, 1},
                                                    {sizeof(SignedRecord), 0, 1},
                                                    {sizeof(DleqRecord), 0, 2},
                                                    {sizeof(FrostPartialRecord), 0, 2},
                                                    {sizeof(FrostCommitmentRecord), 0, 1},
                                                    {sizeof(FrostGroupRecord), 33, 0},
                                                    {sizeof(FrostShareRecord), 0, 1},
                                                    {sizeof(PolynomialRecord), 0, 4},
                                                    {sizeof(RangeGeneratorRecord), 0, 0},
                                                    {sizeof(RangeRecord), 0, 0}}};

constexpr std::array<std::string_view, tag_count> tag_names{"TapTweak",      "BIP0374/challenge", "ZK/dleq",
                                                            "ZK/knowledge",  "Bulletproof/x",     "Bulletproof/y",
                                                            "Bulletproof/z", "Bulletproof/ip"};

Sha256 absorbed(std::initializer_list<Bytes> parts) {
    Sha256 hash = sha256_begin();
    for (const Bytes part : parts) sha256_absorb(&hash, part.data(), part.size());
    return hash;
}

/// Where the search for a generator of range proofs begins.
std::array<uint8_t, 32> generator_seed(size_t place) {
    if (place == 1) return sha256({bytes_of("Pedersen_generator_H")});
    const auto tag = sha256({bytes_of("Bulletproof/gen")});
    const std::array<uint8_t, 4> index{static_cast<uint8_t>((place - 2) % range_bits)};
    return sha256({tag, tag, bytes_of(place - 2 < range_bits ? "G" : "H"), index});
}

}  // namespace

std::array<uint8_t, 32> sha256(std::initializer_list<Bytes> parts) {
    std::array<uint8_t, 32> digest{};
    sha256_store(digest.data(), sha256_finish(absorbed(parts)));
    return digest;
}

Kit::Kit(device::Device& of_device, device::Pipeline& through, msm::Engine& sums, const algebra::FixedBaseTable& table)
    : device(of_device),
      pipeline(through),
      msm(sums),
      module(device.module(modules::proof_tasks)),
      range_generators(device.allocate(range_shared_terms * sizeof(secp256k1::PlainPoint))),
      generator_(table),
      tags_(device.allocate(tag_count * sizeof(Sha256State))) {
    std::array<Sha256State, tag_count> states{};
    std::ranges::transform(tag_names, states.begin(), [](std::string_view name) {
        const auto tag = sha256({bytes_of(name)});
        return absorbed({tag, tag}).state;
    });
    const auto stream = device.make_stream();
    stream->upload(tags_.at(), states.data(), sizeof states);
    stream->wait();
    for (uint32_t task = 0; task < task_count; ++task) operations_.push_back(operation(task, range_generators.at()));
    make_range_generators();
}

void Kit::make_range_generators() const {
    const auto pack = [](size_t place, RangeGeneratorRecord& record) {
        return place == 0 ? copy(record.x, Bytes(generator).last(32)) : copy(record.x, generator_seed(place));
    };
    std::atomic<bool> found = true;
    run_on_kept<RangeGeneratorRecord>(*this, task_range_generator, range_generators, range_shared_terms, pack,
                                      [&](size_t, uint8_t code) {
                                          if (code != verdict_valid) found = false;
                                      });
    if (!found) device.refuse("it gave a wrong result in the known-answer check");
}

device::Operation Kit::operation(uint32_t task, device::Pointer kept) const {
    const TaskShape shape = shapes[task];
    const auto launch = [=, this](device::Stream& stream, const device::Chunk& chunk) {
        msm::launch(stream, module, kernels::run_tasks, chunk.count, task, chunk.output, 1 + shape.more_result_bytes,
                    chunk.input, shape.record_bytes, chunk.count, chunk.scratch, shape.terms, kept, tags_.at(),
                    generator_.points.at(), generator_.width);
    };
    return {shape.record_bytes, 1 + shape.more_result_bytes, size_t{shape.terms} * term_bytes, launch};
}

device::Operation Kit::sample_operation(uint32_t kind, size_t row_bytes) const {
    const device::Module& samples = device.module(modules::proof_samples);
    const auto launch = [=, this, &samples](device::Stream& stream, const device::Chunk& chunk) {
        msm::launch(stream, samples, kernels::make_proof_samples, chunk.count, kind, chunk.output,
                    msm::narrow(1 + row_bytes), chunk.input, chunk.count, chunk.scratch, range_generators.at(),
                    tags_.at(), generator_.points.at(), generator_.width);
    };
    return {sizeof(ProofSampleRequest), 1 + row_bytes, kind == sample_range ? size_t{range_sample_bytes} : 0, launch};
}

size_t Kit::fitting(size_t bytes, size_t most) const {
    // The pipeline may take half of the cap, and tables a quarter.
    return std::max<size_t>(std::min(device.memory().cap() / 32 / bytes, most), 1);
}

}  // namespace secant::proofs
