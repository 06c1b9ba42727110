#include "codegen/kernel_library.hpp"

#include <algorithm>

#include "codegen/kernel_files.hpp"
#include "codegen/require.hpp"

namespace secant::codegen {

std::string read_kernel_file(const std::string& path) {
    const auto* found = std::ranges::find(kernel_files, path, &KernelFile::path);
    require(found != std::end(kernel_files), "#include \"" + path + "\" names none of Secant's kernel files");
    return found->content.expand();
}

}  // namespace secant::codegen
