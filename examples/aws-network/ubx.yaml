project: network
strict: true
default_tags:
  Service: network
  Environment: ${input.env}
