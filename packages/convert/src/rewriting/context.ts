import type { SchemaSource } from "@ubx/ir";
import type { Draft } from "../editing/draft.ts";
import { freeName } from "../editing/quote.ts";
import type { Configuration, Module } from "../terraform/configuration.ts";
import type { ProviderFlow } from "../terraform/provider-flow.ts";

/** What the rewriting of all modules shares. */
export interface ConvertRun {
  readonly configuration: Configuration;
  readonly schemas: SchemaSource;
  /** As in `ConvertOptions`. */
  readonly out: string;
  /** As in `Conversion`. */
  readonly copies: Map<string, string>;
  /** The addresses of the blocks whose `count` becomes `when`. */
  readonly switched: Map<Module, ReadonlySet<string>>;
  /** Whether every `count` stays one, so that addresses are Terraform's own. */
  readonly keepsCounts: boolean;
  readonly engine: "pulumi" | "opentofu";
  readonly providers: ProviderFlow;
  readsWorkspace: boolean;
  /** Whether the configuration has a type or an attribute that `schemas` lack. */
  needsOpenTofu: boolean;
}

/** Where a piece of Terraform's text stands. */
export interface RewriteContext {
  readonly session: ConvertRun;
  readonly module: Module;
  readonly draft: Draft;
  /** New text for the start of a reference, by its first name or its first two: loop variables and iterators. */
  readonly bound: ReadonlyMap<string, string>;
  /** Whether a file that is missing here gives another result, and no error: in `try`, `can`, `fileexists` and `fileset`. */
  readonly tolerant?: boolean;
  /** In a body that a provider defines: its type and the blocks around it, as in `aws_instance.root_block_device`. */
  readonly schemaPath?: string;
}

export const isRoot = ({ session, module }: RewriteContext): boolean => module === session.configuration.root;

export function binding(context: RewriteContext, names: Readonly<Record<string, string>>): RewriteContext {
  return { ...context, bound: new Map([...context.bound, ...Object.entries(names)]) };
}

/** `input.env` is ubx's environment, so a variable of that name needs another. */
export function inputName(module: Module, variable: string): string {
  return variable === "env" ? freeName("env_name", (name) => module.declared.has(`var.${name}`)) : variable;
}

/** A loop variable must not hide a word that references start with in ubx but not in Terraform. */
export function loopName(name: string, { draft }: RewriteContext): string {
  const hides = name === "input" || name === "unit" || name === "component";
  return hides ? freeName(`${name}_item`, (other) => draft.text.includes(other)) : name;
}
