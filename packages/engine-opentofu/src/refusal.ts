/** Something that OpenTofu cannot express, or would get wrong. The message does not name the block: its catcher does. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}
