/** Why a file cannot be used. The message goes on from the file's name: "does not exist". */
export class ReadFailure extends Error {
  readonly tooLarge: boolean;

  constructor(message: string, tooLarge = false) {
    super(message);
    this.tooLarge = tooLarge;
  }
}

const causes: Readonly<Record<string, string>> = {
  ENOENT: "does not exist",
  EACCES: "cannot be read: permission denied",
  EPERM: "cannot be read: permission denied",
  ELOOP: "is part of a loop of symbolic links",
};

/** What was thrown while reading, as a `ReadFailure`. Whatever is no refusal by the system is thrown on. */
export function asReadFailure(error: unknown): ReadFailure {
  if (error instanceof ReadFailure) return error;
  if (typeof error !== "object" || error === null || !("code" in error) || typeof error.code !== "string") throw error;
  return new ReadFailure(causes[error.code] ?? `cannot be read (${error.code})`);
}
