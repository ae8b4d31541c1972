import { expect, test } from "@jest/globals";
import { containsUnknown, evaluate, findSecret, isList, isMap, Unknown } from "@ubx/ir";
import { equals, EvaluationError } from "@ubx/stdlib";
import fc from "fast-check";
import { checked, expectValid, valueOf } from "./support.ts";

const UNKNOWNS = `
  input "s" { type = string }
  input "n" { type = number }
  input "b" { type = bool }
  input "l" { type = list(string) }
  input "m" { type = map(string) }
  input "k" { type = string; sensitive = true }`;

test.each([
  ['contains([input.k, "0.0.0.0/0"], "0.0.0.0/0")', true],
  ['contains(["${input.k}/32", "10.0.0.0/8"], "0.0.0.0/0")', false],
  ['contains(concat(input.l, ["*"]), "*")', true],
  ['contains(toset(["a", "x-${input.s}"]), "b")', false],
  ["input.b && false", false],
  ["input.b || true", true],
  ["alltrue([input.b, false])", false],
  ['anytrue([for x in setunion(input.l, ["a"]) : x == "a"])', true],
  ['jsondecode(jsonencode({ a = input.k, b = ["x"] })).b', ["x"]],
  ["yamldecode(base64decode(base64encode(yamlencode([input.s, 2]))))[1]", 2],
  ['strcontains(jsonencode({ Action = "*", Resource = input.s }), "\\"Action\\":\\"*\\"")', true],
  ['startswith(format("arn:%s:%s", "aws", input.s), "arn:aws:")', true],
  ['endswith(upper(join("-", [input.s, "prod"])), "-DEV")', false],
  ['merge(input.m, { Owner = "me" }).Owner', "me"],
  ['contains(keys(merge({ Owner = "me" }, input.m)), "Owner")', true],
  ['length([for x in [input.s, "a"] : x if x == "a"]) == 0', false],
  ['(input.b ? "t3.micro" : "t3.small") != "m5.large"', true],
  ["(input.b ? 10 : 20) * 2 < 50", true],
  ["min(input.n, 5) + 1 <= 6", true],
  ['coalesce("", "a", input.s)', "a"],
  ['reverse([input.s, "a"])[0]', "a"],
  ['[input.s, "a"] == ["x", "b"]', false],
  ['"${input.s}-x" != null', true],
])("%s is decided", (expression, value) => {
  expect(valueOf(expression, UNKNOWNS)).toEqual(value);
});

test.each([
  'contains([input.s, "a"], "b")',
  'contains(["${input.s}/0"], "0.0.0.0/0")',
  'merge({ Owner = "me" }, input.m).Owner',
  'jsondecode("{\\"a\\": 1, \\"b\\": \\"${input.s}\\"}").a',
  "try(length([tonumber(input.s)]), 5)",
  "can(tobool(input.s) && false)",
  "input.b ? length(range(2000000)) : 1",
])("%s is left open", (expression) => {
  expect(valueOf(expression, UNKNOWNS)).toBeInstanceOf(Unknown);
});

test("a long chain of locals that each double the last is evaluated without trouble", () => {
  const locals = Array.from({ length: 100 }, (_, at) => {
    const [text, list] = at === 0 ? ["input.s", "input.l"] : [`local.t${at - 1}`, `local.l${at - 1}`];
    return `local "t${at}" { value = "\${${text}}-\${${text}}" }
      local "l${at}" { value = concat(${list}, ${list}, [input.b ? ${text} : "a"]) }`;
  });
  expect(valueOf('contains(local.l99, "b")', `${UNKNOWNS}\n${locals.join("\n")}`)).toBeInstanceOf(Unknown);
});

