# shellcheck shell=bash
# The Debian 12 packages that the project needs, and the steps that the other scripts share. Source this file.

build_packages=(
    g++ cmake ninja-build pkgconf ccache
    qt6-base-dev qt6-multimedia-dev qt6-charts-dev libqt6opengl6-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-qpa-plugins qt6-translations-l10n qt6-svg-dev libqcustomplot-dev
    libeigen3-dev libfftw3-dev libsndfile1-dev libsoxr-dev libhwy-dev libcli11-dev libcsv-dev libnanoflann-dev
    libpulse-dev librtmidi-dev libjack-jackd2-dev
    fonts-inter fonts-dejavu-core ffmpeg
)
test_packages=(
    libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev libboost-dev
    pulseaudio pulseaudio-utils jackd2 sox poppler-utils librsvg2-bin locales parallel
)
screen_packages=(xvfb xauth)
bench_packages=(xppaut)
fuzz_packages=(clang-16 libclang-rt-16-dev)
lint_packages=(git clang-format-16 clang-tidy-16)

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Everything here talks on standard error, so that `scripts/run cli` can be piped.
install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system. Install the equivalents of these packages yourself: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [CMAKE OPTION...]; a folder that plain cmake has set up keeps its generator.
configure() {
    local folder=$1 first_time=()
    shift
    [[ -f $folder/CMakeCache.txt ]] || first_time=(-G Ninja -DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
    cmake -S "$root" -B "$folder" --log-level=WARNING "${first_time[@]}" "$@" >&2
}

build() {
    cmake --build "$root/build" --parallel "$(nproc)" "$@" >&2
}
