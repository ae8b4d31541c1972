project: quickstart
strict: true