/** A capital letter stands for any expression of one type: String, Number, Bool, List of strings, or Map of strings. */
const FORMS = {
  S: `"\${S}-\${S}" ; "a\${N}" ; "\${B}b" ; (B ? S : S) ; (S ?? S) ; ((B ? null : S) ?? S) ; lower(S) ; upper(S) ; tostring(S)
    ; tostring(N) ; coalesce(S, S) ; join(S, L) ; format("%s%%-%3s", S, S) ; jsonencode(L) ; jsonencode({ b = S, a = N })
    ; L[N] ; M[S] ; M["a"] ; lookup(M, S, S) ; element(L, N) ; one(L) ; try(L[1], S) ; try(M["b"], S) ; sensitive(S)
    ; base64decode(base64encode(S)) ; trimspace(S) ; tomap({ a = S, b = N })["b"]`,
  N: `length(L) ; length(M) ; length(S) ; strlen(S) ; (N + N) ; (N - N) ; (N * N) ; (N % N) ; -(N) ; min(N, N) ; max(N, N)
    ; abs(N) ; index(L, S) ; (B ? N : N) ; tonumber(S) ; try(N, 7) ; length(chunklist(L, 2)) ; length(setproduct(L, L))`,
  B: `(S == S) ; (S != S) ; (N == N) ; (L == L) ; (M == M) ; (S == null) ; (N < N) ; (N <= N) ; (N > N) ; (N >= N) ; (B && B)
    ; (B || B) ; !B ; contains(L, S) ; alltrue([B, B]) ; anytrue([B, B]) ; startswith(S, S) ; endswith(S, S) ; can(B)
    ; strcontains(S, S) ; alltrue([for x in L : x != S]) ; anytrue([for x in L : startswith(x, S)]) ; can(L) ; (B ? B : B)`,
  L: `[S] ; [S, S] ; [S, S, S] ; concat(L, L) ; flatten([L, [L], S]) ; distinct(L) ; sort(L) ; reverse(L) ; compact(L) ; keys(M)
    ; values(M) ; tolist(L) ; tolist(toset(L)) ; tolist(setunion(L, L)) ; tolist(setintersection(L, L)) ; coalescelist(L, L)
    ; tolist(setsubtract(L, L)) ; [for x in L : "\${x}b"] ; [for x in L : x if x != S] ; [for i, x in L : "\${i}" if B]
    ; (B ? L : L) ; jsondecode(jsonencode(L)) ; yamldecode(yamlencode(L)) ; (L[*]) ; slice(L, 0, 1)`,
  M: `{ a = S } ; { a = S, b = S } ; { a = S, (S) = S, b = S } ; merge(M, M) ; merge(M, M, M) ; tomap(M) ; (B ? M : M)
    ; { for x in L : x => S } ; jsondecode(jsonencode(M)) ; zipmap(["a"], [S])`,
};
const WORDS = ["", "a", "b", "ab", "a-b", "1", "A"];
const LEAVES = {
  S: [...WORDS.map((word) => `"${word}"`), "input.s", "input.s", "input.k"],
  N: ["0", "1", "2", "input.n"],
  B: ["true", "false", "input.b", "input.b"],
  L: ['["a"]', '["b", input.s]', '["a", "a", ""]', "input.l"],
  M: ['{ a = "b" }', "{ b = input.s }", "input.m"],
};
const HOLE = /\b([SNBLM])\b/;
const expressions = fc.letrec((tie) =>
  Object.fromEntries(
    Object.entries(FORMS).map(([type, forms]) => {
      const filled = forms.split(/\s+; /).map((form) => {
        const parts = form.split(HOLE).map((part, at) => (at % 2 === 0 ? fc.constant(part) : tie(part)));
        return fc.tuple(...parts).map((texts) => texts.join(""));
      });
      const leaf = { arbitrary: fc.constantFrom(...LEAVES[type]), weight: 1 };
      return [
        type,
        fc.oneof({ maxDepth: 3, depthIdentifier: "expr", depthSize: "max" }, leaf, {
          arbitrary: fc.oneof(...filled),
          weight: 3,
        }),
      ];
    }),
  ),
);
const word = fc.constantFrom(...WORDS);
const assignment = fc.record({
  s: word,
  k: word,
  n: fc.constantFrom(-1, 0, 1, 2, 2.5),
  b: fc.boolean(),
  l: fc.array(word, { maxLength: 3 }),
  m: fc.dictionary(word, word, { maxKeys: 3 }),
});

/** Whether a real value is one that the partial value, with all its facts, stands for. */
function admits(partial, real): boolean {
  if (!containsUnknown(partial)) return equals(partial, real);
  if (isList(partial)) return real?.length === partial.length && partial.every((item, at) => admits(item, real[at]));
  const hasEntries = (entries) =>
    Object.entries(entries).every(([key, item]) => isMap(real) && key in real && admits(item, real[key]));
  if (isMap(partial)) return Object.keys(partial).length === Object.keys(real).length && hasEntries(partial);
  const { facts } = partial;
  switch (facts?.kind) {
    case "options":
      return facts.options.some((option) => admits(option, real));
    case "text":
      return (
        typeof real === "string" &&
        RegExp(`^${facts.pieces.map((piece) => piece.replace(/\W/g, "\\$&")).join(".*")}$`).test(real)
      );
    case "range":
      return typeof real === "number" && real >= facts.least && real <= facts.most;
    case "entries":
      return hasEntries(facts.entries);
    case "elements":
      return (
        isList(real) &&
        facts.sure.every((item) => real.some((found) => admits(item, found))) &&
        (facts.open || real.every((found) => [...facts.sure, ...facts.maybe].some((item) => admits(item, found))))
      );
    default:
      return true;
  }
}

