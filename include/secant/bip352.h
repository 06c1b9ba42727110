/* BIP-352 silent payments: tweaks from input keys, and a scanner for servers that scan for one wallet after another.
 *
 * A transaction's tweak is the BIP's input_hash * A. A point that goes in has 33 or 65 bytes, as for
 * secant_ecdsa_verify, or 64 as libsecp256k1 keeps it on a little-endian machine: x then y, each little-endian.
 * An operation marked SECRET follows the rules of secant/keys.h, with the scan secret as its secret. */
#ifndef SECANT_BIP352_H
#define SECANT_BIP352_H

#include "secant/context.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    SECANT_BIP352_MAX_PAYMENTS = 2323,  /* in one transaction to one wallet: the BIP's K_max */
    SECANT_BIP352_MAX_OUTPUTS = 100000, /* in one row; a block has no room for as many */
    SECANT_BIP352_MAX_LABELS = 1000000, /* in one scan */
    SECANT_BIP352_MAX_KEYS = 1048576    /* in one call: spend keys times 1 + labels + label points */
};

/* PUBLIC. The tweak of each transaction.
 *   keys       the keys of its eligible inputs, joined, 33 bytes each. A Taproot key is 02 and then its 32 bytes
 *   outpoints  one or more, joined, 36 bytes each as a transaction has them; among them, the smallest of any input
 *   tweaks     out: 33 or 65 bytes; zeros unless valid
 * Invalid: it has no keys, or their sum is infinity, so it is to be skipped.
 * Malformed: a key is not on the curve, or a length is wrong. The monitor's kernel_seconds must be NULL. */
SECANT_API secant_status secant_bip352_tweaks(secant_context* context, size_t count, secant_column keys,
                                              secant_column outpoints, secant_output tweaks, secant_verdict* verdicts,
                                              const secant_monitor* monitor);

/* SECRET. For each tweak, the output key that would be a wallet's payment number k (from 0), without a label.
 *   outputs  out: the x-only key, 32 bytes, or its first 8; zeros unless valid
 * Malformed: the tweak is not on the curve; and every item, if the spend key is not or the scan secret is not from 1 to
 * n - 1. Invalid: the key would be infinity. */
SECANT_API secant_status secant_bip352_outputs(secant_context* context, const uint8_t scan_secret[32],
                                               secant_bytes spend_key, uint32_t k, size_t count, secant_column tweaks,
                                               secant_output outputs, secant_verdict* verdicts,
                                               const secant_monitor* monitor);

/* Spend keys that have one scan secret, and so share each multiplication by it. Every label goes with every spend key.
 */
typedef struct secant_scan_keys {
    const uint8_t* scan_secret; /* secret: 32 bytes, from 1 to n - 1. The rest is public */
    size_t spend_key_count;
    secant_column spend_keys;
    size_t label_count;
    const uint32_t* labels; /* the BIP's m */
    size_t label_point_count;
    secant_column label_points; /* labels as a server may be given them: any points, which are added to a spend key */
} secant_scan_keys;

/* SECRET. The same for several keys. For each tweak in turn, `outputs` and `verdicts` have an item for each spend key:
 * plain, then with each label, then with each label point. No label is implied. So they have
 *   count * spend_key_count * (1 + label_count + label_point_count)
 * items. A spend key or label point that is not on the curve makes only its own items malformed. One multiplication by
 * the scan secret serves 256 outputs of 8 bytes, or 64 of 32; for more, the monitor's kernel_seconds must be NULL. */
SECANT_API secant_status secant_bip352_outputs_for_keys(secant_context* context, const secant_scan_keys* keys,
                                                        uint32_t k, size_t count, secant_column tweaks,
                                                        secant_output outputs, secant_verdict* verdicts,
                                                        const secant_monitor* monitor);

/* Rows, numbered from 0, each with a transaction's tweak and its Taproot output keys. All calls on one scanner may run
 * at once: a scan sees the rows as they were when it began.
 *
 * The host keeps 68 bytes a row, its tag if it has one, and the outputs. Scans leave 68 bytes a row and 8 an output on
 * the device for as long as it has the memory, and upload the other rows each time. */
typedef struct secant_scanner secant_scanner;

/* `output_size` is 32 for whole x-only keys, or 8 for their first bytes. */
SECANT_API secant_status secant_scanner_create(secant_scanner** scanner, secant_context* context, size_t output_size);

/* No call on it may be running. NULL is allowed. */
SECANT_API void secant_scanner_destroy(secant_scanner* scanner);

