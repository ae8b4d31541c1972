project: "ubx-plugin-files"
engine: "files"
strict: true
