#!/usr/bin/env bash
# Installs the command with Cargo, from the path and from the last commit, and packages the crate.
set -euo pipefail
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR

cargo=${CARGO:-cargo}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

installs() {
    "$cargo" install --locked --root "$scratch/$1" "${@:2}"
    [[ $(cd "$scratch" && "$1/bin/nonorow" line 1 1 --width 3) == '#.#' ]]
}

installs from-path --path .
"$cargo" package --locked --allow-dirty

# Cargo keeps a clone of each git address that it has seen.
home=${CARGO_HOME:-$HOME/.cargo}
trap 'rm -rf "$scratch" "$home"/git/{db,checkouts}/nonorow-install-test-*' EXIT
git clone --quiet . "$scratch/nonorow-install-test"
installs from-git --git "file://$scratch/nonorow-install-test" nonorow
echo "The Cargo installs work."
