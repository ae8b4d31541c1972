zones: [a, b]
