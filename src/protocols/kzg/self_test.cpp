#include <random>

#include "protocols/kzg/operations.hpp"

namespace secant::kzg {
namespace {

/// Items of one size, as an input or an output.
struct Array {
    Array(size_t item_count, size_t item_size) : count(item_count), size(item_size), bytes(count * size) {}

    Column in() const { return {bytes.data(), size, size}; }
    Output out() { return {bytes.data(), size, size}; }

    size_t count, size;
    std::vector<uint8_t> bytes;
};

/// A large GPU gets a block's worth, which also leaves it the memory for the first real block.
size_t blobs_for(const device::Properties& device) {
    return device.is_gpu ? std::clamp<size_t>(device.compute_units, 4, 21) : 1;
}

class Trial {
public:
    explicit Trial(const Setup& setup) : setup_(setup), count_(blobs_for(setup.kernels().runtime.properties())) {
        std::mt19937 random;
        for (size_t i = 0; i < blobs_.bytes.size(); ++i)
            blobs_.bytes[i] = static_cast<uint8_t>(random() % (i % scalar_bytes == 0 ? 0x73 : 0x100));
    }

    void check_blobs() {
        expect(count_, SECANT_VALID, [&](const Call& call) { commit(call, blobs_.in(), commitments_.out()); });
        Array proofs(count_, point_bytes);
        expect(count_, SECANT_VALID,
               [&](const Call& call) { prove_blobs(call, blobs_.in(), commitments_.in(), proofs.out()); });
        for (const size_t count : {count_, size_t{1}})
            expect(count, SECANT_VALID,
                   [&](const Call& call) { verify_blobs(call, blobs_.in(), commitments_.in(), proofs.in()); });
        expect(count_, SECANT_INVALID,
               [&](const Call& call) { verify_blobs(call, blobs_.in(), commitments_.in(), commitments_.in()); });
    }

    void check_cells() {
        Array cells(count_, 2 * blob_bytes), proofs(count_, cells_per_blob * point_bytes), recovered = cells;
        const Output none;
        expect(count_, SECANT_VALID, [&](const Call& call) {
            prove_cells(call, blobs_.in(), {cells.out(), setup_.makes_cell_proofs() ? proofs.out() : none});
        });
        std::vector<secant_kzg_column> columns;
        std::vector<Column> given;
        for (uint64_t i = 1; i < cells_per_blob; i += 2) {
            columns.push_back({i, {}});
            given.emplace_back(&cells.bytes[i * cell_bytes], cell_bytes, cells.size);
        }
        expect(count_, SECANT_VALID, [&](const Call& call) {
            recover(call, {columns.data(), columns.size(), count_, nullptr, 0, 0}, given, {recovered.out(), none});
        });
        require(recovered.bytes == cells.bytes);

        if (!setup_.makes_cell_proofs()) {
            // The proofs of a constant are all infinity.
            std::ranges::fill(blobs_.bytes, 0);
            for (size_t i = scalar_bytes - 1; i < blobs_.bytes.size(); i += scalar_bytes) blobs_.bytes[i] = 1;
            for (size_t i = 0; i < proofs.bytes.size(); i += point_bytes) proofs.bytes[i] = 0xc0;
            expect(count_, SECANT_VALID, [&](const Call& call) { commit(call, blobs_.in(), commitments_.out()); });
        }
        const auto verify = [&](const Call& call) {
            verify_cell_proofs(call, blobs_.in(), commitments_.in(), proofs.in());
        };
        expect(count_, SECANT_VALID, verify);
        blobs_.bytes[scalar_bytes - 1] ^= 1;
        expect(1, SECANT_INVALID, verify);
    }

private:
    void require(bool holds) const {
        if (!holds) setup_.kernels().runtime.device.refuse("it gave a wrong result in the known-answer check of KZG");
    }

    void expect(size_t count, uint8_t code, const std::function<void(const Call&)>& work) const {
        std::vector<secant_verdict> verdicts(count);
        work({setup_, count, verdicts.data()});
        require(std::ranges::all_of(verdicts, [&](secant_verdict verdict) { return verdict.code == code; }));
    }

    const Setup& setup_;
    size_t count_;
    Array blobs_{count_, blob_bytes}, commitments_{count_, point_bytes};
};

}  // namespace

void check_known_answers(const Setup& setup) {
    Trial trial(setup);
    trial.check_blobs();
    trial.check_cells();
}

}  // namespace secant::kzg
