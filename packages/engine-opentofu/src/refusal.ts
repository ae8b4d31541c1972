import type { Expr, Resource } from "@ubx/plugin-sdk";

/** Something that OpenTofu cannot express, or would get wrong. The code that catches it adds the block's address. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  /** The innermost expression that was being translated. */
  expr: Expr | undefined;
  readonly details: {
    readonly help?: string;
    /** The attribute that is refused. It may be nested. */
    readonly attribute?: string;
    /** The block whose type is refused. */
    readonly block?: Resource;
    /** An input that has no value can be the cause, and then a plan that is given the value may succeed. */
    readonly unknown?: true;
  };

  constructor(message: string, details: Refusal["details"] = {}) {
    super(message);
    this.details = details;
  }
}
