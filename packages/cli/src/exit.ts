export const exitCodes = {
  done: 0,
  /** The user's program, the run or the usage failed. */
  failed: 1,
  /** There are changes, for a command that was asked to say so. */
  changes: 2,
  interrupted: 130,
} as const;

export type ExitCode = (typeof exitCodes)[keyof typeof exitCodes];

/** Ends a command with a message and exit code 1, without a stack trace. The message starts in lower case. */
export class UserError extends Error {
  /** What to do about it. */
  readonly help: string | undefined;

  constructor(message: string, help?: string) {
    super(message);
    this.help = help;
  }
}
