export interface Template {
  /** By path. `project` holds only characters that are safe in YAML and in a ubx string. */
  files(project: string): Readonly<Record<string, string | Uint8Array>>;
  /** Lines for `.gitignore`. */
  readonly ignored: readonly string[];
  /** Commands to try first. */
  readonly next: readonly string[];
}
