# shellcheck shell=bash
# What the scripts share. Sourcing it changes to the project's top folder.
set -euo pipefail
caller_folder=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.."

build_packages=(gcc libc6-dev cmake ninja-build gettext python3 gcc-mingw-w64-x86-64-win32 nsis)
wine_packages=(wine wine64 fonts-liberation fonts-wqy-microhei)
desktop_packages=(xvfb xauth openbox imagemagick locales python3)
export caller_folder build_packages wine_packages desktop_packages

fail() {
    echo "$*" >&2
    exit 1
}

# within SECONDS WHAT COMMAND... fails, and says what it waited for, if the command takes longer.
within() {
    local status=0
    timeout --foreground --kill-after=10 "$1" "${@:3}" || status=$?
    ((status != 124 && status != 137)) || fail "Gave up waiting for $2 after $1 seconds."
    return "$status"
}

as_root_within() {
    if ((EUID == 0)); then within "$@"; else within "$1" "$2" sudo "${@:3}"; fi
}

require_packages() {
    local missing=() package
    command -v apt-get >/dev/null ||
        fail "This script installs Debian or Ubuntu packages. Elsewhere, use CMake as README.md says."
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        echo "Installing ${missing[*]}"
        as_root_within 300 "the package lists" apt-get update -qq
        as_root_within 1200 "the packages" env DEBIAN_FRONTEND=noninteractive apt-get install -qq \
            --yes --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" >/dev/null
    fi
}

# build PRESET [CMAKE_OPTION...]
build() {
    within 300 "CMake to configure $1" cmake --preset "$@" >/dev/null
    within 1800 "the $1 build" cmake --build --preset "$1"
}

# Debian has no cmocka for MinGW, so this builds one from its source package.
require_windows_cmocka() {
    local folder=$PWD/build/cmocka
    [[ -f $folder/libcmocka.a ]] && return
    require_packages dpkg-dev
    rm -rf "$folder"
    mkdir -p "$folder"/{sources,lists/partial}
    local file
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        if [[ -f $file ]] && grep -qiE 'debian|ubuntu' "$file"; then
            sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"$folder/sources/${file##*/}"
        fi
    done
    local apt=(within 300 "cmocka's source" apt-get -qq
        -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$folder/sources"
        -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder/lists" -o APT::Sandbox::User=root)
    (
        cd "$folder"
        # Another vendor's repository may have no sources; the next step shows whether it matters.
        "${apt[@]}" update || true
        "${apt[@]}" source cmocka >/dev/null
        cmake -S cmocka-*/ -B objects -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc -DWITH_STATIC_LIB=ON -DWITH_EXAMPLES=OFF >/dev/null
        cmake --build objects --target cmocka-static >/dev/null
        cp cmocka-*/include/cmocka.h .
        cp objects/src/libcmocka-static.a libcmocka.a
        rm -r lists
    )
}

build_windows_tests() {
    require_windows_cmocka
    build windows -DMINESWEEPER_TESTS=ON -DCMAKE_CROSSCOMPILING_EMULATOR=wine \
        "-DCMOCKA_INCLUDE=$PWD/build/cmocka" "-DCMOCKA_LIBRARY=$PWD/build/cmocka/libcmocka.a"
}

# use_wine_prefix FOLDER: a Wine of the project's own, which never asks for Mono or Gecko.
use_wine_prefix() {
    export WINEPREFIX=$1 WINEDEBUG=${WINEDEBUG:--all} WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
    [[ -f $WINEPREFIX/system.reg ]] && return
    require_packages locales
    echo "Setting up Wine in $WINEPREFIX"
    mkdir -p "$WINEPREFIX/locales"
    # Wine picks its menu font by the locale that it is set up in, and this one has both scripts.
    localedef --inputfile zh_CN --charmap UTF-8 "$WINEPREFIX/locales/zh_CN.UTF-8"
    LOCPATH=$WINEPREFIX/locales LC_ALL=zh_CN.UTF-8 DISPLAY='' \
        within 300 "Wine's set-up" sh -c 'wineboot --init >/dev/null 2>&1'
    within 120 "Wine to end after its set-up" wineserver --wait
}

# Starts a private display with a window manager and a private Wine, and ends them on exit.
start_test_desktop() {
    local number_file deadline
    # This prefix holds nobody's best times, so the tests may install and use the registry.
    export LC_ALL=C.UTF-8 MINESWEEPER_TEST_SYSTEM=1
    use_wine_prefix "$PWD/build/wine-test"
    number_file=$(mktemp)
    Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp 3>"$number_file" 2>/dev/null &
    xvfb_pid=$!
    trap 'timeout 30 wineserver --kill || true; kill "$xvfb_pid"' EXIT
    deadline=$((SECONDS + 60))
    until [[ -s $number_file ]]; do
        kill -0 "$xvfb_pid" || fail "Xvfb did not start."
        ((SECONDS < deadline)) || fail "Gave up waiting for Xvfb to name its display."
        sleep 0.1
    done
    DISPLAY=:$(<"$number_file")
    export DISPLAY
    rm "$number_file"
    openbox --config-file tests/e2e/openbox.xml >/dev/null 2>&1 &
    within 30 "Wine's server to start" wineserver --persistent
    within 120 "Wine to start" sh -c 'wineboot >/dev/null 2>&1'
}
