// All that this engine takes from the words and habits of a version of OpenTofu. Each entry was checked against the source
// of 1.10.0 and of 1.12.6, unless it says otherwise. The tests run 1.11.5.
//
// It also relies on these, which are the same in both:
// - The JSON of `show -json` (changes/tofu-plan.ts), of `-json` (run/messages.ts), and of state version 4 (state/snapshot.ts).
// - An apply saves state at most every 20 seconds, and at its end. The journal covers the time between.
// - Local state is emptied and written again in place, and its lock ends with the process.
// - State that names `registry.terraform.io` is read as if it named OpenTofu's registry (state/provider-addresses.ts).
// - The layout of `.terraform/providers`, the lock file, and where its CLI configuration and its mirrors are (providers/).
// - The form of an encrypted state file (state/encryption.ts). OpenTofu is asked to open any other.
// - The key providers' settings (state/secrets-providers.ts), and the `external` key provider and method (state/data-key.ts,
//   state/encryption.ts), which it calls experimental. State under a passphrase, in a folder or in S3, needs neither.
// - `init` records the backend before it opens the state.
// - A first SIGINT lets running steps finish, and a second does not.

/** It is the first that can lock state in S3 without DynamoDB. */
export const OLDEST = "1.10";

/** Earlier ones do not find a provider's function in parentheses, or in the `for_each` of a dynamic block. */
export const CALLS_PROVIDER_FUNCTIONS = "1.10.7";

/** It is the first that has a key provider for Azure. */
export const HAS_AZURE_KEYS = "1.11";

/** Where an apply puts the state that the backend would not take, in its working directory. */
export const UNSAVED_STATE_FILE = "errored.tfstate";

/** Where `init` records the backend, in its working directory. */
export const BACKEND_RECORD = ".terraform/terraform.tfstate";

/** The entries of a plan file that hold the plan (proto/planfile.proto), and the state that it starts from. */
export const PLAN_ENTRIES = { plan: "tfplan", state: "tfstate" } as const;

/** Every encrypted state file has this key. */
export const ENCRYPTED_MARK = '"encrypted_data"';

/** What OpenTofu says. */
export const SAYS = {
  wrongKey: /decryption failed/,
  unknownKeyProvider: /Unknown key_provider type|Error fetching key_provider/,
  keyProviderFailed: /key_provider\.\w+\.ubx failed with error: (.*)/,
  /** It says this whatever kept it from the lock, and adds `lockHolder` only if another run did. */
  noLock: /Error acquiring the state lock/,
  lockHolder: /Lock Info:|resource temporarily unavailable/,
  noBucket: /S3 bucket does not exist/,
  noProviders: /Failed to query available provider packages/,
  unknownProvider: /was not found in any of the search locations|does not have a provider named/,
  noVersion: /no available releases match|is no longer available/,
  wrongHash: /doesn't match (the )?(any of the )?(expected )?checksums?/,
  /** These two are about a package that was installed earlier. */
  changedPackage: /the cached package for (\S+) (\S+) \(in .*\) does not match any of the checksums/,
  missingPackage: /there is no package for \S+ \S+ cached in/,
  stateNotSaved: /^Failed to save state/,
  /** Its advice for that case, which names commands that cannot open ubx's state. */
  recoveryAdvice: /^Failed to (persist state to backend|create local state file|serialize state)/,
  /** Warnings about what ubx itself asked for. In 1.12, the last one takes the place of the one before it. */
  expectedWarning:
    /^(Resource targeting is in effect|Applied changes may be incomplete|Incomplete lock file|Dependency lock file entries|Resource will be removed from the state|Deprecated attribute|Value derived from a deprecated source)/,
  /** Seen in 1.11.5, when state holds a type that the provider lacks. */
  typeIsGone: /^no schema available for (\S+) while reading state/,
  /** Seen in 1.11.5, when `show` is given a targeted plan, which upgrades only its targets to their provider's new schema. */
  olderState: /schema version \d+ for \S+ in state does not match version \d+ from the provider/,
  newerState: /Resource instance managed by newer provider version/,
  /** This and the next come from the HCL library, and were seen only in 1.11.5. */
  unknownArgument: /^No argument or block type is named "(\w+)"/,
  /** The details of these go on to quote a value, which may have been computed from a secret. */
  quotesValues: /^(Error in function call|Invalid function argument|Duplicate object key)$/,
} as const satisfies Record<string, RegExp>;

/** One line of the `Lock Info:` that a refused command prints. */
export const lockDetail = (said: string, label: "ID" | "Who" | "Created"): string | undefined =>
  new RegExp(`^ +${label}: +(.+)$`, "m").exec(said)?.[1];
