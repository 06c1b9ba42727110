/* Return codes. ufsecp_gpu.h has those from 100 on. */
#ifndef UFSECP_ERROR_H
#define UFSECP_ERROR_H

#include "ufsecp_version.h"

typedef int ufsecp_error_t;

#define UFSECP_OK 0
#define UFSECP_ERR_NULL_ARG 1
#define UFSECP_ERR_BAD_KEY 2
#define UFSECP_ERR_BAD_PUBKEY 3
#define UFSECP_ERR_BAD_SIG 4
#define UFSECP_ERR_BAD_INPUT 5
#define UFSECP_ERR_VERIFY_FAIL 6
#define UFSECP_ERR_ARITH 7
#define UFSECP_ERR_SELFTEST 8
#define UFSECP_ERR_INTERNAL 9
#define UFSECP_ERR_BUF_TOO_SMALL 10
#define UFSECP_ERR_NOT_FOUND 11
#define UFSECP_ERR_DEPRECATED_API 12
#define UFSECP_ERR_CANCELLED 13

#ifdef __cplusplus
extern "C" {
#endif

/* Knows the codes above. */
UFSECP_API const char* ufsecp_error_str(ufsecp_error_t code);

#ifdef __cplusplus
}
#endif

#endif
