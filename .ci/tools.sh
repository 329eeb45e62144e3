# Installs whatever the checks need and this machine lacks, and puts it on the path. .ci/run sources this.

# Tools are kept outside the checkout, so that a second run need not install them again.
tools="${GAMECLI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/gamecli-tools}"
PATH="$tools/bin:$PATH:$tools/actionlint/bin:$tools/problemtools/bin:$tools/bapctools/bin"

packages=(
    # The cores are tested for ARM in an emulator, and a real engine plays a match.
    gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user grhino
    # Kattis's own tool and BAPCtools compile solutions. The first typesets statements, and the second needs PyPy.
    g++ make cppcheck pypy3 python3-venv tidy lmodern texlive-luatex texlive-latex-extra
    texlive-fonts-recommended texlive-plain-generic
)
command -v npm >/dev/null || packages+=(npm)
command -v chromium >/dev/null || packages+=(chromium)
command -v firefox >/dev/null || packages+=(firefox-esr)
command -v javac >/dev/null || packages+=(default-jdk-headless)
if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
fi

# Cargo does nothing if this version is already there.
install_crate() {
    cargo install --quiet --locked --debug --root "$tools" "$1"
}

# Each tool has an environment of its own, because their requirements conflict.
install_python_tools() {
    [ -x "$tools/$1/bin/pip" ] || python3 -m venv "$tools/$1"
    "$tools/$1/bin/pip" install --quiet --disable-pip-version-check "${@:2}"
}

command -v just >/dev/null || install_crate just@1.48.0
install_python_tools python-lint ruff==0.17.8 mypy==2.5.0
install_python_tools problemtools problemtools==1.20260907
install_python_tools bapctools bapctools==2026.10.0
if ! command -v actionlint >/dev/null && command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$tools/actionlint" --channel conda-forge actionlint
fi
.ci/cross wasm32-unknown-unknown true
