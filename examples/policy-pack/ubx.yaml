# Only the pack's own tests read this file. With strict, a rule that cannot be decided fails a test.
strict: true
default_tags:
  Owner: platform
