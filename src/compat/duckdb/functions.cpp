// The extension's scalar functions, and the registration of all that it has.
#include <duckdb/common/vector_operations/unary_executor.hpp>
#include <duckdb/function/scalar_function.hpp>
#include <duckdb/main/extension/extension_loader.hpp>

#include "devices.hpp"
#include "progress.hpp"
#include "scan.hpp"

namespace secant::frigate {
namespace {

using duckdb::DataChunk, duckdb::ExpressionState, duckdb::LogicalType, duckdb::Vector;

void backend(DataChunk& /*arguments*/, ExpressionState& /*state*/, Vector& result) {
    result.Reference(duckdb::Value(describe(best_context())));
}

/// Secant needs no cache of tables.
void set_cache_dir(DataChunk& arguments, ExpressionState& /*state*/, Vector& result) {
    result.Reference(arguments.data[0]);
}

void progress(DataChunk& arguments, ExpressionState& /*state*/, Vector& result) {
    duckdb::UnaryExecutor::Execute<duckdb::string_t, double>(arguments.data[0], result, arguments.size(),
                                                             [](const duckdb::string_t& key) {
                                                                 return percent_done({key.GetData(), key.GetSize()});
                                                             });
}

/// Or a prepared statement would keep its first answer.
duckdb::ScalarFunction changing(duckdb::ScalarFunction function) {
    function.stability = duckdb::FunctionStability::VOLATILE;
    return function;
}

void register_functions(duckdb::ExtensionLoader& loader) {
    loader.RegisterFunction(scan_function());
    loader.RegisterFunction(changing({"ufsecp_backend", {}, LogicalType::VARCHAR, backend}));
    loader.RegisterFunction(changing({"ufsecp_progress", {LogicalType::BLOB}, LogicalType::DOUBLE, progress}));
    loader.RegisterFunction(
        duckdb::ScalarFunction("ufsecp_set_cache_dir", {LogicalType::VARCHAR}, LogicalType::VARCHAR, set_cache_dir));
}

}  // namespace
}  // namespace secant::frigate

extern "C" [[gnu::visibility("default")]] void secant_duckdb_register(void* loader) {
    secant::frigate::register_functions(*static_cast<duckdb::ExtensionLoader*>(loader));
}
