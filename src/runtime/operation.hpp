// A batch operation as data. From its description follow the check of a call's arguments, the packing of its items,
// the launches, the self-test, and the sharing among devices. CONTRIBUTING.md walks through writing one.
#pragma once

#include <cstring>
#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "device/memory.hpp"
#include "runtime/column.hpp"
#include "runtime/verdicts.h"

namespace secant::runtime {

class Devices;
class Execution;
class Runtime;

constexpr size_t most_inputs = 8, most_outputs = 3;

/// The checked arguments of a call, or of one device's part of it. Columns are in the order of the description.
struct Items {
    Items part(size_t from, size_t length) const;

    size_t count = 0;
    unsigned flags = 0;
    SmallList<Column, most_inputs> inputs{};
    SmallList<Output, most_outputs> outputs{};
    secant_verdict* verdicts = nullptr;  ///< null if the operation gives none
    size_t first = 0;                    ///< in the whole call
};

/// What one item has in one column.
struct Field {
    Bytes bytes;
    const Items& items;
    size_t index;  ///< in `items`
};

struct InputColumn {
    const char* name = nullptr;  ///< of the C function's parameter
    Sizes sizes{};
    /// Writes the column's part of `count` records, and marks the items that are malformed.
    void (*pack)(const Items&, size_t column, size_t first, size_t count, uint8_t* records, bool* malformed) = nullptr;
    bool is_common = false;  ///< the caller gives one item, which counts for all
};

struct OutputColumn {
    const char* name = nullptr;
    Sizes sizes{};
    /// Writes `count` items, or zeros for those that are not `given`.
    void (*unpack)(const Output&, size_t first, size_t count, const uint8_t* results, const bool* given) = nullptr;
};

/// What kernels read beside their records, such as multiples of a generator.
struct Table {
    device::Buffer memory;
    uint32_t width = 0;  ///< a further argument, unless it is 0
};

/// A kernel with a lane for each item. After its results, its records and their count it takes, as far as there are
/// any, the option, the scratch, the table and the table's width.
struct Launch {
    const device::ModuleImage* module = nullptr;
    std::string_view kernel;
    const Table& (*table)(Runtime&) = nullptr;
    std::optional<uint32_t> option{};
    /// A CUDA module of the same kernel, for batches that leave a GPU so empty that one lane's time is all that counts.
    const device::ModuleImage* for_few = nullptr;
    /// The results and scratch so far are public, though the operation is secret.
    bool takes_public_data = false;
};

struct Layout {
    size_t record_bytes = 0, result_bytes = 0, verdict_at = 0, scratch_bytes = 0;
    /// An item of the first input that is no longer than this goes to the device as it is, after all records. Each
    /// record must then begin with a u32, which gets the distance from there to its item.
    size_t text_bytes = 0;
};

/// A Result is a verdict of verdicts.h, or has one as its member `verdict`. A Record of zeros must be malformed.
template <class Record, class Result = uint8_t>
constexpr Layout layout(size_t scratch_bytes = 0, size_t text_bytes = 0) {
    if constexpr (sizeof(Result) == 1)
        return {sizeof(Record), 1, 0, scratch_bytes, text_bytes};
    else
        return {sizeof(Record), sizeof(Result), offsetof(Result, verdict), scratch_bytes, text_bytes};
}

/// An item in hex, computed apart from this library. The first has every output; those that others leave out are not
/// compared.
struct KnownAnswer {
    SmallList<std::string_view, most_inputs> inputs{};
    uint8_t verdict = 0;
    SmallList<std::string_view, most_outputs> outputs{};
};

struct Operation {
    const char* name;
    unsigned flags = 0;  ///< those that a call may set
    SmallList<InputColumn, most_inputs> inputs;
    SmallList<OutputColumn, most_outputs> outputs{};
    bool gives_verdicts = true;
    uint8_t gives_outputs_up_to = verdict_valid;  ///< an item with a worse verdict gets zeros
    bool secret = false;                          ///< see ItemKernel
    /// Its last kernel raises verdict_valid to verdict_verified. A result that stays valid was miscomputed.
    bool verifies_results = false;
    Layout layout;
    SmallList<Launch, 2> launches;
    /// One device's part is handed to this, if it has a better way than `run` for some batches.
    void (*strategy)(Execution&, const Items&) = nullptr;
    unsigned known_flags = 0;
    SmallList<KnownAnswer, 4> known_answers;
};

/// An operation's known answers as the arguments of a call.
class KnownItems {
public:
    explicit KnownItems(const Operation& operation);
    KnownItems(const KnownItems&) = delete;
    KnownItems& operator=(const KnownItems&) = delete;

