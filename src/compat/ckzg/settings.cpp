#include "compat/ckzg/settings.hpp"

namespace secant::ckzg {
namespace {

size_t table_bytes(const Context& context, uint64_t precompute) {
    return context.device().is_gpu ? 0 : size_t{384 << 10} << Settings::effective(precompute);
}

}  // namespace

Settings::Settings(std::optional<KzgPoints> points, uint64_t precompute)
    : kzg_("libckzg", [points = std::move(points), precompute](const Context& context) {
          return Kzg(context, {points, table_bytes(context, precompute)});
      }) {}

Verdict Settings::run(const Work& work) {
    const std::vector<Verdict> verdicts = kzg_.run(work);
    return verdicts.empty() ? Verdict::valid : std::ranges::max(verdicts);
}

C_KZG_RET code_of_exception(bool quiet) noexcept try { throw; } catch (const Error& error) {
    const bool bad_argument = error.status() == SECANT_BAD_ARGUMENT;
    if (!bad_argument || !quiet) std::fprintf(stderr, "libckzg: %s\n", error.what());
    return bad_argument ? C_KZG_BADARGS : error.status() == SECANT_OUT_OF_MEMORY ? C_KZG_MALLOC : C_KZG_ERROR;
} catch (const std::bad_alloc&) {
    return C_KZG_MALLOC;
} catch (...) {
    return C_KZG_ERROR;
}

}  // namespace secant::ckzg
