#include "scan.hpp"

#include <duckdb/common/vector_operations/vector_operations.hpp>
#include <duckdb/main/client_context.hpp>
#include <duckdb/main/client_context_state.hpp>
#include <duckdb/parser/tableref/table_function_ref.hpp>

#include "devices.hpp"
#include "gpu_turns.hpp"
#include "progress.hpp"
#include "rows.hpp"

namespace secant::frigate {
namespace {

using duckdb::ClientContext, duckdb::DataChunk, duckdb::ExecutionContext, duckdb::FlatVector, duckdb::idx_t,
    duckdb::LogicalType, duckdb::LogicalTypeId, duckdb::string_t, duckdb::TableFunctionInput, duckdb::Value,
    duckdb::Vector;

constexpr int32_t usual_batch = 300'000, largest_batch = 10'000'000;
/// A GPU that has too little to do gets a batch early, if it has these rows: about 2 ms of an H200.
constexpr size_t least_early_batch = 1 << 16;
constexpr std::array<const char*, 4> column_names{"txid", "height", "tweak_key", "outputs"};

duckdb::vector<LogicalType> column_types() {
    return {LogicalType::BLOB, LogicalType::INTEGER, LogicalType::BLOB, LogicalType::LIST(LogicalType::BIGINT)};
}

struct Query : duckdb::TableFunctionData {
    std::shared_ptr<const Wallet> wallet;
    const Context* context = nullptr;
    size_t batch_size = usual_batch;
    uint64_t total_rows = 0;
};

void require(bool holds, const std::string& problem) {
    if (!holds) throw Error(SECANT_BAD_ARGUMENT, problem);
}

/// Integers of other widths are cast.
bool can_stand_for(const LogicalType& given, const LogicalType& wanted) {
    if (given.id() == LogicalTypeId::LIST && wanted.id() == LogicalTypeId::LIST)
        return can_stand_for(duckdb::ListType::GetChildType(given), duckdb::ListType::GetChildType(wanted));
    return given == wanted || given.id() == LogicalTypeId::SQLNULL || (given.IsIntegral() && wanted.IsIntegral());
}

void check_columns(const duckdb::vector<LogicalType>& given) {
    const duckdb::vector<LogicalType> wanted = column_types();
    require(given.size() == wanted.size(), "rows must have four columns: txid, height, tweak_key and outputs");
    for (size_t i = 0; i < wanted.size(); ++i)
        require(can_stand_for(given[i], wanted[i]), "column " + std::to_string(i + 1) + " of rows, " +
                                                        column_names.at(i) + ", must be " + wanted[i].ToString() +
                                                        ", not " + given[i].ToString());
}

std::string_view blob_of(const Value& value, const std::string& argument) {
    require(!value.IsNull(), argument + " must not be NULL");
    require(value.type().id() == LogicalTypeId::BLOB, argument + " must be a BLOB");
    return duckdb::StringValue::Get(value);
}

std::shared_ptr<const Wallet> wallet_of(const duckdb::vector<Value>& arguments) {
    require(!arguments[3].IsNull(), "labels must not be NULL, though it may be empty");
    require(arguments[3].type().id() == LogicalTypeId::LIST, "labels must be a list");
    std::vector<std::string_view> labels;
    for (const Value& label : duckdb::ListValue::GetChildren(arguments[3]))
        labels.push_back(blob_of(label, "an item of labels"));
    return std::make_shared<Wallet>(blob_of(arguments[1], "scan_key"), blob_of(arguments[2], "spend_key"), labels);
}

template <class Type>
Type named(const duckdb::named_parameter_map_t& given, const char* name, const Type& otherwise) {
    const auto found = given.find(name);
    return found == given.end() || found->second.IsNull() ? otherwise : found->second.GetValue<Type>();
}

const Context& context_for(const std::string& backend) {
    if (backend == "cpu") return cpu_context();
    require(backend == "auto" || backend == "gpu", "backend must be 'auto', 'cpu' or 'gpu'");
    require(backend == "auto" || has_gpu(best_context()), "backend is 'gpu', and there is no GPU that can be used");
    return best_context();
}

duckdb::unique_ptr<duckdb::FunctionData> bind(ClientContext& /*client*/, duckdb::TableFunctionBindInput& input,
                                              duckdb::vector<LogicalType>& types,
                                              duckdb::vector<std::string>& names) try {
    check_columns(input.input_table_types);
    auto query = duckdb::make_uniq<Query>();
    query->wallet = wallet_of(input.inputs);
    const int32_t batch_size = named(input.named_parameters, "batch_size", usual_batch);
    require(batch_size >= 1 && batch_size <= largest_batch,
            "batch_size must be from 1 to " + std::to_string(largest_batch));
    query->batch_size = batch_size;
    const auto total_rows = named<int64_t>(input.named_parameters, "total_rows", 0);
    require(total_rows >= 0, "total_rows must not be negative");
    query->total_rows = total_rows;
    query->context =
        &context_for(duckdb::StringUtil::Lower(named<std::string>(input.named_parameters, "backend", "auto")));

    types = column_types();
    types.pop_back();
    names.assign(column_names.begin(), column_names.end() - 1);
    return query;
} catch (const Error& error) {
    // DuckDB would quote the statement around that place, and the scan key may be written there.
    const_cast<duckdb::TableFunctionRef&>(input.ref).query_location.SetInvalid();
    throw duckdb::BinderException(std::string("ufsecp_scan: ") + error.what());
}

/// Holds a connection's scans until their query ends. A prepared statement keeps its own state for longer.
struct ConnectionScans : duckdb::ClientContextState {
    using ClientContextState::QueryEnd;
    void QueryEnd() override {
        const std::lock_guard lock(mutex);
        running.clear();
    }

