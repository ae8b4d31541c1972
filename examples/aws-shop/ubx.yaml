project: shop
strict: true
default_tags:
  Service: shop
  Environment: ${input.env}
