# shellcheck shell=bash
# Finds other targets and other versions of Rust: from rustup where they are installed, and
# otherwise from conda-forge. The scripts beside this one source it.

# Installs a conda-forge package at a version once, and prints its folder.
conda_package() {
    local prefix="$CI_TOOLS/$1-$2"
    if [[ ! -f $prefix/installed ]]; then
        rm -rf "$prefix"
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$1=$2" >&2 &&
            touch "$prefix/installed"
    fi
    echo "$prefix"
}

# Sets `build` to a cargo command for the target $1. Where that is not installed, the command
# builds the parts $2 of the standard library from source.
build_for() {
    build=(cargo build --quiet --target "$1")
    if [[ -d $(rustc --print target-libdir --target "$1") ]]; then
        return
    fi
    local sysroot="$CI_TOOLS/sysroot" host source
    host=$(rustc --print host-tuple)
    source=$(conda_package rust-src "$(rustc --version --verbose | sed -n 's/^release: //p')")
    mkdir -p "$sysroot/lib/rustlib"
    ln -sfn "$(rustc --print sysroot)/lib/rustlib/$host" "$sysroot/lib/rustlib/$host"
    ln -sfn "$source/lib/rustlib/src" "$sysroot/lib/rustlib/src"
    # A wrapper, because cargo looks for the source without applying RUSTFLAGS.
    printf '#!/usr/bin/env bash\nexec rustc --sysroot %q "$@"\n' "$sysroot" >"$CI_TOOLS/rustc"
    chmod +x "$CI_TOOLS/rustc"
    export RUSTC="$CI_TOOLS/rustc" RUSTC_BOOTSTRAP=1
    build+=("-Zbuild-std=$2")
}
