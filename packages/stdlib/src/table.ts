import { accessFunctions } from "./access.ts";
import { choiceFunctions } from "./collections/choose.ts";
import { lengthFunctions } from "./collections/length.ts";
import { listFunctions } from "./collections/lists.ts";
import { mapFunctions } from "./collections/maps.ts";
import { overlayFunctions } from "./collections/overlay.ts";
import { regroupingFunctions } from "./collections/regroup.ts";
import { setFunctions } from "./collections/sets.ts";
import { partlyUnifyingFunctions, unifyingFunctions } from "./collections/unify.ts";
import { conversionFunctions } from "./conversions.ts";
import { bcryptFunctions } from "./crypto/bcrypt.ts";
import { rsaFunctions } from "./crypto/rsadecrypt.ts";
import type { Compute, FunctionDefinition, Need } from "./definition.ts";
import { byteFunctions } from "./encoding/bytes.ts";
import { charsetFunctions } from "./encoding/charsets.ts";
import { csvFunctions } from "./encoding/csv.ts";
import { gzipFunctions } from "./encoding/gzip.ts";
import { hashFunctions } from "./encoding/hashes.ts";
import { helmFunctions } from "./encoding/helm.ts";
import { jsonDecodingFunctions } from "./encoding/jsondecode.ts";
import { jsonEncodingFunctions } from "./encoding/jsonencode.ts";
import { yamlDecodingFunctions } from "./encoding/yamldecode.ts";
import { yamlEncodingFunctions } from "./encoding/yamlencode.ts";
import { EvaluationError } from "./errors.ts";
import { fileFunctions, localPathFunctions } from "./files.ts";
import { clockFunctions, randomFunctions } from "./impure.ts";
import { networkFunctions } from "./network.ts";
import { mathFunctions } from "./numbers/math.ts";
import { parseFunctions } from "./numbers/parse.ts";
import { rangeFunctions } from "./numbers/range.ts";
import { lateFileFunctions } from "./read-file.ts";
import { regexFunctions } from "./regex/regex.ts";
import { replaceFunctions } from "./regex/replace.ts";
import { specialFunctions, templateFunctions } from "./special.ts";
import { caseFunctions } from "./strings/case.ts";
import { formatFunctions } from "./strings/format.ts";
import { graphemeFunctions } from "./strings/graphemes.ts";
import { joinFunctions } from "./strings/join.ts";
import { pathFunctions, pendingPathFunctions } from "./strings/paths.ts";
import { searchFunctions } from "./strings/search.ts";
import { trimFunctions } from "./strings/trim.ts";
import { dateFunctions } from "./time/formatdate.ts";
import { timestampFunctions } from "./time/timestamps.ts";

const subjects = {
  text: {
    ...caseFunctions,
    ...trimFunctions,
    ...replaceFunctions,
    ...regexFunctions,
    ...joinFunctions,
    ...graphemeFunctions,
    ...searchFunctions,
    ...formatFunctions,
    ...templateFunctions,
  },
  collections: {
    ...lengthFunctions,
    ...mapFunctions,
    ...regroupingFunctions,
    ...listFunctions,
    ...rangeFunctions,
    ...choiceFunctions,
    ...setFunctions,
  },
  conversion: { ...conversionFunctions, ...unifyingFunctions, ...specialFunctions },
  numbers: { ...mathFunctions, ...parseFunctions },
  encoding: {
    ...jsonEncodingFunctions,
    ...jsonDecodingFunctions,
    ...yamlEncodingFunctions,
    ...yamlDecodingFunctions,
    ...csvFunctions,
    ...byteFunctions,
    ...charsetFunctions,
    ...gzipFunctions,
    ...hashFunctions,
    ...randomFunctions,
    ...bcryptFunctions,
    ...rsaFunctions,
  },
  time: { ...dateFunctions, ...timestampFunctions, ...clockFunctions },
  network: networkFunctions,
  files: { ...fileFunctions, ...lateFileFunctions, ...pathFunctions },
};

/** The checker writes calls of these into the IR, and no source can name them. */
const internal = {
  ...overlayFunctions,
  ...partlyUnifyingFunctions,
  ...helmFunctions,
  ...accessFunctions,
  ...localPathFunctions,
  ...pendingPathFunctions,
};

type Group = (typeof subjects)[keyof typeof subjects] | typeof internal;
type NamesIn<Some, Kind> = Some extends unknown
  ? { [Name in keyof Some]: Some[Name] extends { readonly kind: Kind } ? Name : never }[keyof Some]
  : never;

/** The names of the functions of one kind. A table that is keyed by them fails to compile while it lacks a function. */
export type FunctionName<Kind extends FunctionDefinition["kind"]> = NamesIn<Group, Kind>;

/** The functions that a source can call, by subject. */
export const definitionsBySubject: Readonly<Record<string, Readonly<Record<string, FunctionDefinition>>>> = subjects;

/** Every function that the IR can call, by its name. */
export const definitions: ReadonlyMap<string, FunctionDefinition> = new Map(
  [...Object.values(definitionsBySubject), internal].flatMap((group) => Object.entries(group)),
);

export function isFunction<Kind extends FunctionDefinition["kind"]>(
  kind: Kind,
  name: string,
): name is FunctionName<Kind> {
  return definitions.get(name)?.kind === kind;
}

/** How much of the argument at an index must be known before a call can be computed. */
export function needAt({ needs }: FunctionDefinition, index: number): Need {
  return needs?.[Math.min(index, needs.length - 1)] ?? "all";
}

/** What each computed function does with a list of arguments. */
export const functions: ReadonlyMap<string, Compute> = new Map(
  [...definitions].flatMap(([name, definition]) =>
    definition.kind === "computed" ? [[name, counted(name, definition)]] : [],
  ),
);

/** How many arguments a spread list gives is known only now. */
function counted(name: string, { compute, parameters }: FunctionDefinition & { kind: "computed" }): Compute {
  if (parameters.at(-1)?.arity === "rest") return compute;
  const [least, most] = [parameters.filter(({ arity }) => !arity).length, parameters.length];
  return (args) => {
    if (args.length >= least && args.length <= most) return compute(args);
    const count = least === most ? String(least) : `${least} to ${most}`;
    throw new EvaluationError(`${name}: it takes ${count} argument${most === 1 ? "" : "s"}`);
  };
}
