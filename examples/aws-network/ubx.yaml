project: network
strict: true
