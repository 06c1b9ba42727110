// The bodies of fmt's functions. Debian ships them only as a shared library, and in header-only mode each file that
// formats would spend seconds on compiling them again.
#include <fmt/format-inl.h>

namespace fmt::detail {

// Its header leaves these to be instantiated here.
template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template char decimal_point_impl<char>(locale_ref);
#if FMT_VERSION >= 100000 && FMT_VERSION < 110100
template void vformat_to<char>(buffer<char>&, string_view, vformat_args<char>::type, locale_ref);
#endif

}  // namespace fmt::detail
