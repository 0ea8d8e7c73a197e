#!/usr/bin/env bash
# Lints, type-checks and grades the exercise's starters and solutions in Python and TypeScript.
# Needs node, npm and micromamba; installs the rest under .ci/tools/exercise.
set -euo pipefail

sources="$PWD/content/exercise"
tools="$PWD/.ci/tools/exercise"
python="$tools/python"
node="$tools/node"
mkdir -p "$node"

# Each stamp is a copy of what was installed from, so a changed starter installs afresh.
requirements="$sources/starter-python/requirements.txt"
if ! cmp -s "$requirements" "$python/stamp"; then
  if ! command -v micromamba >/dev/null; then
    echo "exercise.sh: micromamba is needed to install the Python SDK and linters; put it on PATH and run again." >&2
    exit 1
  fi
  rm -rf "$python"
  mapfile -t packages <"$requirements"
  micromamba create --quiet --yes --prefix "$python" --channel conda-forge python=3.12 ruff mypy "${packages[@]}"
  cp "$requirements" "$python/stamp"
fi

manifest="$sources/starter-typescript/package.json"
if ! cmp -s "$manifest" "$node/stamp"; then
  cp "$manifest" "$node/"
  (cd "$node" && npm install --loglevel error --no-audit --no-fund --save-dev eslint@10 @eslint/js@10 typescript-eslint@8)
  cp "$manifest" "$node/stamp"
fi

for kind in starter solution; do
  server="$sources/$kind-python/server.py"
  "$python/bin/ruff" check --no-cache --select E,F,I,B,UP,ANN,ASYNC --ignore ANN401 "$server"
  "$python/bin/ruff" format --no-cache --diff "$server"
  "$python/bin/mypy" --strict --cache-dir "$tools/mypy-cache" "$server"

  # Node resolves imports from where a file lies, so it is checked beside node_modules.
  cp "$sources/$kind-typescript/server.ts" "$node/$kind.ts"
done

cp "$sources/starter-typescript/tsconfig.json" "$node/"
cat >"$node/eslint.config.js" <<'CONFIG'
import js from "@eslint/js";
import ts from "typescript-eslint";

export default [
  js.configs.recommended,
  ...ts.configs.recommendedTypeChecked,
  { languageOptions: { parserOptions: { projectService: true } } },
];
CONFIG
(cd "$node" && node_modules/.bin/tsc --noEmit && node_modules/.bin/eslint --max-warnings 0 starter.ts solution.ts)

go test -count=1 -tags runtimes -run '^TestRuntime' ./internal/exercise
