#!/bin/sh
# Builds ubx-plugin-go into the folder given, by default dist/.
# It needs go and protoc on PATH, and Debian's golang-google-grpc-dev and protoc-gen-go-1-3, whose libraries lie in
# $GO_LIBRARIES, by default /usr/share/gocode.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
out=${1:-$here/dist}
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT

mkdir -p "$staging/src" "$out"
protoc -I "$here/../../../proto" --go_out=plugins=grpc:"$staging/src" ubx/plugin/v1/plugin.proto
GO111MODULE=off CGO_ENABLED=0 GOPATH="$staging:${GO_LIBRARIES:-/usr/share/gocode}" \
  go build -trimpath -o "$out/ubx-plugin-go" "$here"/*.go
