// The table function ufsecp_scan.
#pragma once

#include <duckdb/function/table_function.hpp>

namespace secant::frigate {

duckdb::TableFunction scan_function();

}  // namespace secant::frigate
