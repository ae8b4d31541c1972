packages:
  - .
  - packages/*
  - e2e
  - editors/vscode
