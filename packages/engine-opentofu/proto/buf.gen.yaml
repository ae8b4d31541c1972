# `npm run stubs` runs this from the repository's root.
version: v2
inputs:
  - directory: packages/engine-opentofu/proto
plugins:
  - local: [node, node_modules/ts-proto/protoc-gen-ts_proto]
    out: packages/engine-opentofu/src/generated
    opt:
      - outputServices=grpc-js
      - env=node
      - outputJsonMethods=false
      - outputPartialMethods=false
      - exportCommonSymbols=false
      - comments=false
      - annotateFilesWithVersion=false
      - outputClientImpl=false
