version: v2
lint:
  use: [STANDARD, COMMENTS]
  # These are about names, and the protocol's names are fixed.
  except:
    - RPC_REQUEST_RESPONSE_UNIQUE
    - RPC_REQUEST_STANDARD_NAME
    - RPC_RESPONSE_STANDARD_NAME
    - SERVICE_SUFFIX