/* PUBLIC. Appends a row for each item, or none if the call fails.
 *   outputs  the row's output keys, joined, 32 bytes each; there may be none. They need not be on the curve
 * Malformed: the tweak is not on the curve, a length is wrong, or there are too many outputs. Such an item still takes
 * a row, which never matches. A scanner that keeps 8 bytes of an output refuses this call, and takes the next. */
SECANT_API secant_status secant_scanner_append(secant_scanner* scanner, size_t count, secant_column tweaks,
                                               secant_column outputs, secant_verdict* verdicts,
                                               const secant_monitor* monitor);

/* PUBLIC. The same for a scanner that keeps 8 bytes of an output.
 *   prefixes  the first 8 bytes of each of the row's output keys, joined */
SECANT_API secant_status secant_scanner_append_prefixes(secant_scanner* scanner, size_t count, secant_column tweaks,
                                                        secant_column prefixes, secant_verdict* verdicts,
                                                        const secant_monitor* monitor);

/* PUBLIC. Either of those, with a number of the caller's for each row, such as a height.
 *   output_size  32 or 8: that of each key in `outputs`, which must be what the scanner keeps
 *   tags         `count` of them. A row's comes back with each of its payments */
SECANT_API secant_status secant_scanner_append_tagged(secant_scanner* scanner, size_t count, secant_column tweaks,
                                                      secant_column outputs, size_t output_size, const uint64_t* tags,
                                                      secant_verdict* verdicts, const secant_monitor* monitor);

/* PUBLIC. Keeps the first `rows` rows, as after a reorganisation. */
SECANT_API secant_status secant_scanner_truncate(secant_scanner* scanner, uint64_t rows);

typedef struct secant_scanner_info {
    uint64_t rows;
    uint64_t outputs;
    uint64_t resident_rows; /* those that are on the device now */
} secant_scanner_info;

SECANT_API secant_status secant_scanner_describe(const secant_scanner* scanner, secant_scanner_info* info);

typedef struct secant_wallet {
    const uint8_t* scan_secret; /* secret: 32 bytes, from 1 to n - 1 */
    secant_bytes spend_key;     /* public */
    const uint32_t* labels;     /* public, in any order. The change label, 0, is tried whether it is listed or not */
    size_t label_count;
} secant_wallet;

/* Only the library makes these, so a later release may add members at the end. */
typedef struct secant_payment {
    uint64_t row;
    uint32_t output; /* its place among the row's outputs, from 0 */
    uint32_t k;
    uint32_t label;
    uint8_t has_label;
    /* 0 if the scanner keeps 8 bytes of an output. This is then a candidate, for k = 0 only: the wallet must fetch the
     * transaction and scan it. */
    uint8_t confirmed;
    uint8_t key[32];           /* x only */
    uint8_t secret_offset[32]; /* secret: added to the spend secret modulo n, it gives the secret of `key` */
    /* If it is not 0, `label` is a place among the label points, and the wallet must add that label's secret too. */
    uint8_t label_is_point;
    uint32_t spend_key; /* its place among the spend keys */
    uint64_t tag;       /* the row's, or 0 if it was appended without one */
} secant_payment;

#define SECANT_ALL_ROWS UINT64_MAX

/* SECRET, though which rows match is public: those take further work, whose time depends on their output keys.
 *
 * Scans `count` rows from `first` on, or all from there with SECANT_ALL_ROWS. Calls `found` on the calling thread for
 * each payment, by row and then by k; the payment is wiped afterwards. A scan that fails or is cancelled may have
 * reported only some. Bad keys, and a range that passes the last row, are SECANT_BAD_ARGUMENT. The monitor counts rows;
 * its kernel_seconds must be NULL, and its progress function must not begin another scan. */
SECANT_API secant_status secant_scanner_scan(secant_scanner* scanner, const secant_wallet* wallet, uint64_t first,
                                             uint64_t count, void (*found)(void* user, const secant_payment* payment),
                                             void* user, const secant_monitor* monitor);

/* SECRET. The same for several spend keys, and for labels that are points. The change label is tried here too. As
 * senders do, it counts k through all payments of a row, whichever spend key each is to. Where keys are equal, it
 * reports the first in the order of secant_bip352_outputs_for_keys.
 *
 * In both calls, a scanner of whole outputs looks up more than 32 keys in a table, at a cost for each output that does
 * not grow with their number. With 8 bytes of an output, each key costs an addition of points for each row. */
SECANT_API secant_status secant_scanner_scan_keys(secant_scanner* scanner, const secant_scan_keys* keys, uint64_t first,
                                                  uint64_t count,
                                                  void (*found)(void* user, const secant_payment* payment), void* user,
                                                  const secant_monitor* monitor);

#ifdef __cplusplus
}
#endif

#endif
