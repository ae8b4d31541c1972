// A `local-exec` provisioner becomes a `ubx_command` after its resource, with the same instances.
import type { SchemaType } from "@ubx/ir";
import type { Body, Expression, NestedBlock, Node } from "@ubx/parser";
import { freeName, quote } from "../editing/quote.ts";
import { addressOfBlock, addressOfReference } from "../terraform/addresses.ts";
import { topLevel, type Module } from "../terraform/configuration.ts";
import { attributeOf, blocksOf, fieldName, labelOf, visitAll } from "../terraform/syntax.ts";
import { binding, type ConvertRun, type RewriteContext } from "./context.ts";
import { rewriteExpression, ubxAddress } from "./expressions.ts";
import { copyMentionedFiles } from "./paths.ts";

interface Command {
  readonly provisioner: NestedBlock;
  readonly name: string;
  readonly onDestroy: boolean;
}

/** A keyword, which old configurations write in quotes. */
function wordOf(body: Body, name: string): string | undefined {
  const value = attributeOf(body, name)?.value;
  return value?.kind === "ResolvedRef" ? value.root.name : value?.kind === "StringLiteral" ? value.value : undefined;
}

export const isLocalExec = (block: NestedBlock): boolean =>
  labelOf(block) === "local-exec" && attributeOf(block.body, "command") !== undefined;

/** By the address of their resource. */
function commandsOf(module: Module): Map<string, Command[]> {
  const taken = new Set<string>();
  const all = new Map<string, Command[]>();
  for (const { block } of topLevel(module, "resource")) {
    const commands = blocksOf(block.body, "provisioner")
      .filter(isLocalExec)
      .map((provisioner) => {
        const onDestroy = wordOf(provisioner.body, "when") === "destroy";
        const name = freeName(labelOf(block, 1) + (onDestroy ? "_destroy" : ""), (other) => taken.has(other));
        taken.add(name);
        return { provisioner, name, onDestroy };
      });
    if (commands.length > 0) all.set(addressOfBlock(block) ?? "", commands);
  }
  return all;
}

/** An expression in ubx's words, taken out of its place. */
function moved(node: Expression, context: RewriteContext): string {
  rewriteExpression(node, context);
  const text = context.draft.take(node.span);
  return text.startsWith("<<") ? `${text}\n` : text;
}

function settingsOf({ provisioner: { body }, onDestroy }: Command, context: RewriteContext): string[] {
  copyMentionedFiles(body, context);
  const [command, interpreter, directory, environment] = ["command", "interpreter", "working_dir", "environment"].map(
    (name) => {
      const value = attributeOf(body, name)?.value;
      return value && moved(value, context);
    },
  );
  const written = attributeOf(body, "interpreter")?.value;
  const isWritten = written?.kind === "ListExpr" && written.items.length > 0 && !/#|\/\/|\/\*/.test(interpreter ?? "");
  const program =
    interpreter === undefined
      ? `["/bin/sh", "-c", ${command}]`
      : isWritten
        ? `${interpreter.replace(/,?\s*\]$/, "")}, ${command}]`
        : `concat(coalescelist(${interpreter} ?? [], ["/bin/sh", "-c"]), [${command}])`;
  return [
    ...(onDestroy ? ['create = ["true"]', `destroy = ${program}`] : [`create = ${program}`]),
    ...(directory === undefined ? [] : [`dir = ${directory}`]),
    ...(environment === undefined ? [] : [`environment = ${environment}`]),
  ];
}

function differences({ provisioner, onDestroy }: Command, { engine }: ConvertRun): string {
  const failure =
    wordOf(provisioner.body, "on_failure") === "continue"
      ? "a failure is no longer ignored"
      : onDestroy
        ? undefined
        : "after a failure only the command runs again, and its unit is not replaced";
  const timing = onDestroy
    ? "it also runs if you remove its block"
    : engine === "pulumi"
      ? "it also runs when its command changes, and in the first apply after an import"
      : undefined;
  return `this provisioner is now a ubx_command: ${[timing, failure].filter(Boolean).join("; ")}`;
}

