#include "curves/kernel_library.hpp"

#include <algorithm>

#include "codegen/require.hpp"
#include "curves/kernel_files.hpp"

namespace secant::curves {

std::string read_kernel_file(const std::string& path) {
    const auto* found = std::ranges::find(kernel_files, path, &KernelFile::path);
    codegen::require(found != std::end(kernel_files), "#include \"" + path + "\" names none of Secant's kernel files");
    return found->content.expand();
}

}  // namespace secant::curves
