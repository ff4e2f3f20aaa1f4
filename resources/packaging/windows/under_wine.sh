#!/usr/bin/env bash
# Runs a command that starts the cross-built programs, on a display of its own: under_wine.sh CACHE WINEPREFIX COMMAND...
set -euo pipefail
if [[ ${1:-} != --on-display ]]; then
    exec xvfb-run --auto-servernum --server-args="-screen 0 3200x2000x24" "$0" --on-display "$@"
fi
cache=$2
export WINEPREFIX=$3
shift 3

runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
export WINEPATH="Z:$cache/prefix/bin;Z:$runtime;Z:/usr/x86_64-w64-mingw32/lib"
export WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=" LC_ALL=C.UTF-8
# With no console, Qt Test would write only to a debugger. Wine passes on a variable of Qt only under this prefix.
export WINEQT_FORCE_STDERR_LOGGING=1

# A second drive, on another file system so that nothing can be linked or renamed to it.
drive=$(mktemp -d -p /dev/shm)
trap 'wineserver --kill; rm -rf "$drive"' EXIT
mkdir -p "$WINEPREFIX"
# Started here, so that Wine's own programs do not hold the first test's output open.
wineserver --persistent
wine wineboot >/dev/null 2>&1
ln -sfn "$drive" "$WINEPREFIX/dosdevices/t:"
PSYEDIT_OTHER_DRIVE=T:/ "$@"