function attempt(evaluation, expr) {
  try {
    return { value: evaluation.valueOf(expr) };
  } catch (error) {
    if (error instanceof EvaluationError) return { error };
    throw error;
  }
}

const given = (program, values) =>
  evaluate(
    { ...program, inputs: program.inputs.map((input) => ({ ...input, value: values[input.name] })) },
    { secretInput: ({ name }) => values[name] },
  );

/** The expressions that the checker takes, each with its text. */
function lowered(texts) {
  const { program } = checked(
    `${UNKNOWNS}\n${texts.map((text, at) => `local "x${at}" { value = ${text} }`).join("\n")}`,
  );
  const exprs = program.locals.map(({ name, value }) => ({ text: texts[Number(name.slice(1))], expr: value }));
  return {
    program: { ...program, locals: [], order: [] },
    exprs: exprs.filter(({ expr }) => !JSON.stringify(expr).includes("(invalid)")),
  };
}

const samples = fc.sample(fc.oneof(...Object.values(expressions)), { seed: 14, numRuns: 1500 });

test("what is decided never differs from the result on any values for the unknowns", () => {
  const { program, exprs } = lowered(samples);
  const open = evaluate(program);
  const partials = exprs.map(({ expr }) => attempt(open, expr));
  const wrong = [];
  for (const values of fc.sample(assignment, { seed: 14, numRuns: 8 })) {
    const evaluation = given(program, values);
    exprs.forEach(({ text, expr }, at) => {
      const [partial, real] = [partials[at], attempt(evaluation, expr)];
      if (!real.error && (partial.error || !admits(partial.value, real.value)))
        wrong.push({ text, values, real, partial });
    });
  }
  expect(wrong.sort((a, b) => a.text.length - b.text.length).slice(0, 3)).toEqual([]);
  const decided = exprs.filter(
    ({ text }, at) => text.includes("input.") && !partials[at].error && !containsUnknown(partials[at].value),
  );
  expect(decided.length).toBeGreaterThan(exprs.length / 20);
});

test("a result that depends on a secret is secret, and no message shows the secret", () => {
  const { program, exprs } = lowered(samples.filter((text) => text.includes("input.k")));
  const others = { s: "a", n: 1, b: true, l: ["a", "b"], m: { a: "" } };
  const [open, informed] = [evaluate(program), given(program, { k: "hunter2" })];
  const evaluations = ["a", "hunter2"].map((k) => given(program, { ...others, k }));
  const dependent = exprs.filter(({ expr }) => {
    const [one, other] = evaluations.map((evaluation) => attempt(evaluation, expr));
    return !one.error && !other.error && !equals(one.value, other.value);
  });
  const lost = dependent.filter(({ expr }) => !findSecret(expr.type) || !containsUnknown(attempt(open, expr).value));
  const shown = exprs.filter(({ expr }) => /hunter2/i.test(attempt(informed, expr).error?.message ?? ""));
  expect(
    [...lost, ...shown]
      .map(({ text }) => text)
      .sort((a, b) => a.length - b.length)
      .slice(0, 3),
  ).toEqual([]);
  expect(dependent.length).toBeGreaterThan(10);
});

test("what is known about an unknown is converted along with it", () => {
  const { evaluation } = expectValid({
    "main.iac": `${UNKNOWNS}
      component "c" { source = "./c"; tags = merge(input.m, { n = 1 }); names = input.b ? ["b", "a"] : ["c", "a"] }
      output "it" { value = [~component.c.tag, ~component.c.first] }`,
    "c/main.iac": `input "tags" { type = map(string) }
      input "names" { type = set(string) }
      output "tag" { value = input.tags["n"] }
      output "first" { value = tolist(input.names)[0] }`,
  });
  expect(evaluation.outputs.get("it")).toEqual(["1", "a"]);
});