    std::mutex mutex;
    std::vector<std::shared_ptr<Progress>> running;
};

struct SharedState : duckdb::GlobalTableFunctionState {
    [[nodiscard]] idx_t MaxThreads() const override { return MAX_THREADS; }

    std::weak_ptr<Progress> progress;
    GpuTurns gpu_turns;
};

duckdb::unique_ptr<duckdb::GlobalTableFunctionState> begin(ClientContext& client,
                                                           duckdb::TableFunctionInitInput& input) {
    const auto& query = input.bind_data->Cast<Query>();
    const auto scans = client.registered_state->GetOrCreate<ConnectionScans>("ufsecp_scan");
    auto state = duckdb::make_uniq<SharedState>();
    const std::lock_guard lock(scans->mutex);
    state->progress = scans->running.emplace_back(begin_scan(query.wallet, query.total_rows));
    return state;
}

std::span<const uint8_t> bytes_of(const string_t& blob) {
    return {reinterpret_cast<const uint8_t*>(blob.GetData()), blob.GetSize()};
}

string_t add_blob(Vector& column, std::span<const uint8_t> bytes) {
    return duckdb::StringVector::AddStringOrBlob(column, reinterpret_cast<const char*>(bytes.data()), bytes.size());
}

/// Leaves out the rows that have a null or no output.
void gather(Rows& rows, ClientContext& client, DataChunk& input) {
    const duckdb::vector<LogicalType> types = column_types();
    std::vector<Vector> columns;
    columns.reserve(types.size());
    for (size_t i = 0; i < types.size(); ++i) {
        duckdb::VectorOperations::Cast(client, input.data[i], columns.emplace_back(types[i]), input.size());
        columns.back().Flatten(input.size());
    }
    Vector& outputs = duckdb::ListVector::GetEntry(columns[3]);
    outputs.Flatten(duckdb::ListVector::GetListSize(columns[3]));

    std::vector<uint64_t> prefixes;
    for (idx_t row = 0; row < input.size(); ++row) {
        if (std::ranges::any_of(columns,
                                [&](const Vector& column) { return !FlatVector::Validity(column).RowIsValid(row); }))
            continue;
        const duckdb::list_entry_t list = FlatVector::GetData<duckdb::list_entry_t>(columns[3])[row];
        prefixes.clear();
        for (idx_t i = list.offset; i < list.offset + list.length; ++i)
            if (FlatVector::Validity(outputs).RowIsValid(i))
                prefixes.push_back(FlatVector::GetData<int64_t>(outputs)[i]);
        if (prefixes.empty()) continue;
        rows.txids.add(bytes_of(FlatVector::GetData<string_t>(columns[0])[row]));
        rows.heights.push_back(FlatVector::GetData<int32_t>(columns[1])[row]);
        rows.tweaks.add(bytes_of(FlatVector::GetData<string_t>(columns[2])[row]));
        rows.prefixes.add(prefixes);
    }
}

/// Each of DuckDB's threads gathers a batch, scans it and gives out its matches. Their calls overlap on the devices.
class ThreadState : public duckdb::LocalTableFunctionState {
public:
    ThreadState(const Query& query, std::shared_ptr<Progress> progress, GpuTurns& turns)
        : query_(query), progress_(std::move(progress)), turns_(turns) {}