    const Items& items() const { return items_; }
    /// Whether the verdicts and outputs are now the known ones.
    bool are_answered() const;

private:
    const Operation& operation_;
    std::deque<std::vector<uint8_t>> bytes_;
    std::deque<std::vector<secant_bytes>> columns_;
    std::vector<secant_verdict> verdicts_;
    Items items_;
};

/// The body of the operation's C function. Outputs that are all zero are left out. A call without items loads and tests
/// all that any other can use.
void call(Devices& devices, const Operation& operation, size_t count, std::span<const secant_column> inputs,
          std::span<const secant_output> outputs, unsigned flags, secant_verdict* verdicts,
          const secant_monitor& monitor);

/// Sends checked items through one device's pipeline. The first time, the known answers go first.
void run(Execution& execution, const Operation& operation, const Items& items);

/// Writes the records of `count` items from `first` on.
void pack(const Operation& operation, const Items& items, size_t first, size_t count, uint8_t* records);

// The columns of a description.

/// False, with nothing copied, if the sizes differ.
template <size_t Size>
bool copy_exactly(uint8_t (&to)[Size], Bytes from) {
    if (from.size() != Size) return false;
    std::memcpy(to, from.data(), Size);
    return true;
}

/// `bool read(Record&, const Field&)` is false for a malformed item. It must capture nothing.
template <class Record, class Read>
constexpr InputColumn input(const char* name, Sizes sizes, Read) {
    return {name, sizes,
            [](const Items& items, size_t column, size_t first, size_t count, uint8_t* records, bool* malformed) {
                const Column source = items.inputs[column];
                for (size_t i = 0; i < count; ++i)
                    if (!Read()(reinterpret_cast<Record*>(records)[i], Field{source[first + i], items, first + i}))
                        malformed[i] = true;
            }};
}

template <class Owner, class Type>
Owner owner_of(Type Owner::*);

/// For a member of the record, which `bool Read(member&, Bytes)` fills.
template <auto Member, auto Read>
constexpr InputColumn input(const char* name, Sizes sizes) {
    using Record = decltype(owner_of(Member));
    return input<Record>(name, sizes,
                         [](Record& record, const Field& field) { return Read(record.*Member, field.bytes); });
}

/// For an array of bytes in the record, which an item must fill exactly.
template <auto Member>
constexpr InputColumn input(const char* name) {
    constexpr size_t size = sizeof(decltype(owner_of(Member))().*Member);
    return input<Member, copy_exactly<size>>(name, {size});
}

constexpr InputColumn common(InputColumn column) {
    column.is_common = true;
    return column;
}

inline void copy_start(std::span<uint8_t> to, const uint8_t* from) { std::memcpy(to.data(), from, to.size()); }

/// For an array of bytes in the result, from which `Write(std::span<uint8_t>, const uint8_t*)` fills an item.
template <auto Member, auto Write = copy_start>
constexpr OutputColumn output(const char* name, Sizes sizes) {
    return {name, sizes, [](const Output& to, size_t first, size_t count, const uint8_t* results, const bool* given) {
                for (size_t i = 0; i < count; ++i) {
                    if (given[i])
                        Write(to[first + i], reinterpret_cast<const decltype(owner_of(Member))*>(results)[i].*Member);
                    else
                        std::ranges::fill(to[first + i], 0);
                }
            }};
}

}  // namespace secant::runtime
