packages:
  - .
  - packages/*
  - e2e
  - examples/plugins/typescript
  - editors/vscode
