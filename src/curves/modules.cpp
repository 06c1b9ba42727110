#include "curves/modules.hpp"

#include "curves/catalog.hpp"
#include "curves/compiled.hpp"
#include "curves/kernel_library.hpp"

namespace secant::curves {

struct Modules::Table {
    struct Entry {
        std::mutex mutex;
        std::unique_ptr<Compiled> compiled;
    };

    std::mutex mutex;
    /// By the curve's numbers: one from a file has no name, and its address may be used again for another.
    std::map<std::tuple<const Family*, Group, std::vector<codegen::Number>>, Entry> entries;
};

Modules::Modules(device::Device& device) : device_(device), table_(std::make_unique<Table>()) {}
Modules::~Modules() = default;

const device::Module& Modules::get(const Family& family, const Curve& curve, Group group) {
    for (const Family::Member& member : family.members)
        if (member.curve == curve.name && member.group == group) return device_.module(*member.image);

    const std::vector<codegen::Number> numbers = curve.description.numbers(group);
    std::unique_lock table(table_->mutex);
    Table::Entry& entry = table_->entries[{&family, group, numbers}];
    table.unlock();  // compiling one module must not hold up calls that use another
    const std::lock_guard lock(entry.mutex);
    if (!entry.compiled) {
        const codegen::Module module{"", std::string(family.file), curve.description, family.inline_products, group};
        entry.compiled =
            std::make_unique<Compiled>(device_, codegen::module_body(module, target_of(device_), read_kernel_file));
    }
    return entry.compiled->module();
}

}  // namespace secant::curves
