#!/usr/bin/env bash
# Writes dist/: wheels, a tarball and Debian packages for any x86-64 Linux with glibc 2.28 and any NVIDIA GPU since
# Turing with a CUDA 12 driver, and the sources that they are made from. It needs Debian or Ubuntu, and micromamba.
set -euo pipefail
cd "$(dirname "$0")/../.."

pythons=${SECANT_PYTHONS:-3.11 3.12 3.13 3.14}
# The packages name whoever made the commit as their maintainer.
maintainer=${SECANT_MAINTAINER:-$(git log -1 --format='%an <%ae>')}
work=$PWD/build-release
command -v micromamba >/dev/null || { echo "A release needs micromamba, for conda-forge's compilers." >&2; exit 1; }

conda_environment() { [[ -d $1 ]] || micromamba create --quiet --yes --channel conda-forge --prefix "$@"; }

# GCC with the headers and libraries of glibc 2.28, and the last nvcc whose code runs on CUDA 12 drivers.
tools=$work/tools
conda_environment "$tools" gxx_linux-64=12.4 sysroot_linux-64=2.28 cuda-{nvcc-tools,nvcc-impl,cudart-dev,cuobjdump}=12.9
export CC=$tools/bin/x86_64-conda-linux-gnu-gcc CXX=$tools/bin/x86_64-conda-linux-gnu-g++
# This compiler would make every binary search its own folder for libraries.
sed -i 's/%{!static:-rpath [^}]*}//' "$("$CC" -print-file-name=specs)"
export NVCC_CCBIN=$CXX LDFLAGS="-static-libstdc++ -static-libgcc -Wl,--exclude-libs,libstdc++.a:libgcc_eh.a"

# The same dependencies as in any build, in a folder without the system's glibc.
dependencies=$work/dependencies
mkdir -p "$dependencies"/{include,lib,share}
ln -sf /usr/include/{boost,CL,CLI,csv.h,fmt,nlohmann,toml++,zstd.h,zstd_errors.h} "$dependencies/include"
ln -sf /usr/lib/x86_64-linux-gnu/lib{csv,zstd}.a "$dependencies/lib"
cp -r /usr/share/cmake "$dependencies/share"

cmake --preset default -B "$work/build" -DCMAKE_PREFIX_PATH="$dependencies" -DSECANT_MAINTAINER="$maintainer" \
    -DSECANT_NVCC="$tools/bin/nvcc" -DSECANT_CUDA_PTX=75 -DSECANT_CUDA_ARCHITECTURES="75;80;90;100;120"
cmake --build "$work/build" --target secant_products
python3 -B scripts/release/resources.py "$tools/bin/cuobjdump" "$work"/build/generated/modules/*.fatbin

rm -rf dist "$work"/{prefix,wheels,packages}
mkdir dist
cpack --config "$work/build/CPackConfig.cmake" -B "$work/packages"
mv "$work"/packages/*.{deb,tar.gz} dist

cmake --install "$work/build" --prefix "$work/prefix" --strip >/dev/null
for version in $pythons; do
    conda_environment "$work/python$version" "python=$version" pip
    "$work/python$version/bin/python" -m pip wheel --quiet --no-deps --wheel-dir "$work/wheels" \
        -C "cmake.define.SECANT_PREFIX=$work/prefix" .
done
python3 -m venv "$work/auditwheel"
"$work/auditwheel/bin/pip" install --quiet --disable-pip-version-check auditwheel patchelf
for wheel in "$work"/wheels/*.whl; do
    PATH=$work/auditwheel/bin:$PATH auditwheel repair --plat manylinux_2_28_x86_64 --only-plat --wheel-dir dist "$wheel"
done

# The LGPL of libcsv asks that both sources stand beside the binaries.
version=$("$work/prefix/bin/secant" --version | grep -o '[0-9][0-9.]*' | head -1)
git archive --prefix "secant-$version/" --output "dist/secant-$version-source.tar.gz" HEAD
mkdir -p "$work/apt/lists/partial"
# shellcheck disable=SC2016 # these are apt's own variables
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' |
    sort -u >"$work/apt/sources.list"
apt=(apt-get -qq -o "Dir::Etc::sourcelist=$work/apt/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$work/apt/lists" -o "Dir::Cache=$work/apt" -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update || true  # a repository of another vendor may have no sources
(cd dist && "${apt[@]}" source --download-only "libcsv=$(dpkg-query --show --showformat='${source:Version}' libcsv-dev)")

(cd dist && sha256sum -- * >"$work/SHA256SUMS")
mv "$work/SHA256SUMS" dist
