#!/usr/bin/env bash
# Builds every archive, then runs the Linux binary, and one installed from a fresh clone, from an empty folder.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

go run ./tools/release ci "$work/dist"
(cd "$work/dist" && sha256sum --check SHA256SUMS)
name="faultline-ci-linux-$(go env GOARCH)"
tar -xzf "$work/dist/$name.tar.gz" -C "$work"
grep -qF "modernc.org/sqlite" "$work/$name/THIRD-PARTY-NOTICES.txt"
[[ $("$work/$name/faultline" version) == "faultline ci "* ]]
[[ $(ldd "$work/$name/faultline" 2>&1) == *"not a dynamic executable"* ]]

git clone --quiet . "$work/clone"
(cd "$work/clone" && GOBIN="$work/installed" go install .)
rm -rf "$work/clone"

for binary in "$work/$name/faultline" "$work/installed/faultline"; do
  cd "$(mktemp -d "$work/empty.XXXX")"
  export FAULTLINE_HOME="$PWD/data"
  "$binary" course check
  [[ $("$binary" sim run search-outage --shape swallowed) == *"Verdict: misled"* ]]
  [[ $("$binary" stats --json) == *'"answers": 0'* ]]
done
