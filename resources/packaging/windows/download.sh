#!/usr/bin/env bash
# Makes the zip and the installer of a cross-build: download.sh CACHE BUILD OUTPUT
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cache=$1 build=$2 output=$3
prefix=$cache/prefix
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
name=psyedit-$version-windows
stage=$build/download/PsyEdit

add_libraries() {
    local library
    cp "$prefix"/bin/Qt6{Core,Gui,Widgets,OpenGL,OpenGLWidgets}.dll "$stage"
    for library in libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1; do
        cp "$(x86_64-w64-mingw32-g++-posix -print-file-name=$library.dll)" "$stage"
    done
    install -D -t "$stage/plugins/platforms" "$prefix/plugins/platforms/qwindows.dll"
    install -D -m 644 -t "$stage/translations" /usr/share/qt6/translations/qtbase_fr.qm
    printf '[Paths]\r\nPrefix=.\r\n' >"$stage/qt.conf"
    find "$stage" -name '*.dll' -exec x86_64-w64-mingw32-strip {} +
    # The programs keep the names of their functions, with which a crash log can be read.
    x86_64-w64-mingw32-strip --strip-debug "$stage"/*.exe
}

add_licences() {
    local package licence description
    cp -r "$prefix/licences" "$stage"
    for package in gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 qt6-translations-l10n nsis-common; do
        cp "/usr/share/doc/$package/copyright" "$stage/licences/$package.txt"
    done
    cp /usr/share/doc/gcc-12-base/copyright "$stage/licences/gcc-runtime.txt"
    for licence in Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0; do
        cp "/usr/share/common-licenses/$licence" "$stage/licences/$licence.txt"
    done
    {
        sed "s/@SOURCES@/$name-sources.tar/" "$here/licences.txt"
        for description in "$cache"/sources/*/*.dsc; do
            basename "$description" .dsc | tr _ ' '
        done
        dpkg-query -W -f '${source:Package} ${source:Version}\n' libeigen3-dev libstb-dev libxxhash-dev libutfcpp-dev \
            gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 qt6-translations-l10n
    } >"$stage/licences/README.txt"
}

# The uninstaller names each file, so that it leaves whatever the user has put among them.
# shellcheck disable=SC2016 # $INSTDIR is the installer's.
list_removals() {
    find "$stage" -type f -printf 'Delete "$INSTDIR/%P"\n'
    find "$stage" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n'
}

rm -rf "$stage"
cmake --install "$build" --prefix "$stage" >/dev/null
add_libraries
add_licences
list_removals | tr / '\134' >"$build/download/removals.nsh"

mkdir -p "$output"
rm -f "$output/$name.zip"
(cd "$stage/.." && zip -qr -X "$output/$name.zip" PsyEdit)
makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DSTAGE="$stage" -DREMOVALS="$build/download/removals.nsh" \
    -DKILOBYTES="$(du -sk "$stage" | cut -f1)" -DOUTPUT="$output/$name-setup.exe" "$here/installer.nsi"
tar -cf "$output/$name-sources.tar" -C "$cache/sources" qt6-base -C "$here" libraries.sh toolchain.cmake
ls -sh1 "$output/$name"*
