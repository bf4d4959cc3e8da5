# shellcheck shell=bash
# What the scripts share. Sourcing it changes to the project's top folder.
set -euo pipefail
caller_folder=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.."

build_packages=(gcc libc6-dev cmake ninja-build gettext python3 gcc-mingw-w64-x86-64-win32 nsis)
wine_packages=(wine wine64 fonts-liberation fonts-wqy-microhei)
desktop_packages=(xvfb xauth openbox xdotool imagemagick python3)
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

# Debian has no cmocka for MinGW, so this fetches its source package, and lays out its header.
require_cmocka_source() {
    local folder=$PWD/build/cmocka
    [[ -f $folder/cmocka.h ]] && return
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
        rm -r lists
        cp cmocka-*/include/cmocka.h .
    )
}

# build_cmocka PRESET makes build/cmocka/PRESET/libcmocka.a with that preset's compiler.
build_cmocka() {
    local folder=build/cmocka/$1 library=src/libcmocka.a
    require_cmocka_source
    [[ -f $folder/libcmocka.a ]] && return
    rm -rf "$folder"
    # Up to 1.1.5 the static library is a second target. Since then it takes the shared one's place.
    # The wait is long because Zig first compiles its C library.
    within 1200 "CMake to configure cmocka" cmake -S build/cmocka/cmocka-*/ -B "$folder" -G Ninja \
        --toolchain "$PWD/cmake/$1.cmake" -DCMAKE_BUILD_TYPE=Release -DWITH_EXAMPLES=OFF \
        -DWITH_STATIC_LIB=ON -DBUILD_SHARED_LIBS=OFF --no-warn-unused-cli -Wno-deprecated >/dev/null
    ! grep -q libcmocka-static.a "$folder/build.ninja" || library=src/libcmocka-static.a
    within 300 "cmocka's build" cmake --build "$folder" --target "$library" >/dev/null
    cp "$folder/$library" "$folder/libcmocka.a"
}

# build_windows_tests PRESET
build_windows_tests() {
    local preset=$1
    build_cmocka "$preset"
    build "$preset" -DMINESWEEPER_TESTS=ON -DCMAKE_CROSSCOMPILING_EMULATOR=wine \
        "-DCMOCKA_INCLUDE=$PWD/build/cmocka" "-DCMOCKA_LIBRARY=$PWD/build/cmocka/$preset/libcmocka.a"
}

# Left to choose, Wine takes any font that claims the locale's script, even one with no Latin
# letters. This one, from fonts-wqy-microhei, has every script that the game is translated into.
wine_font_settings() {
    local font="WenQuanYi Micro Hei" name face
    # A LOGFONTW: 12 pixels high, of normal weight, in the default character set, and then the name.
    local logfont=f4,ff,ff,ff,00,00,00,00,00,00,00,00,00,00,00,00,90,01,00,00,00,00,00,01,00,00,00,00
    face=$(printf '%-32s' "${font// /_}" | tr ' _' '\0 ' | od -An -v -tx1 -w32 | sed -E 's/ (..)/,\1,00/g')
    printf '%s\n' REGEDIT4 '[HKEY_CURRENT_USER\Control Panel\Desktop\WindowMetrics]'
    for name in Caption Icon Menu Message SmCaption Status; do
        echo "\"${name}Font\"=hex:$logfont$face"
    done
    # The fonts that Wine's own dialogs and the translations ask for by name.
    printf '%s\n' '[HKEY_CURRENT_USER\Software\Wine\Fonts\Replacements]'
    printf '"%s"="%s"\n' "MS Shell Dlg" "$font" "MS Shell Dlg 2" "$font"
    sed -nE "s/^\"X-Font-Face: (.+)\\\\n\"$/\"\\1\"=\"$font\"/p" res/text/*.po
}

# Also mends a prefix that was set up with other fonts. A checksum in its registry saves starting
# Wine when there is nothing to change.
name_wine_fonts() {
    local settings mark file=$WINEPREFIX/drive_c/fonts.reg
    settings=$(wine_font_settings)
    mark="\"MinesweeperFonts\"=\"$(cksum <<<"$settings")\""
    grep -qsF "$mark" "$WINEPREFIX/user.reg" && return
    printf '%s\n' "$settings" '[HKEY_CURRENT_USER\Software\Wine]' "$mark" >"$file"
    within 120 "Wine to take its fonts" sh -c 'wine reg import "C:\fonts.reg" >/dev/null 2>&1' ||
        fail "Wine could not import $file."
    rm "$file"
}

# use_wine_prefix FOLDER: a Wine of the project's own, which never asks for Mono or Gecko.
use_wine_prefix() {
    export WINEPREFIX=$1 WINEDEBUG=${WINEDEBUG:--all} WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
    if [[ ! -f $WINEPREFIX/system.reg ]]; then
        echo "Setting up Wine in $WINEPREFIX"
        mkdir -p "$WINEPREFIX"
        DISPLAY='' within 300 "Wine's set-up" sh -c 'wineboot --init >/dev/null 2>&1'
        within 120 "Wine to end after its set-up" wineserver --wait
    fi
    name_wine_fonts
}

# Starts a private display with a window manager and a private Wine, and ends them on exit.
start_test_desktop() {
    local number_file deadline
    # This prefix holds nobody's best times, so the tests may install and use the registry.
    export LC_ALL=C.UTF-8 MINESWEEPER_TEST_SYSTEM=1
    DISPLAY='' use_wine_prefix "$PWD/build/wine-test"
    within 120 "Wine to end before it is given a display" wineserver --wait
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
    openbox --config-file "$PWD/tests/e2e/openbox.xml" >/dev/null 2>&1 &
    within 30 "Wine's server to start" wineserver --persistent
    within 120 "Wine to start" sh -c 'wineboot >/dev/null 2>&1'
}
