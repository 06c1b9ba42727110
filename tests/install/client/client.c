/* Prints the verdicts of a good signature and a damaged one. */
#include <secant/secant.h>
#include <stdio.h>

int main(void) {
    uint8_t messages[2][32], keys[2][33], signatures[2][64];
    secant_verdict verdicts[2];
    secant_context* context = NULL;
    if (secant_context_create(&context, "cpu", 0) != SECANT_OK ||
        secant_ecdsa_samples(context, 2, 1, (secant_output){messages, 32, 0}, (secant_output){keys, 33, 0},
                             (secant_output){signatures, 64, 0}) != SECANT_OK)
        return 1;
    messages[1][0] ^= 1;
    if (secant_ecdsa_verify(context, 2, (secant_column){messages, 32, 0, NULL}, (secant_column){keys, 33, 0, NULL},
                            (secant_column){signatures, 64, 0, NULL}, 0, verdicts, NULL) != SECANT_OK)
        return 1;
    printf("%d %d\n", verdicts[0].code, verdicts[1].code);
    secant_context_destroy(context);
    return 0;
}
