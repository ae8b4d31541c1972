import { catalogue, diagnostic, hasErrors, mistakeKey, type Diagnostic, type Span } from "@ubx/diagnostics";
import {
  evaluate,
  type Evaluation,
  type Expr,
  type FileRequest,
  type FileResult,
  type Output,
  type Program,
  type Value,
  type World,
} from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import type { CheckedExpression, CheckRequest, CheckResult, EditCheck, Host, Inspection } from "./api.ts";
import { checkInterface } from "./blocks/interface.ts";
import { outputType } from "./blocks/output.ts";
import { bindStackInputs } from "./blocks/stack-inputs.ts";
import { contextOf, didYouMean, fail, newScope, type Names, type Scope, type CheckRun } from "./context.ts";
import { assembled, assembledModules } from "./early/assemble.ts";
import { bestAttempt } from "./early/retries.ts";
import { EarlyRun } from "./early/state.ts";
import { refusalLocator } from "./engine/locate.ts";
import { checkManifest } from "./engine/manifest.ts";
import { blockOf, flawedBlocks } from "./evaluation/blocks-of-instances.ts";
import { conditionsFalseBySource } from "./evaluation/conditions.ts";
import { describeFailure } from "./evaluation/failures.ts";
import { madeFileFindings } from "./evaluation/made-files.ts";
import { checkInstances } from "./evaluation/instance-checks.ts";
import { sliceSchema } from "./evaluation/schema-slice.ts";
import { compileTimeWorld } from "./evaluation/world.ts";
import { conditional, literal } from "./expressions/build.ts";
import { checkValue } from "./expressions/expression.ts";
import { sensitive } from "./functions/secrecy.ts";
import { Hints } from "./hints.ts";
import { checkMoves } from "./moves/check-moves.ts";
import { checkPolicies } from "./policy/check-policies.ts";
import { policiesOf } from "./policy/packs.ts";
import { ComponentLibrary } from "./resources/component-library.ts";
import { checkDefaultTags } from "./resources/default-tags.ts";
import { checkScope } from "./scope/check-scope.ts";
import { declare } from "./scope/declarations.ts";
import { buildGraph, type Graph } from "./scope/dependencies.ts";
import { focusOn } from "./scope/focus.ts";
import { reportTrueCycle } from "./scope/tangles.ts";
import { viewOf } from "./scope/view.ts";

/** A component may be checked several times, and its mistake is still one. */
function collector(diagnostics: Diagnostic[]): CheckRun["report"] {
  const seen = new Set<string>();
  return (found) => {
    // What is built on a value past a limit tends to pass it again.
    const key = found.code === "limit-exceeded" ? found.code : mistakeKey(found);
    if (seen.size < seen.add(key).size) diagnostics.push(found);
  };
}

function openStack(request: CheckRequest, host: Host, hints: Hints): Scope {
  const diagnostics: Diagnostic[] = [];
  const report = collector(diagnostics);
  const session: CheckRun = {
    host,
    report,
    diagnostics,
    objects: (key) => host.schemas.object(key),
    environment: request.environment,
    manifest: request.manifest ?? {},
    spans: new Map(),
    sources: new Map(),
    warned: new Set(),
    renderers: new Map(),
    usedTypes: new Set(),
    components: new ComponentLibrary(host, report),
    modules: new Map(),
    moduleScopes: new Map(),
    early: new EarlyRun(),
    hints,
    defaultTags: undefined,
  };
  return newScope(session, ".", declare(request, "stack", host.schemas, report));
}

