# Writes THIRD_PARTY_NOTICES. The licences are copied from the Debian or Ubuntu packages whose code is built in.
set(SECANT_NOTICES ${PROJECT_BINARY_DIR}/THIRD_PARTY_NOTICES)

# Appends a file, or the part of it that PART matches. On another system it says where the licence is published.
function(secant_add_notice title pattern published)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "PART" "")
    file(GLOB files ${pattern})
    if(files)
        list(GET files 0 file)
        file(READ ${file} text)
        if(arg_PART)
            string(REGEX MATCH "${arg_PART}" text "${text}")
        endif()
    else()
        set(text "The text was not found where this was built. Before you pass these files on, add it from ${published}\n")
    endif()
    string(REPEAT "=" 78 rule)
    file(APPEND ${SECANT_NOTICES} "\n${rule}\n${title}\n${rule}\n\n${text}\n")
endfunction()

file(WRITE ${SECANT_NOTICES} "Secant is under the MIT licence. Its binaries also contain the software below, unchanged.

The secant command, and none of the libraries, contains libcsv, under the GNU Lesser General Public License 2.1 or later.
You may modify the command for your own use, and reverse engineer it to debug such changes. The sources of Secant and of
libcsv stand beside the packages of each release. To link the command with another libcsv, build Secant with
-DCSV_LIBRARY=/path/to/libcsv.a.

libsecant contains the output of Ethereum's KZG ceremony. A release also contains parts of GCC's runtime libraries, under
the GCC Runtime Library Exception.
")
set(doc /usr/share/doc)
secant_add_notice("Boost" "${doc}/libboost[0-9]*-dev/copyright" https://www.boost.org/LICENSE_1_0.txt
    PART " Boost Software License - Version[^\n]*\n( [^\n]*\n)+")
secant_add_notice("CLI11" ${doc}/libcli11-dev/copyright https://github.com/CLIUtils/CLI11)
secant_add_notice("fmt" ${doc}/libfmt-dev/copyright https://github.com/fmtlib/fmt)
secant_add_notice("JSON for Modern C++" ${doc}/nlohmann-json3-dev/copyright https://github.com/nlohmann/json)
secant_add_notice("toml++" ${doc}/libtomlplusplus-dev/copyright https://github.com/marzer/tomlplusplus)
secant_add_notice("Zstandard, under its BSD licence" ${doc}/libzstd-dev/copyright https://github.com/facebook/zstd)
secant_add_notice("OpenCL's headers" ${doc}/opencl-c-headers/copyright https://github.com/KhronosGroup/OpenCL-Headers)
secant_add_notice("Apache License 2.0" /usr/share/common-licenses/Apache-2.0 https://www.apache.org/licenses/LICENSE-2.0.txt)
secant_add_notice("libcsv" ${doc}/libcsv-dev/copyright https://github.com/rgamble/libcsv)
secant_add_notice("LGPL 2.1" /usr/share/common-licenses/LGPL-2.1 https://www.gnu.org/licenses/old-licenses/lgpl-2.1.txt)
