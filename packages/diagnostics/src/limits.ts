/** Input past any of these is refused at once, with `limit-exceeded`. Those on values are in `@ubx/stdlib`. */
export const limits = {
  fileBytes: 16 * 1024 * 1024,
  nesting: 64,
  componentDepth: 32,
} as const;