/** The attribute whose change shows that an instance was replaced. */
function identityOf(type: SchemaType | undefined, { schemas }: ConvertRun): string {
  const fields = type ? schemas.object(type.outputs).fields : [];
  return ["id", "arn", "name"].find((name) => fields.some((field) => field.name === name)) ?? "id";
}

/** It comes after the block's `count` or `for_each` is rewritten, because each command repeats that. */
export function rewriteProvisioners(block: NestedBlock, type: SchemaType | undefined, outer: RewriteContext): void {
  const { draft, module, session } = outer;
  const address = addressOfBlock(block) ?? "";
  const commands = blocksOf(block.body, "provisioner").length > 0 ? commandsOf(module).get(address) : undefined;
  if (!commands) return;
  const loop = attributeOf(block.body, "for_each") ?? attributeOf(block.body, "count");
  const repeated = loop ? [draft.take(loop.span)] : [];
  if (loop) draft.replace(loop.span, repeated.join(""));
  const key =
    !loop || session.switched.get(module)?.has(address)
      ? ""
      : loop.name.name === "count"
        ? "[count.index]"
        : "[each.key]";
  const self = `~${ubxAddress(address, outer)}${key}`;
  const context = binding(outer, { self });

  const units = commands.map((command) => {
    const alike = commands.filter(({ onDestroy }) => onDestroy === command.onDestroy);
    // Units are destroyed in the reverse of their order.
    const before = alike[alike.indexOf(command) + (command.onDestroy ? 1 : -1)];
    const lines = [
      ...repeated,
      ...settingsOf(command, context),
      `triggers = { provisions = ${self}.${identityOf(type, session)} }`,
      ...(before ? [`depends_on = [unit.ubx_command.${before.name}]`] : []),
      // On Pulumi a replacement would keep the ignored value, and so run the old command.
      ...(session.engine === "opentofu" && !command.onDestroy ? ["\nlifecycle { ignore_changes = [create] }"] : []),
    ];
    draft.removeStatement(command.provisioner.span);
    draft.note(command.provisioner.span, differences(command, session));
    return `\n\nunit "ubx_command" ${quote(command.name)} {\n${lines.join("\n")}\n}`;
  });
  draft.wrap(block.span, "", units.join(""));
}

/** The blocks that a node names, itself or through locals. */
function addressesIn(node: Node, locals: ReadonlyMap<string, Node>, found = new Set<string>()): Set<string> {
  visitAll(node, (inner) => {
    if (inner.kind !== "ResolvedRef") return;
    const { address } = addressOfReference(inner);
    const local =
      inner.root.name === "local" && !found.has(address) ? locals.get(fieldName(inner.steps[0]) ?? "") : undefined;
    found.add(address);
    if (local) addressesIn(local, locals, found);
  });
  return found;
}

/**
 * In Terraform a resource is not finished until its provisioners are, and what depends on it is destroyed before they run
 * again. So each block that waits for the resource now waits for its commands too.
 */
export function waitForCommands(module: Module): void {
  const commands = commandsOf(module);
  if (commands.size === 0) return;
  const locals = new Map(
    topLevel(module, "locals").flatMap(({ block }) => block.body.items.map((item) => [item.name.name, item] as const)),
  );
  for (const { draft, block } of ["resource", "data", "module", "output"].flatMap((keyword) =>
    topLevel(module, keyword),
  )) {
    const awaited = [...addressesIn(block, locals)]
      .flatMap((address) => (address === addressOfBlock(block) ? [] : (commands.get(address) ?? [])))
      .map(({ name }) => `unit.ubx_command.${name}`)
      .join(", ");
    if (awaited === "") continue;
    const list = attributeOf(block.body, "depends_on")?.value;
    if (!list) draft.addLines(block.body.span, "last", `depends_on = [${awaited}]`);
    else
      draft.replace(
        { start: list.span.start, end: list.span.start + 1 },
        `[${awaited}${list.kind === "ListExpr" && list.items.length > 0 ? ", " : ""}`,
      );
  }
}
