#!/bin/sh
# Builds ubx-plugin-python into the folder given, by default dist/.
# It needs a Python with grpcio and grpcio-tools: $PYTHON, by default python3. The plugin runs on that same Python.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
out=${1:-$here/dist}
python=$(command -v "${PYTHON:-python3}")
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT

"$python" -m grpc_tools.protoc -I "$here/../../../proto/ubx/plugin/v1" \
  --python_out="$staging" --grpc_python_out="$staging" plugin.proto
cp "$here/engine.py" "$staging"
mkdir -p "$out"
"$python" -m zipapp "$staging" --main engine:main --python "$python" --output "$out/ubx-plugin-python"
