# shellcheck shell=bash disable=SC2034 # The lists are read by the scripts that source this file.
# What ./run and the scripts in .ci need of the machine: its Debian or Ubuntu packages, and how many jobs it can bear.

play_packages=(
    g++ cmake ninja-build pkg-config librsvg2-bin
    libsfml-dev libsdl2-dev libx11-dev libxrandr-dev libopenal-dev libspeechd-dev
    libfreetype-dev libharfbuzz-dev libfontconfig-dev
    libspdlog-dev libtomlplusplus-dev nlohmann-json3-dev libcli11-dev libpng-dev libicu-dev
    fonts-oldstandard fonts-lato fonts-nanum fonts-wqy-microhei fonts-dejavu-core libgl1-mesa-dri
)
test_packages=(libgtest-dev fonts-noto-color-emoji xvfb xauth xdotool x11-xkb-utils xclip imagemagick)
lint_packages=(clang-19 clang-format-19 clang-tidy-19 libgtest-dev libbenchmark-dev)
packaging_packages=(dpkg-dev binutils patchelf desktop-file-utils appstream xvfb xauth)
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev make gperf python3 icu-devtools icoutils)
wine_packages=(wine wine64 xvfb xdotool imagemagick jq unzip)

largest_package=80000000 # Bytes.

have() { command -v "$1" >/dev/null; }
say() { printf '%s\n' "$@" >&2; }
fail() {
    say "$@"
    exit 1
}

# Those of the packages that apt has a version of.
on_offer() { apt-cache madison "$@" 2>/dev/null | awk '$NF == "Packages" { print $1 }' | sort -u; }

# Installs those of the packages that are missing. If it cannot, it names them and lets the caller go on,
# since the machine may have them from elsewhere.
install_packages() {
    if ! have apt-get || ! have dpkg-query; then
        say "There is no apt here. If the build fails, install this system's equivalents of:" "    $*"
        return
    fi

    local installed package missing=()
    installed=$(dpkg-query --show --showformat '<${Package} ${db:Status-Status}>' "$@" 2>/dev/null) || true
    for package in $(printf '%s\n' "$@" | sort -u); do
        [[ $installed == *"<$package installed>"* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local offered unknown apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 -qq)
    [[ $(id -u) == 0 ]] || apt=(sudo "${apt[@]}")
    # If apt has lists and they offer none of these, it is not worth a password at every launch.
    if [[ $(on_offer dpkg "${missing[@]}") != dpkg ]]; then
        say "Installing the missing packages: ${missing[*]}"
        # One broken source fails the update, yet the others may have all that is needed.
        "${apt[@]}" update >&2 </dev/null || true
        # One unknown name would stop apt from installing any.
        mapfile -t offered < <(on_offer "${missing[@]}")
        if [[ -z $(on_offer dpkg) ]] ||
            ! "${apt[@]}" install --yes --no-install-recommends "${offered[@]}" >&2 </dev/null; then
            say "They could not be installed. If the build fails, run this as root:" \
                "    apt-get update && apt-get install ${offered[*]:-${missing[*]}}"
            return
        fi
    fi
    unknown=$(comm -23 <(printf '%s\n' "${missing[@]}") <(on_offer "${missing[@]}") | xargs)
    [[ -z $unknown ]] || say "This system's apt has no package called: $unknown" \
        "If the build fails, install each from its makers' source, in /usr/local or in a folder that" \
        "CMAKE_PREFIX_PATH names, and run this again. Or use a newer release: Debian 12 and 13 have them all."
}

# One job for each core, but no more than the free memory holds. CMAKE_BUILD_PARALLEL_LEVEL overrides it.
job_count() {
    if [[ -n ${CMAKE_BUILD_PARALLEL_LEVEL:-} ]]; then
        echo "$CMAKE_BUILD_PARALLEL_LEVEL"
        return
    fi
    local bytes_per_job=$((1500 * 1024 * 1024)) jobs bytes
    jobs=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
    # A container's limit does not show in meminfo.
    for bytes in $(
        awk '/^MemAvailable:/ { printf "%.0f\n", $2 * 1024 }' /proc/meminfo 2>/dev/null
        grep -hsx '[0-9]*' /sys/fs/cgroup/memory.max /sys/fs/cgroup/memory/memory.limit_in_bytes
    ); do
        if ((bytes / bytes_per_job < jobs)); then jobs=$((bytes / bytes_per_job)); fi
    done
    echo $((jobs > 0 ? jobs : 1))
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || fail "$output"
}
