# shellcheck shell=bash
# Finds other targets and other versions of Rust: from rustup where they are installed, and
# otherwise from conda-forge. The scripts beside this one source it.

export RUSTUP_AUTO_INSTALL=0
oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
wasm=wasm32-unknown-unknown
windows=x86_64-pc-windows-msvc
macos=aarch64-apple-darwin

# The crates that users depend on.
# shellcheck disable=SC2034
libraries=(crates/parlour-* crates/*-core crates/mines-video)

# Prints the features of the crate in the folder $1.
features_of() {
    sed -n '/^\[features\]/,/^\[[^f]/s/^\([a-z0-9_-]*\) = .*/\1/p' "$1/Cargo.toml" | grep -vx default || true
}

# Installs conda-forge packages in a folder once, and prints the folder.
conda_folder() {
    local prefix="$CI_TOOLS/$1"
    shift
    if [[ ! -f $prefix/installed ]]; then
        rm -rf "$prefix"
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" >&2 || return
        touch "$prefix/installed"
    fi
    echo "$prefix"
}

has_target() {
    [[ -d $(rustc --print target-libdir --target "$1") ]]
}

use_conda_rust() {
    local prefix
    prefix=$(conda_folder "rust-$oldest" "rust=$oldest" "rust-std-"{"$wasm","$windows","$macos"})
    export PATH="$prefix/bin:$PATH"
}

# Makes `cargo` that of the `rust-version` that the workspace declares.
use_oldest_rust() {
    local cargo
    if cargo=$(rustup which --toolchain "$oldest" cargo 2>/dev/null); then
        PATH="$(dirname "$cargo"):$PATH"
    else
        use_conda_rust
    fi
}

# Makes `cargo` one that has the target $1: WebAssembly, Windows or macOS.
use_rust_for() {
    has_target "$1" || use_conda_rust
}

# Makes `cargo` find the source of the standard library.
use_rust_source() {
    if [[ -d $(rustc --print sysroot)/lib/rustlib/src ]]; then
        return
    fi
    local sysroot="$CI_TOOLS/sysroot" host source version
    host=$(rustc --print host-tuple)
    version=$(rustc --version --verbose | sed -n 's/^release: //p')
    source=$(conda_folder "rust-src-$version" "rust-src=$version")
    mkdir -p "$sysroot/lib/rustlib"
    ln -sfn "$(rustc --print sysroot)/lib/rustlib/$host" "$sysroot/lib/rustlib/$host"
    ln -sfn "$source/lib/rustlib/src" "$sysroot/lib/rustlib/src"
    # A wrapper, because cargo looks for the source without applying RUSTFLAGS.
    printf '#!/usr/bin/env bash\nexec rustc --sysroot %q "$@"\n' "$sysroot" >"$CI_TOOLS/rustc"
    chmod +x "$CI_TOOLS/rustc"
    export RUSTC="$CI_TOOLS/rustc"
}

# Makes `cargo` build for the bare-metal target $1. conda-forge has no library for it, so where
# rustup has none either, `core` and `alloc` are built from source.
use_bare_metal() {
    if ! has_target "$1"; then
        use_rust_source
        export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core,alloc
    fi
}

# Builds the parlour command and the fixtures check as they are released, in one build that the
# steps share.
build_release() {
    cargo build --quiet --locked --release --package parlour-cli --package conformance --no-default-features \
        --features conformance/program --bins
}
