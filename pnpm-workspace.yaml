packages:
  - .
  - packages/*
  - e2e
