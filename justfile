gamecli := "cargo run --quiet --"
cores := "-p blokus-core -p reversi-core"
released := "3cf3fe5"
page := "npm --prefix crates/gamecli/page"
web := "npm --prefix crates/gamecli-web"
web_crate := "--manifest-path crates/gamecli-web/Cargo.toml --target wasm32-unknown-unknown --target-dir target/web-build"
python := justfile_directory() / "target/python/venv/bin"

# The crates outside the workspace build here too, so that all share their dependencies.
export CARGO_TARGET_DIR := env("CARGO_TARGET_DIR", justfile_directory() / "target")

# List the recipes
default:
    @just --list

# Run the program
run *args:
    cargo run --quiet --release -- {{ args }}

# Run the tests
test:
    cargo test --workspace
    cargo test {{ cores }} --all-features --test suite --test identity serialization::

# Run the tests that read real files from FOLDER
test-corpus folder:
    GAMECLI_CORPUS="$(cd '{{ folder }}' && pwd)" cargo test --workspace --tests -- --ignored --skip real_engines --skip real_compilers

# Lint and test the cores for 64-bit ARM; needs that target, its gcc and qemu-user
test-arm:
    #!/usr/bin/env bash
    set -euo pipefail
    export GAMECLI_REQUIRE_VECTORS=1
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
    arm=(--target aarch64-unknown-linux-gnu --target-dir target/arm {{ cores }})
    cargo clippy "${arm[@]}" --lib --profile test -- -D warnings
    cargo test "${arm[@]}" --tests

# Drive the HTML pages in headless Chromium and Firefox; needs Node.js 20
test-browser:
    cargo build
    {{ page }} ci
    {{ page }} test

# Build the browser app in target/web; needs Node.js 20, and gets the wasm32 target if it is missing
web:
    #!/usr/bin/env bash
    set -euo pipefail
    tools="${GAMECLI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/gamecli-tools}"
    version="$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' crates/gamecli-web/Cargo.toml)"
    CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --locked --debug --root "$tools" "wasm-bindgen-cli@$version"
    # A panic's message names its source file, which must not name the machine that built it.
    export RUSTFLAGS="-C target-feature=+simd128 --remap-path-prefix=$HOME=~ --remap-path-prefix=$PWD=."
    engine() {
        .ci/cross wasm32-unknown-unknown cargo build --release --locked {{ web_crate }} "${@:2}"
        "$tools/bin/wasm-bindgen" --target web --no-typescript --remove-name-section \
            --out-dir "target/web-binding/$1" target/web-build/wasm32-unknown-unknown/release/gamecli_web.wasm
    }
    engine first --no-default-features
    engine whole
    {{ web }} ci
    {{ web }} run build

# Drive the browser app in headless Chromium and Firefox, from a server and from disk
test-web: web
    cargo build
    {{ web }} test

# Lint and type-check the browser app's script
lint-web:
    {{ web }} ci
    {{ web }} run lint
    {{ web }} run types

# Play GRhino and the manual's Python bot, and grade source files; needs grhino, python3, c++, javac, ruff and mypy
test-engines:
    cargo test -p gamecli --test suite -- --ignored real_engines real_compilers
    mkdir -p target/tmp
    sed -n '/^```python$/,/^```$/{/^```/!p}' docs/matches.md >target/tmp/my_bot.py
    test -s target/tmp/my_bot.py
    ruff check --isolated --no-cache target/tmp/my_bot.py
    mypy --strict --cache-dir target/tmp/mypy target/tmp/my_bot.py

# Check each package, with a static binary, by Kattis's verifyproblem or by BAPCtools
test-packages:
    #!/usr/bin/env bash
    set -euo pipefail
    work="$(mktemp -d)"
    trap 'rm -rf "$work"' EXIT
    cargo rustc --quiet -p gamecli --bin gamecli -- -C target-feature=+crt-static
    ldd target/debug/gamecli | grep -q 'statically linked'
    rustc --edition 2024 -o "$work/solutions" crates/gamecli/tests/solutions/main.rs
    # The solutions make the mistake that they are named after. The right one orders its moves its own way.
    submit() {
        mkdir -p "$1"
        cp "$work/solutions" "$1/$(basename "$1")"
        printf '#!/bin/sh\n' >"$1/build"
        printf '#!/bin/sh\nexec "$(dirname "$0")/%s"\n' "$(basename "$1")" >"$1/run"
        chmod +x "$1/build" "$1/run"
    }
    for format in legacy 2023-07; do
        for problem in blokus:stops-at-20-pieces reversi:misses-runs-of-six; do
            package="$work/$format/${problem%:*}"
            target/debug/gamecli contest package "${problem%:*}" --format "$format" --seed 1 -o "$package"
            submit "$package/submissions/accepted/reordered"
            submit "$package/submissions/wrong_answer/${problem#*:}"
            verifyproblem "$package" 2>&1 | tee "$work/log"
            # The one warning that is allowed is about the tool itself, and every draft package gets it.
            test -z "$(grep WARNING "$work/log" | grep -v 'Support for version 2023-07-draft')"
        done
        sample="$work/$format/blokus/data/sample/1"
        test "$("$work/solutions" <"$sample.in")" != "$(cat "$sample.ans")"
    done
    # BAPCtools takes no binary as a solution, so it runs only the package's own. Any warning makes it fail.
    for problem in blokus reversi; do
        target/debug/gamecli contest package "$problem" --format 2025-09 --seed 1 -o "$work/2025-09/$problem"
        (cd "$work/2025-09/$problem" && bt validate --no-bar && bt run --no-bar)
    done

