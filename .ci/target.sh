# shellcheck shell=bash
# Sourced by the checks for other systems, which set `name` and `target` first. It sets `out` to their
# build folder, and `config` to the arguments with which cargo finds the target's standard library.
# If that is not installed and conda-forge's cannot be had, the check ends here.

version=$(rustc -vV | sed -n 's/^release: //p')
out=${CARGO_TARGET_DIR:-$PWD/target}/$name

skip() {
    echo "skipping the check for $target: $*"
    exit 0
}

config=()
if [ ! -d "$(rustc --print sysroot)/lib/rustlib/$target" ]; then
    sysroot=$out/std-$version
    if [ ! -d "$sysroot/lib/rustlib/$target" ]; then
        command -v micromamba >/dev/null ||
            skip "there is no micromamba, and \`rustup target add $target\` has not been run"
        micromamba create --quiet --yes --prefix "$sysroot" --override-channels \
            --channel conda-forge --no-deps "rust-std-$target=$version" >/dev/null ||
            skip "conda-forge's rust-std-$target $version cannot be had"
    fi
    # Either of these would hide the flags below.
    unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS
    config+=(--config "target.$target.rustflags=['--sysroot', '$sysroot']")
fi