    /// `input` is null after the last. While it returns true it has more to give, and takes no new input.
    bool step(ClientContext& client, DataChunk* input, DataChunk& output) {
        if (matches_.empty()) {
            if (input != nullptr) take(client, *input);
            std::unique_lock turn(turns_, std::defer_lock);
            if (input == nullptr || rows_.size() >= query_.batch_size) {
                if (is_on_gpu_) turn.lock();
            } else if (!is_on_gpu_ || rows_.size() < least_early_batch || !turn.try_lock()) {
                return false;
            }
            matches_ = rows_.matches(*query_.context, *query_.wallet, [&](size_t rows) {
                progress_->done += rows;
                if (client.interrupted) throw duckdb::InterruptException();
            });
            std::ranges::reverse(matches_);
        }
        give(output);
        if (matches_.empty()) rows_.clear();
        return !matches_.empty();
    }

private:
    void take(ClientContext& client, DataChunk& input) {
        const size_t before = rows_.size();
        gather(rows_, client, input);
        progress_->received += input.size();
        progress_->done += input.size() - (rows_.size() - before);
    }

    void give(DataChunk& output) {
        idx_t count = 0;
        for (; count < STANDARD_VECTOR_SIZE && !matches_.empty(); ++count, matches_.pop_back()) {
            const size_t row = matches_.back();
            FlatVector::GetData<string_t>(output.data[0])[count] = add_blob(output.data[0], rows_.txids[row]);
            FlatVector::GetData<int32_t>(output.data[1])[count] = rows_.heights[row];
            FlatVector::GetData<string_t>(output.data[2])[count] = add_blob(output.data[2], rows_.tweaks[row]);
        }
        output.SetCardinality(count);
    }

    const Query& query_;
    std::shared_ptr<Progress> progress_;
    GpuTurns& turns_;
    bool is_on_gpu_ = has_gpu(*query_.context);
    Rows rows_;
    std::vector<size_t> matches_;  ///< that are not yet given out, the next one last
};

duckdb::unique_ptr<duckdb::LocalTableFunctionState> begin_thread(ExecutionContext& /*context*/,
                                                                 duckdb::TableFunctionInitInput& input,
                                                                 duckdb::GlobalTableFunctionState* shared) {
    std::shared_ptr<Progress> progress = shared->Cast<SharedState>().progress.lock();
    if (!progress) progress = std::make_shared<Progress>();  // the state of an earlier run, which nobody watches
    return duckdb::make_uniq<ThreadState>(input.bind_data->Cast<Query>(), std::move(progress),
                                          shared->Cast<SharedState>().gpu_turns);
}

duckdb::OperatorResultType next(ExecutionContext& context, TableFunctionInput& data, DataChunk& input,
                                DataChunk& output) {
    return data.local_state->Cast<ThreadState>().step(context.client, &input, output)
               ? duckdb::OperatorResultType::HAVE_MORE_OUTPUT
               : duckdb::OperatorResultType::NEED_MORE_INPUT;
}

duckdb::OperatorFinalizeResultType finish(ExecutionContext& context, TableFunctionInput& data, DataChunk& output) {
    return data.local_state->Cast<ThreadState>().step(context.client, nullptr, output)
               ? duckdb::OperatorFinalizeResultType::HAVE_MORE_OUTPUT
               : duckdb::OperatorFinalizeResultType::FINISHED;
}

}  // namespace

duckdb::TableFunction scan_function() {
    // The labels are ANY, since DuckDB takes an empty list for one of integers.
    duckdb::TableFunction function("ufsecp_scan",
                                   {LogicalType::TABLE, LogicalType::BLOB, LogicalType::BLOB, LogicalType::ANY},
                                   nullptr, bind, begin, begin_thread);
    function.in_out_function = next;
    function.in_out_function_final = finish;
    function.named_parameters = {
        {"batch_size", LogicalType::INTEGER}, {"backend", LogicalType::VARCHAR}, {"total_rows", LogicalType::BIGINT}};
    return function;
}

}  // namespace secant::frigate
