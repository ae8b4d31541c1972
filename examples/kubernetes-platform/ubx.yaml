project: platform
strict: true
