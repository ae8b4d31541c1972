project: warm-up
default_tags:
  Environment: ${input.env}
