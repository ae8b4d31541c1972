// Executes generated programs, one after another, against the real SDKs under Pulumi's mocks.
// It reads a list of jobs from stdin, and writes a list of outcomes to the file that its argument names.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { setImmediate } from "node:timers/promises";
import { compileFunction } from "node:vm";
import { transformSync } from "esbuild";
import { parse } from "yaml";

const require = createRequire(import.meta.url);
const pulumi = require("@pulumi/pulumi");
const { withLocalStorage } = require("@pulumi/pulumi/runtime/state");
const { specialSigKey, specialSecretSig, unknownValue } = pulumi.runtime;

const compiled = new Map();

function load(file, modules) {
  if (modules.has(file)) return modules.get(file).exports;
  const text = readFileSync(file, "utf8");
  if (!compiled.has(text)) {
    const { code } = transformSync(text, { loader: "ts", format: "cjs", target: "es2022" });
    compiled.set(text, compileFunction(code, ["module", "exports", "require"]));
  }
  const module = { exports: {} };
  modules.set(file, module);
  const requireFrom = (name) => {
    const own = `${path.resolve(path.dirname(file), name)}.ts`;
    return name.startsWith(".") && existsSync(own) ? load(own, modules) : createRequire(file)(name);
  };
  compiled.get(text)(module, module.exports, requireFrom);
  return module.exports;
}

function reveal(value) {
  if (value === unknownValue) return "(unknown)";
  if (Array.isArray(value)) return value.map(reveal);
  if (value === null || typeof value !== "object") return value;
  if (value[specialSigKey] === specialSecretSig) return reveal(value.value);
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) => (key === specialSigKey ? [] : [[key, reveal(item)]])),
  );
}

function valuesOf(struct) {
  const values = struct?.toJavaScript() ?? {};
  const secret = Object.keys(values).filter((key) => JSON.stringify(values[key]).includes(specialSecretSig));
  return { values: reveal(values), secret: secret.sort() };
}

const nameIn = (urn) => urn.split("::")[3] ?? "";

function describeResource(request) {
  const { values, secret } = valuesOf(request.getObject());
  const timeouts = request.getCustomtimeouts();
  const aliases = request.getAliasesList().map((alias) => alias.getSpec());
  return {
    type: request.getType(),
    name: request.getName(),
    inputs: values,
    secret,
    parent:
      request.getParent().includes("pulumi:pulumi:Stack") && !request.getParent().includes("$")
        ? ""
        : nameIn(request.getParent()),
    provider: nameIn(request.getProvider()),
    dependsOn: request.getDependenciesList().map(nameIn).sort(),
    protect: request.getProtect(),
    retainOnDelete: request.getRetainondelete(),
    deleteBeforeReplace: request.getDeletebeforereplacedefined() ? request.getDeletebeforereplace() : undefined,
    ignoreChanges: request.getIgnorechangesList(),
    replaceOnChanges: request.getReplaceonchangesList(),
    timeouts: [timeouts?.getCreate() ?? "", timeouts?.getUpdate() ?? "", timeouts?.getDelete() ?? ""],
    import: request.getImportid(),
    additionalSecretOutputs: request.getAdditionalsecretoutputsList(),
    aliases: aliases.map((alias) => alias.getName()),
  };
}

function mocksFor(job, outcome) {
  return {
    newResource({ type, name, inputs }) {
      if (type !== "pulumi:pulumi:StackReference")
        return { id: `${name}-id`, state: { arn: `${name}-arn`, ...inputs, ...job.mocks?.[name] } };
      const stack = job.stacks?.[inputs.name];
      if (!stack) throw new Error(`unknown stack "${inputs.name}"`);
      return { id: inputs.name, state: { ...inputs, secretOutputNames: [], ...stack } };
    },
    call({ token, inputs, provider }) {
      outcome.calls.push({
        token,
        args: reveal(inputs),
        provider: nameIn(provider ?? ""),
        after: outcome.resources.map(({ name }) => name),
      });
      if (!job.calls?.[token]) throw new Error("couldn't find resource");
      return job.calls[token];
    },
  };
}

function observe(monitor, method, listener) {
  const original = monitor[method].bind(monitor);
  monitor[method] = (request, ...rest) => {
    listener(request);
    return original(request, ...rest);
  };
}

async function execute(job, outcome) {
  await pulumi.runtime.setMocks(mocksFor(job, outcome), job.project, job.stack, job.preview ?? false, "organization");
  const { config } = parse(readFileSync(`Pulumi.${job.env}.yaml`, "utf8"));
  pulumi.runtime.setAllConfig({ ...config, ...job.config });
  const monitor = pulumi.runtime.getMonitor();
  observe(monitor, "registerResource", (request) => {
    if (request.getType() !== "pulumi:pulumi:Stack") outcome.resources.push(describeResource(request));
  });
  observe(monitor, "registerResourceOutputs", (request) => {
    if (!request.getUrn().endsWith(`pulumi:pulumi:Stack::${job.project}-${job.stack}`)) return;
    ({ values: outcome.outputs, secret: outcome.secretOutputs } = valuesOf(request.getOutputs()));
  });
  await pulumi.runtime.runInPulumiStack(async () => {
    const exported = load(path.resolve("index.ts"), new Map());
    return typeof exported === "function" ? exported() : exported;
  });
  await pulumi.runtime.waitForRPCs();
}

let fail = () => {};
process.on("unhandledRejection", (error) => fail(error)).on("uncaughtException", (error) => fail(error));
process.on("beforeExit", () =>
  setImmediate().then(() => fail(new Error("the program waits for something that never comes"))),
);

const outcomes = [];
const variables = { ...process.env };
for (const job of JSON.parse(readFileSync(0, "utf8"))) {
  const outcome = { resources: [], calls: [], outputs: {}, secretOutputs: [] };
  process.chdir(job.directory);
  process.env = { ...variables, ...job.variables };
  await new Promise((resolve) => {
    fail = (error) => resolve((outcome.error ??= String(error?.message ?? error)));
    withLocalStorage(() => execute(job, outcome)).then(resolve, fail);
  });
  // A failure that nothing waits for, or the rest of one, comes a little later.
  for (let turn = 0; turn < 20; turn++) await setImmediate();
  outcomes.push(structuredClone(outcome));
}
writeFileSync(process.argv[2], JSON.stringify(outcomes));
process.exit(0);
