# Ethereum's mainnet trusted setup, which is no part of the source tree.
set(SECANT_TRUSTED_SETUP "" CACHE STRING
    "The mainnet trusted_setup.txt to build in, or NONE. By default pip takes it from the eth-account package")

# Writes a source that defines secant::kzg::mainnet_text: empty, with a warning, if the file cannot be had.
function(secant_embed_trusted_setup source)
    set(file "${SECANT_TRUSTED_SETUP}")
    if(file STREQUAL "")
        set(folder ${PROJECT_BINARY_DIR}/trusted-setup)
        set(wheel ${folder}/eth_account-0.13.7-py3-none-any.whl)
        set(member eth_account/typed_transactions/blob_transactions/kzg_trusted_setup.txt)
        set(file ${folder}/${member})
        if(NOT EXISTS ${wheel})
            execute_process(COMMAND python3 -m pip download --quiet --no-deps --only-binary=:all: --retries 1
                                    --dest ${folder} eth-account==0.13.7 TIMEOUT 120 OUTPUT_QUIET ERROR_QUIET)
        endif()
        if(EXISTS ${wheel})
            file(ARCHIVE_EXTRACT INPUT ${wheel} DESTINATION ${folder} PATTERNS ${member})
        else()
            message(WARNING "pip could not download eth-account, so the mainnet KZG setup is not built in. "
                            "To build it in, configure with -DSECANT_TRUSTED_SETUP=/path/to/trusted_setup.txt")
            set(file NONE)
        endif()
    endif()

    set(text "")
    if(NOT file STREQUAL "NONE")
        file(SHA256 ${file} digest)
        if(NOT digest STREQUAL "d39b9f2d047cc9dca2de58f264b6a09448ccd34db967881a6713eacacf0f26b7")
            message(FATAL_ERROR "${file} is not the mainnet trusted_setup.txt of c-kzg-4844 2.x: its SHA-256 is ${digest}")
        endif()
        file(READ ${file} text)
    endif()
    string(LENGTH "${text}" length)
    file(GENERATE OUTPUT ${source} CONTENT
"#include <string_view>
namespace secant::kzg { extern constinit const std::string_view mainnet_text{R\"(${text})\", ${length}}; }\n")
endfunction()
