#!/usr/bin/env bash
# Builds PsyEdit's libraries for Windows from Debian's source packages: libraries.sh CACHE [PACKAGE...]
# Each is built once, and again when its function here changes. They are installed in CACHE/prefix.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cache=$1
shift
prefix=$cache/prefix

# apt with a list of sources of its own, since the system's seldom has source packages and is not ours to change.
source_apt() {
    apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$cache/apt/sources" \
        -o Dir::State::lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    mkdir -p "$cache/apt/sources" "$cache/apt/lists/partial"
    # shellcheck disable=SC2016 # apt fills these in.
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Created-By: Packages' |
        grep -E ' bookworm(-security|-updates)? main$' | sort -u >"$cache/apt/sources/debian.list"
    source_apt update
}

# unpack PACKAGE FOLDER [LEVELS TO STRIP]. Most of Debian's patches are for linking to Debian's libraries, so only those
# that mend a known vulnerability are applied.
unpack() {
    local package=$1 folder=$2 archives=$cache/sources/$1 patch
    if [[ ! -d $archives ]]; then
        list_sources
        mkdir -p "$archives.part"
        (cd "$archives.part" && source_apt source --download-only --only-source "$package")
        mv "$archives.part" "$archives"
    fi
    mkdir -p "$folder"
    tar -xf "$archives"/*.orig.tar.?z -C "$folder" --strip-components="${3:-1}"
    tar -xf "$archives"/*.debian.tar.xz -C "$folder"
    while read -r patch; do
        patch -s -p1 -d "$folder" -i "debian/patches/$patch"
    done < <(grep -siE '^[^#]*cve-' "$folder/debian/patches/series")
    install -D -m 644 "$folder/debian/copyright" "$prefix/licences/$package.txt"
}

cmake_install() {
    cmake -S . -B cross -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build cross --parallel "$(nproc)"
    cmake --install cross
}

# Debian's archive has no wintab.h, which tablet events need.
build_qt6-base() {
    unpack qt6-base .
    cmake_install -DBUILD_SHARED_LIBS=ON -DINPUT_opengl=desktop -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF \
        -DFEATURE_{tabletevent,network,sql,dbus,xml,printsupport,concurrent,vulkan,icu,pkg_config}=OFF \
        -DFEATURE_{style_windowsvista,pdf,textodfwriter}=OFF
}

build_fmtlib() {
    unpack fmtlib .
    cmake_install -DFMT_DOC=OFF -DFMT_TEST=OFF
}

build_spdlog() {
    unpack spdlog .
    patch -p1 -i debian/patches/use-external-fmt.patch
    cmake_install -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_{EXAMPLE,TESTS}=OFF
}

build_meshoptimizer() {
    unpack meshoptimizer .
    cmake_install
}

build_libsquish() {
    unpack libsquish . 0
    cmake_install -DBUILD_SQUISH_WITH_OPENMP=OFF
}

build_lua5.1() {
    unpack lua5.1 .
    patch -p1 -i debian/patches/0004-Fix-stack-overflow-in-vararg-functions.patch
    cp "$here/ports/lua51/CMakeLists.txt" .
    cmake_install
}

# Only the plain double functions, which need none of its code generators. Its header is the same for every system.
build_sleef() {
    unpack sleef .
    : >sleef-config.h
    x86_64-w64-mingw32-gcc-posix -c -O2 -ffp-contract=off -w -DNDEBUG -DDORENAME=1 -DSLEEF_STATIC_LIBS -I. \
        -Isrc/{common,arch} src/libm/{sleefdp,rempitab}.c
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libsleef.a" ./*.o
    sed '1i #define SLEEF_STATIC_LIBS' "/usr/include/$(gcc -print-multiarch)/sleef.h" >"$prefix/include/sleef.h"
}

build_draco() {
    unpack draco .
    cat debian/patches/000[1-4]-*.patch | patch -p1
    cmake_install -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG"
}

# Debian's archive lacks three of the libraries that it bundles. And it would give our programs a second C++ and thread
# runtime beside the DLLs that Qt uses.
build_assimp() {
    unpack assimp .
    unpack minizip contrib/unzip
    : >contrib/unzip/crypt.c
    sed -i '/-static-libgcc/d' code/CMakeLists.txt
    mkdir -p contrib/utf8cpp
    ln -s /usr/include/stb contrib/stb
    ln -s /usr/include/utf8cpp contrib/utf8cpp/source
    cmake_install -DASSIMP_BUILD_{TESTS,ASSIMP_TOOLS,ZLIB,ALL_IMPORTERS_BY_DEFAULT}=OFF -DASSIMP_NO_EXPORT=ON \
        -DASSIMP_BUILD_{FBX,OBJ,COLLADA,STL,PLY}_IMPORTER=ON -DASSIMP_WARNINGS_AS_ERRORS=OFF \
        -DZLIB_USE_STATIC_LIBS=ON -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG"
}

# CMake 3.25 would take MinGW for MSVC here, and windres cannot read the UTF-16 of embree.rc.
build_embree() {
    unpack embree .
    echo 'set(CMAKE_CXX_COMPILER_FRONTEND_VARIANT GNU)' >gnu_frontend.cmake
    sed -i '/^  embree.rc/d' kernels/CMakeLists.txt
    patch -p1 -i debian/patches/01-drop_readme.patch
    cmake_install -DCMAKE_PROJECT_INCLUDE="$PWD/gnu_frontend.cmake" -DEMBREE_STATIC_LIB=ON -DEMBREE_MAX_ISA=SSE2 \
        -DEMBREE_TASKING_SYSTEM=INTERNAL -DEMBREE_{TUTORIALS,ISPC_SUPPORT,RAY_PACKETS}=OFF \
        -DEMBREE_GEOMETRY_{QUAD,CURVE,SUBDIVISION,USER,INSTANCE,GRID,POINT}=OFF
}

# Libraries that are only headers. They are copied so that the compiler never sees this system's /usr/include.
build_headers() {
    cp -rL /usr/include/{eigen3,stb,xxhash.h} "$prefix/include"
    cp -rL /usr/share/eigen3 "$prefix/share"
    local package
    for package in libeigen3-dev libstb-dev libxxhash-dev libutfcpp-dev; do
        cp "/usr/share/doc/$package/copyright" "$prefix/licences/${package%-dev}.txt"
    done
}

(($#)) || set -- headers fmtlib spdlog meshoptimizer libsquish lua5.1 sleef draco assimp embree qt6-base
for package in "$@"; do
    recipe=$(declare -f "build_$package")
    [[ $recipe != "$(cat "$cache/built/$package" 2>/dev/null)" ]] || continue
    echo "Building $package for Windows. Its log is $cache/logs/$package.log"
    rm -rf "$cache/work/$package"
    mkdir -p "$cache"/{built,logs,"work/$package"} "$prefix"/{include,lib,share,licences}
    (cd "$cache/work/$package" && "build_$package") >"$cache/logs/$package.log" 2>&1
    rm -rf "$cache/work/$package"
    echo "$recipe" >"$cache/built/$package"
done
