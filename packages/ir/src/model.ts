// The IR's TypeScript types. They come from the zod definition by type alone, so that compiling loads no zod.
import type { z } from "zod";
import type { expression, fileFunction } from "./definition/expression.ts";
import type * as program from "./definition/program.ts";
import type * as schema from "./definition/schema.ts";
import type { objectField, type } from "./definition/type.ts";

type Frozen<T> = T extends readonly (infer Element)[]
  ? readonly Frozen<Element>[]
  : T extends object
    ? { readonly [Key in keyof T]: Frozen<T[Key]> }
    : T;

type Of<Definition> = Frozen<z.infer<Definition>>;

/** The members of a union that may have this kind. */
type WithKind<Union, Kind> = Union extends { readonly kind: infer Kinds }
  ? Kind extends Kinds
    ? Union
    : never
  : never;

export type Type = Of<typeof type>;
export type TypeOf<Kind extends Type["kind"]> = WithKind<Type, Kind>;
export type ObjectField = Of<typeof objectField>;

export type Expr = Of<typeof expression>;
export type ExprOf<Kind extends Expr["kind"]> = WithKind<Expr, Kind>;
export type Operator = ExprOf<"operation">["operators"][number];
export type FileFunction = Of<typeof fileFunction>;

export type Location = Of<typeof program.location>;
export type Input = Of<typeof program.input>;
export type Local = Of<typeof program.local>;
export type Prop = Of<typeof program.prop>;
export type AttributePath = Of<typeof program.attributePath>;
export type Lifecycle = Of<typeof program.lifecycle>;
export type Resource = Of<typeof program.resource>;
export type Output = Of<typeof program.output>;
export type Provider = Of<typeof program.provider>;
export type CrossStack = Of<typeof program.crossStack>;
export type Module = Of<typeof program.module>;
export type FileResult = Of<typeof program.fileResult>;
export type FileRequest = Omit<FileResult, "result">;
export type Move = Of<typeof program.move>;
export type Answers = Of<typeof program.answers>;
export type Program = Of<typeof program.program>;
/** What a stack and a module have in common. */
export type Scope = Omit<Module, "id" | "directory">;

export type SchemaField = Of<typeof schema.schemaField>;
export type SchemaObject = Of<typeof schema.schemaObject>;
export type SchemaType = Of<typeof schema.schemaType>;
export type TerraformProvider = Of<typeof schema.terraformProvider>;
export type SchemaPackage = Of<typeof schema.schemaPackage>;
export type SchemaSlice = Of<typeof schema.schemaSlice>;

/** Provider schemas, read on demand. Types and packages are found by either spelling; where two clash, Pulumi's wins. */
export interface SchemaSource {
  package(name: string): SchemaPackage | undefined;
  packages(): readonly SchemaPackage[];
  type(kind: SchemaType["kind"], name: string): SchemaType | undefined;
  /** Every accepted spelling of one package's types. */
  names(kind: SchemaType["kind"], packageName: string): readonly string[];
  /** `key` comes from a `SchemaType` or a `named` type, so it is always there. One key gives one object, by identity. */
  object(key: string): SchemaObject;
  /** The npm package of Pulumi's provider of this name, if one is known to exist. */
  sdkOf?(name: string): string | undefined;
}