# Check the packages' C++ solutions; needs g++ and cppcheck
lint-cpp:
    g++ -std=c++17 -fsyntax-only -Wall -Wextra -Wpedantic -Werror crates/gamecli/kattis/*.cpp
    cppcheck --quiet --enable=warning,style,performance,portability --error-exitcode=1 crates/gamecli/kattis

# Build the Python wheel from its source archive, install it, and test it; needs Python 3.10, and words go to pytest
[working-directory("crates/gamecli-py")]
test-python *args: python-tools
    cargo build --manifest-path ../gamecli/Cargo.toml
    rm -rf ../../target/python/dist
    {{ python }}/maturin build --quiet --sdist --out ../../target/python/dist
    {{ python }}/pip install --quiet --force-reinstall --no-deps ../../target/python/dist/*.whl
    {{ python }}/python -m mypy.stubtest --mypy-config-file pyproject.toml gamecli._native
    {{ python }}/pytest -q {{ args }}

# Lint and type-check the Python package
[working-directory("crates/gamecli-py")]
lint-python: python-tools
    {{ python }}/ruff format --check
    {{ python }}/ruff check
    {{ python }}/mypy --strict

[private]
python-tools:
    test -x {{ python }}/pip || python3 -m venv target/python/venv
    {{ python }}/pip install --quiet -r crates/gamecli-py/requirements-dev.txt

# Check the formatting, lints and documentation of all Rust code; the Python binding needs python3
lint: (lint-crate "gamecli-py") (lint-crate "gamecli-web") (lint-crate "gamecli/fuzz") (lint-crate "reversi-core/wasm-check")
    cargo fmt --all --check
    cargo clippy --workspace --all-targets --all-features -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps

[private]
lint-crate folder:
    cargo fmt --manifest-path crates/{{ folder }}/Cargo.toml --check
    cargo clippy --manifest-path crates/{{ folder }}/Cargo.toml --all-targets -- -D warnings

# Run clippy on the code for Windows and for macOS, which needs neither system
lint-systems: (lint-system "x86_64-pc-windows-msvc") (lint-system "aarch64-apple-darwin")

[private]
lint-system target:
    .ci/cross {{ target }} cargo clippy --workspace --all-targets --target {{ target }} --target-dir target/systems -- -D warnings

# Check the GitHub workflows; needs actionlint
lint-workflows:
    actionlint

# Lint and type-check the HTML page's script
lint-page:
    {{ page }} ci
    {{ page }} run lint
    {{ page }} run types

# Check that the cores' API has only grown since the release; needs cargo-semver-checks
semver:
    cargo semver-checks {{ cores }} --all-features --baseline-rev {{ released }} --release-type minor

# Run the release's README examples on today's crates
test-released-examples:
    #!/usr/bin/env bash
    set -euo pipefail
    rm -rf target/released
    mkdir -p target/released/src
    cp Cargo.lock target/released
    cd target/released
    printf '[workspace]\n[package]\nname = "released"\nedition = "2024"\n' >Cargo.toml
    printf '[dependencies]\nserde_json = "1"\n' >>Cargo.toml
    for crate in blokus-core reversi-core gamecli; do
        git show "{{ released }}:crates/$crate/README.md" >"src/$crate.md"
        grep -q '^```rust' "src/$crate.md"
        echo "$crate = { path = '../../crates/$crate', default-features = false }" >>Cargo.toml
        echo "#[doc = include_str!(\"$crate.md\")] pub mod ${crate/-/_}_readme {}" >>src/lib.rs
    done
    cargo test --quiet --doc

# Build the libraries for WebAssembly, and test their vectors; needs that target and node
wasm: (wasm-check "test")
    cargo build --target wasm32-unknown-unknown --target-dir target/wasm {{ cores }} --all-features
    cargo build --target wasm32-unknown-unknown --target-dir target/wasm -p gamecli --lib --no-default-features

# Time Reversi replay in Chromium beside the native build; needs the WebAssembly target
bench-wasm: (wasm-check "bench")

[private]
[working-directory("crates/reversi-core/wasm-check")]
wasm-check task:
    #!/usr/bin/env bash
    set -euo pipefail
    out=../../../target/wasm
    module=wasm32-unknown-unknown/release/wasm_check.wasm
    build=(cargo build --quiet --release --lib --target wasm32-unknown-unknown)
    "${build[@]}" --target-dir $out/plain
    RUSTFLAGS="-C target-feature=+simd128" "${build[@]}" --target-dir $out/simd
    cargo run --quiet --release --target-dir $out/plain -- {{ task }} $out/plain/$module $out/simd/$module

# Package the crates. Cargo caches the cores under the folder's name, so that is always a new one
package *args:
    rm -rf target/packaging
    mkdir -p target/packaging
    cargo package --workspace --locked --target-dir "$(mktemp -d target/packaging/XXXXXXXX)" {{ args }}

# Install the packaged crates outside the checkout, and have them do the main job
test-installed: (package "--no-verify")
    #!/usr/bin/env bash
    set -euo pipefail
    outside="$(mktemp -d)"
    trap 'rm -rf "$outside"' EXIT
    for crate in target/packaging/*/package/*.crate; do
        tar -xzf "$crate" -C "$outside"
    done
    patches=()
    for core in blokus-core reversi-core; do
        patches+=(--config "patch.crates-io.$core.path='$(echo "$outside/$core"-*)'")
    done
    cargo install --quiet --debug --path "$outside"/gamecli-* "${patches[@]}" --root "$outside/installed"
    installed="$outside/installed/bin/gamecli"
    test "$("$installed" reversi count --total fixtures/reversi/sample.txt)" = 31
    "$installed" blokus solve fixtures/blokus/sample-board.txt |
        "$installed" validate --board fixtures/blokus/sample-board.txt

# Pack the program for this system in target/dist; words go to `cargo install`
dist *args:
    #!/usr/bin/env bash
    set -euo pipefail
    system="$(rustc --print host-tuple)"
    name="gamecli-$system"
    # On Linux and Windows this builds the C library in, so that the program needs nothing installed.
    export RUSTFLAGS="-C target-feature=+crt-static"
    cargo install --locked --no-track --force --path crates/gamecli --target "$system" --root target/packed {{ args }}
    rm -rf "target/packed/$name"
    mv target/packed/bin "target/packed/$name"
    cp README.md LICENSE-APACHE LICENSE-MIT crates/gamecli/fonts/OFL.txt "target/packed/$name"
    test "$("target/packed/$name/gamecli" reversi count --total fixtures/reversi/sample.txt)" = 31
    mkdir -p target/dist
    cd target/packed
    case "$system" in
        *windows*) 7z a "../dist/$name.zip" "$name" ;;
        *) tar -czf "../dist/$name.tar.gz" "$name" ;;
    esac

# Regenerate docs/schema
schemas:
    GAMECLI_WRITE_SCHEMAS=1 cargo test -p gamecli --lib schemas

# Regenerate docs/images; the screenshot needs Chromium
pictures:
    cargo build
    {{ gamecli }} blokus random --seed 3 | {{ gamecli }} show --numbers -o docs/images/blokus-duo.svg
    {{ gamecli }} reversi random --seed 5 | {{ gamecli }} show --at 30 --legal -o docs/images/reversi.svg
    {{ gamecli }} blokus random --seed 2 --variant classic --fixed-corners --to blksgf | {{ gamecli }} show -o docs/images/blokus-classic.svg
    printf '3\nP 3 5 5 5 6 4 6\nO 2 10 10 9 10\nP 4 4 7 4 8 4 9 3 9\n' | {{ gamecli }} show -o docs/images/fault.svg || test $? = 1
    {{ page }} ci
    {{ page }} run picture
    just web
    {{ web }} run picture

# Time whole commands against other programs, and each kind of vector; words pick rows
bench *rows:
    cargo bench -p gamecli --bench compare -- {{ rows }}
    {{ if rows =~ '^$|vectors' { "cargo bench -p reversi-core --bench replay -- vectors" } else { "" } }}

# Time the cores, and measure how well they find typos
bench-cores:
    cargo bench -p blokus-core --bench table
    cargo bench -p reversi-core --bench replay --bench repair

# Time the Python package against others; words pick rows
[working-directory("crates/gamecli-py")]
bench-python *rows: python-tools
    {{ python }}/pip install --quiet -r benches/requirements.txt
    {{ python }}/pip install --quiet --force-reinstall --no-deps .
    {{ python }}/python benches/compare.py {{ rows }}

# Measure `reversi solve`
bench-solve *args:
    cargo bench -p reversi-core --bench solve -- {{ args }}

# Retrain the score that steers `reversi solve`, and the estimate that orders the moves of `review`
train:
    cargo run --release -p reversi-core --example train
    cargo run --release -p reversi-core --example train_endgame

# Fuzz one of crates/gamecli/fuzz/fuzz_targets, starting from the fixtures; needs cargo-fuzz
[working-directory("crates/gamecli")]
fuzz target seconds="600":
    mkdir -p fuzz/corpus/{{ target }}
    cargo fuzz run --sanitizer none --debug-assertions --release {{ target }} fuzz/corpus/{{ target }} ../../fixtures -- -max_total_time={{ seconds }} -max_len=1500
