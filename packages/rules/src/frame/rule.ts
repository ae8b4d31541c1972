import type { Code } from "@ubx/diagnostics";
import type { Attribute } from "./attribute.ts";
import type { Stack } from "./stack.ts";
import type { Unit } from "./unit.ts";

export type RuleCode = Extract<
  Code,
  | "invalid-value"
  | "unlisted-value"
  | "invalid-combination"
  | "wrong-reference"
  | "invalid-iam-policy"
  | "resource-conflict"
  | "invalid-auto-name"
  | "secret-tag"
>;

export interface FindingDetails {
  /** In place of the rule's own. */
  readonly code?: RuleCode;
  /** What to do about it. */
  readonly help?: string;
  /** The deploy is only likely to fail, or will succeed and not do what was meant. That makes it a warning. */
  readonly likely?: boolean;
  /** The text that was probably meant. Where the value is a literal, the editor offers to change it. */
  readonly meant?: string;
  /** For a reference: the attribute to read instead, such as `arn`. The editor offers to change it. */
  readonly readInstead?: string;
  /** The other attributes that the finding depends on, each with a few words to show at its place. */
  readonly with?: readonly (readonly [Attribute, string])[];
  /** The provider and the cloud's API both refuse it, so neither another version nor another endpoint would help. */
  readonly refusedByAll?: boolean;
}

/** `at` may be an attribute that is not set, or a whole unit. The message is followed by the instance's address. */
export type Report = (at: Attribute, message: string, details?: FindingDetails) => void;

interface About {
  readonly code: RuleCode;
  /** Who refuses it: the provider, before it sends anything, or the cloud's API. */
  readonly refusedBy: "provider" | "api";
  /** The address of the page that documents the limit. */
  readonly docs: string;
}

/** A rule that looks at one instance, and at those that it refers to. */
export interface Rule extends About {
  /** Names in either spelling, with `data.` before a lookup's. `aws_*` is every resource of that package. */
  readonly types: readonly string[];
  check(unit: Unit, report: Report): void;
}

/** A rule that compares instances. Its cost must grow linearly with their number, or by sorting. */
export interface StackRule extends About {
  /** It runs if the stack has one of these types, and is given all their instances. */
  readonly types: readonly string[];
  checkAll(units: readonly Unit[], report: Report, stack: Stack): void;
}

export type AnyRule = Rule | StackRule;