/** With `only`, the blocks at other addresses are left out. */
function lowerStack(request: CheckRequest, root: Scope, graph: Graph, only?: ReadonlySet<string>): Program {
  const { session } = root;
  const context = contextOf(root);
  const defaultTags = request.defaultTags ? checkDefaultTags(request.defaultTags, context) : null;
  const checked = checkScope(root, graph, only);
  const { modules, renamed } = assembledModules(root);
  const scope = assembled(checked, root, renamed);
  for (const block of root.declarations.byAddress.values())
    if (block.kind === "InterfaceBlock") checkInterface(block, scope.outputs, context);

  // A sibling is declared by no block, and needs nothing.
  const siblings = [...root.stacks.keys()]
    .map((name) => `remote.${name}`)
    .filter((address) => !root.declarations.byAddress.has(address));
  const foreignTypes = [...root.stacks.values()].flatMap(({ outputs }) =>
    [...(outputs?.values() ?? [])].map(({ type }) => type),
  );
  return {
    stack_name: request.project,
    env: request.environment,
    engine: request.engine,
    runtime: "nodejs",
    backend: request.backend,
    ...scope,
    order: [...siblings, ...scope.order],
    modules,
    cross_stacks: [...root.stacks].map(([name, { outputs, ...place }]) => ({ name, ...place })),
    default_tags: defaultTags,
    moves: [],
    removed: [],
    files: [],
    schema: sliceSchema(session.usedTypes, foreignTypes, session.host.schemas),
    ...(session.early.asksAtPlan && { answers: request.answers ?? {} }),
  };
}

function evaluateStack(
  program: Program,
  root: Scope,
  world: World,
  secrets: ReadonlyMap<string, Value>,
): { readonly evaluation: Evaluation; readonly informed: Evaluation } {
  const evaluation = evaluate(program, world);
  // Policies and plans never see a secret. But one that is at hand can fail its validation, or a call, before anything runs.
  const informed = program.inputs.some(
    ({ sensitive: isSecret, name, default: fallback }) => isSecret && (secrets.has(name) || fallback !== undefined),
  )
    ? evaluate(program, {
        ...world,
        secretInput: (input) => (secrets.has(input.name) ? secrets.get(input.name) : input.default),
      })
    : evaluation;
  for (const failure of new Set([
    ...evaluation.failures,
    ...informed.failures,
    ...conditionsFalseBySource(program, world),
  ])) {
    const found = describeFailure(failure, root);
    if (found) root.session.report(found);
  }
  return { evaluation, informed };
}

/** A test or a tool may read `output.NAME`, which the stack itself may not. */
function outputNames(outputs: readonly Output[], report: CheckRun["report"]): Names {
  return (word, span, field) => {
    if (word !== "output" || field === undefined) return undefined;
    const output = outputs.find(({ name }) => name === field);
    if (!output)
      return {
        expr: fail(
          { report },
          "unknown-output",
          span,
          `the stack has no output "${field}"`,
          didYouMean(
            field,
            outputs.map(({ name }) => name),
          ),
        ),
        consumed: 1,
      };
    const value: Expr = output.when ? conditional(output.when, output.value, literal(null)) : output.value;
    return { expr: output.sensitive ? sensitive(value) : value, consumed: 1 };
  };
}

function checkExtra(node: Expression, root: Scope, outputs: readonly Output[]): CheckedExpression {
  const diagnostics: Diagnostic[] = [];
  const report = collector(diagnostics);
  const expr = checkValue(node, { scope: root, report, names: outputNames(outputs, report) });
  return hasErrors(diagnostics) ? { diagnostics } : { expr, diagnostics };
}

/** A check that has read the stack's declarations and inputs, and nothing else yet. */
interface Started {
  readonly request: CheckRequest;
  readonly root: Scope;
  readonly graph: Graph;
  readonly secretInputs: ReadonlyMap<string, Value>;
  readonly diagnostics: readonly Diagnostic[];
}

function start(request: CheckRequest, host: Host, hints = new Hints()): Started {
  const root = openStack(request, host, hints);
  const secretInputs = bindStackInputs(request, contextOf(root));
  return { request, root, graph: buildGraph(root), secretInputs, diagnostics: root.session.diagnostics };
}

/** Each pass finds the types of the outputs that are one more step away from those that are read ahead. */
const MOST_PASSES = 32;

/** Checks names, types and Pending. */
function lower(first: Started, only?: ReadonlySet<string>): Started & { readonly lowered: Program } {
  for (let started = first, pass = 1; ; pass++) {
    const { request, root, graph } = started;
    const { host, hints, report } = root.session;
    const lowered = lowerStack(request, root, graph, only);
    const isCircular = hints.hasOwnModules && reportTrueCycle(lowered, root);
    if (isCircular || !hints.hasLearnt) return { ...started, lowered };
    if (pass === MOST_PASSES) {
      report(
        diagnostic(
          "limit-exceeded",
          undefined,
          `a value goes back and forth between components more than ${MOST_PASSES} times`,
        ),
      );
      return { ...started, lowered };
    }
    started = start(request, host, new Hints(hints));
  }
}

