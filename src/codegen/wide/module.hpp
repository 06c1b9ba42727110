// The wide form of a module: its C++ source, in which wide files define some functions anew. See docs/wide.md.
#pragma once

#include "codegen/module.hpp"

namespace secant::codegen {

enum class VectorUnit { ifma, twin };

/// The name of the table of entry points in such a source. It has the kernels of the module, in their order.
std::string wide_entry_table_name(const std::string& module, VectorUnit unit);

/// Whether the files make lanes meet, so that the kernels must run in warps.
bool runs_in_warps(const std::vector<std::string>& wide_files, const FileReader& read);

std::string wide_module_source(const Module& module, const std::vector<std::string>& wide_files, VectorUnit unit,
                               const FileReader& read);

}  // namespace secant::codegen
