#!/usr/bin/env bash
# Tests `faultline serve` against the official TypeScript client.
set -euo pipefail

export FAULTLINE="$PWD/.ci/tools/bin/faultline"
go build -o "$FAULTLINE" .

command -v npm >/dev/null || { apt-get update && apt-get install -y nodejs npm; }
cd .ci/client
npm install --no-package-lock --no-audit --no-fund
npx eslint .
node --test serve.test.js