/** All that needs values. */
function checkValues(
  { request, root, secretInputs, diagnostics, lowered }: ReturnType<typeof lower>,
  only?: ReadonlySet<string>,
): Pick<CheckResult, "program" | "evaluation" | "world" | "inspection" | "judgePolicies" | "actionRules"> {
  const wellFormed = !hasErrors(diagnostics) && !request.incomplete && !only;

  const files = new Map<string, FileResult>();
  const asked = new Map<string, FileRequest>();
  const world = compileTimeWorld(root.session, files, asked);
  const { evaluation, informed } = evaluateStack(lowered, root, world, secretInputs);
  checkInstances(evaluation, root);
  checkManifest(lowered, evaluation, root);
  const moves = checkMoves(root, lowered, evaluation, wellFormed);
  const [isSound, isFlawed] = [!hasErrors(diagnostics), flawedBlocks(diagnostics, root)];
  // A stack can switch off an error that is lowerable, so such an error must not keep a rule from being judged.
  const sound = !hasErrors(diagnostics.filter(({ code }) => !catalogue[code].lowerable));
  const isComplete = !request.incomplete && !only;
  const policies = policiesOf(root, request.policyPacks ?? [], world);
  const judges = checkPolicies(policies, { root, program: lowered, evaluation, sound, isComplete }, isFlawed);

  madeFileFindings(asked, files, evaluation, root).forEach(root.session.report);
  const program = { ...lowered, ...moves, files: [...files.values()] };
  const { host, spans } = root.session;
  const inspection: Inspection = {
    program,
    evaluation: informed,
    schemas: host.schemas,
    isWhole: wellFormed && isSound,
    isFlawed,
    spanOf: (expr) => spans.get(expr),
    blockOf: (instance) => blockOf(instance, root),
    inputSpan: (name) => root.inputs.get(name)?.span,
    textAt: ({ file, start, end }) => host.source(file)?.text.slice(start, end) ?? "",
  };
  return { program, evaluation, world, inspection, ...judges };
}

function checkWhole(
  first: Started,
  only?: ReadonlySet<string>,
): ReturnType<typeof lower> & { readonly values: ReturnType<typeof checkValues> } {
  const attempt = (started: Started): ReturnType<typeof checkWhole> => {
    const last = lower(started, only);
    return { ...last, values: checkValues(last, only) };
  };
  return bestAttempt(attempt(first), (hints) => attempt(start(first.request, first.root.session.host, hints)));
}

/** For an editor: checks what the text at `edit` can affect. It gives nothing if that may be the whole stack. */
export function checkEdit(request: CheckRequest, host: Host, edit: Span): EditCheck | undefined {
  const started = start(request, host);
  const focus = focusOn(edit, started.graph, started.root);
  if (!focus) return undefined;
  const last = checkWhole(started, focus.needed);
  const { inspection } = last.values;
  return {
    judged: focus.judged,
    diagnostics: last.diagnostics,
    inspection,
    declarations: last.root.declarations.byAddress,
  };
}

/** Checks a stack, and lowers it to the IR. */
export function check(request: CheckRequest, host: Host): CheckResult {
  const last = checkWhole(start(request, host));
  const { root, diagnostics, secretInputs } = last;
  const { program, evaluation, world, inspection, judgePolicies, actionRules } = last.values;
  let apart = root.session.hints.hasOwnModules ? root : undefined;
  const outputs = new Map(
    program.outputs.map((output) => [output.name, { type: outputType(output), secret: output.sensitive }]),
  );
  return {
    program,
    diagnostics,
    secretInputs,
    evaluation,
    signature: { project: request.project, outputs },
    world,
    inspection,
    judgePolicies,
    actionRules,
    checkExpression: (node) => checkExtra(node, root, program.outputs),
    diagnose: refusalLocator(program, evaluation, root).diagnose,
    view: viewOf(
      root,
      outputNames(program.outputs, () => undefined),
      () => (apart ??= lower(start(request, host, new Hints(root.session.hints))).root),
    ),
  };
}
