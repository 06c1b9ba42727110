/* The version of UltrafastSecp256k1's interface that this library of Secant follows. */
#ifndef UFSECP_VERSION_H
#define UFSECP_VERSION_H

#define UFSECP_API __attribute__((visibility("default")))
#define UFSECP_DEPRECATED(msg) __attribute__((deprecated(msg)))
#ifdef __cplusplus
#define UFSECP_NOEXCEPT noexcept
#else
#define UFSECP_NOEXCEPT
#endif

#define UFSECP_VERSION_MAJOR 4
#define UFSECP_VERSION_MINOR 5
#define UFSECP_VERSION_PATCH 0
#define UFSECP_VERSION_PACKED (UFSECP_VERSION_MAJOR * 65536 + UFSECP_VERSION_MINOR * 256 + UFSECP_VERSION_PATCH)
#define UFSECP_VERSION_STRING "4.5.0"
#define UFSECP_ABI_VERSION 4

#ifdef __cplusplus
extern "C" {
#endif

UFSECP_API unsigned int ufsecp_version(void); /* packed */
UFSECP_API unsigned int ufsecp_abi_version(void);
UFSECP_API const char* ufsecp_version_string(void);

#ifdef __cplusplus
}
#endif

#endif
