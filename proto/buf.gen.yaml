# `npm run stubs` runs this from the repository's root.
version: v2
inputs:
  - directory: proto
plugins:
  - local: [node, node_modules/ts-proto/protoc-gen-ts_proto]
    out: packages/plugin-sdk/src/generated
    opt:
      - outputServices=grpc-js
      - env=node
      - oneof=unions-value
      - enumsAsLiterals=true
      - removeEnumPrefix=true
      - unrecognizedEnum=false
      - outputJsonMethods=false
      - outputPartialMethods=false
      - exportCommonSymbols=false
      - comments=false
      - annotateFilesWithVersion=false
      - outputClientImpl=false
