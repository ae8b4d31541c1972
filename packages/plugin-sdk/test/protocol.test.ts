// All that the Engine interface carries, through real gRPC and back.
import { once } from "node:events";
import { expect, jest, test } from "@jest/globals";
import {
  EngineError,
  type Change,
  type Engine,
  type Plan,
  type ProgressEvent,
  type StateService,
} from "../src/index.ts";
import { testStack, type TestStack } from "../src/testing.ts";
import { emptyProgram as program } from "./programs.ts";

const idle: Engine = {
  compile: async () => ({ artifactUri: "memo://1" }),
  plan: async () => ({ changes: [] }),
  apply: async () => ({}),
  destroy: async () => undefined,
};

async function using(engine: Partial<Engine>, work: (stack: TestStack) => Promise<void>): Promise<void> {
  const stack = await testStack({ ...idle, ...engine });
  await work(stack).finally(() => stack.close());
}

const change: Change = {
  address: 'component.net["é"].unit.ubx_file.a[0]',
  action: "replace",
  movedFrom: "unit.ubx_file.old",
  attributes: [
    { path: "path", old: { kind: "known", value: null }, new: { kind: "unknown" }, forcesReplacement: true },
    { path: "content", old: { kind: "secret" }, new: { kind: "known", value: { list: ["", 0, false] } } },
  ],
};

test.each<Plan>([
  { changes: [] },
  { changes: [], summary: "something, in words" },
  {
    changes: [change],
    outputChanges: change.attributes,
    stateFingerprint: "f",
    secretsSeal: "s",
    newEnvironment: { existing: [] },
  },
])("a plan arrives as it was made: %#", (plan) =>
  using({ plan: async () => plan }, async (stack) => expect(await stack.plan(program)).toEqual(plan)),
);

test("progress arrives in order from every call, and a secret output arrives without its value", () => {
  const events: ProgressEvent[] = [
    { kind: "phase", name: "compiling" },
    { kind: "diagnostic", severity: "warning", message: "mind this", address: change.address },
    { kind: "resource", ...change, status: "started" },
    { kind: "resource", ...change, status: "failed" },
  ];
  const apply = jest.fn<Engine["apply"]>(async (_, call) => {
    events.slice(2).forEach(call.report);
    return {
      outputs: [
        { name: "open", secret: false, value: "" },
        { name: "key", secret: true, value: "hush" },
      ],
    };
  });
  const engine: Partial<Engine> = {
    compile: async (_, call) => (events.slice(0, 1).forEach(call.report), { artifactUri: "memo://2" }),
    plan: async (_, call) => (events.slice(1, 2).forEach(call.report), { changes: [], stateFingerprint: "f" }),
    apply,
  };
  return using(engine, async (stack) => {
    const options = { targets: ["component.net"], replace: ["unit.ubx_file.b"], refresh: true };
    const { outputs } = await stack.apply(program, options);
    expect(stack.events).toEqual(events);
    expect(outputs).toEqual([
      { name: "open", secret: false, value: "" },
      { name: "key", secret: true },
    ]);
    expect(apply.mock.calls[0]?.[0]).toMatchObject({
      ...options,
      meta: stack.meta,
      artifactUri: "memo://2",
      stateFingerprint: "f",
    });
  });
});

test("each state method gets its request, and its result comes back", () => {
  const edit = { changes: [change], backup: "/backup" };
  const cases: { [Name in keyof StateService]: [object, Awaited<ReturnType<StateService[Name]>>] } = {
    outputs: [{ showSecrets: true }, [{ name: "key", secret: true, value: "hush" }]],
    planDestroy: [{ artifactUri: "a", targets: ["t"], program, stateFingerprint: "f" }, { changes: [change] }],
    refresh: [{ targets: ["t"], save: true }, [change]],
    list: [{ targets: ["t"] }, [{ address: "a", id: "1", attributes: [{ path: "p", value: { kind: "secret" } }] }]],
    remove: [{ targets: ["t"] }, edit],
    move: [{ from: "a", to: "b" }, edit],
    export: [{}, ""],
    import: [{ state: "{}" }, { changes: [] }],
    unlock: [{}, ["a lock"]],
  };
  const heard: unknown[] = [];
  const methods = Object.entries(cases).map(([name, [, result]]) => [
    name,
    async (request: unknown) => (heard.push(request), result),
  ]);
  return using({ state: Object.fromEntries(methods) }, ({ command, meta }) =>
    command(async ({ state }, call) => {
      for (const [name, [request, result]] of Object.entries(cases)) {
        expect(await Reflect.get(state ?? {}, name)({ ...request, meta }, call)).toEqual(result);
        expect(heard.at(-1)).toMatchObject({ ...request, meta });
      }
    }),
  );
});

test.each(["compile", "plan", "apply"] as const)("an EngineError in %s keeps its message and help", (method) =>
  using({ [method]: () => Promise.reject(new EngineError("no room", "make some")) }, async (stack) => {
    await expect(stack.apply(program)).rejects.toMatchObject({
      name: "EngineError",
      message: "no room",
      help: "make some",
    });
    expect(stack.events).toEqual([]);
  }),
);

test("an engine's own bug fails the call, and goes to its standard error", () =>
  using({ destroy: () => Promise.reject(new TypeError("oops")) }, async (stack) => {
    const logged = jest.spyOn(console, "error").mockImplementation(() => undefined);
    await expect(stack.destroy()).rejects.toThrow("the engine failed: oops");
    expect(logged).toHaveBeenCalledTimes(1);
    logged.mockRestore();
  }));

test("the harness can interrupt a command, and the next one runs", async () => {
  const apply: Engine["apply"] = async (_, { interrupt }) => {
    stack.interrupt();
    await once(interrupt, "abort");
    throw interrupt.reason;
  };
  const stack = await testStack({ ...idle, apply });
  await expect(stack.apply(program)).rejects.toThrow("interrupted");
  await expect(stack.destroy()).resolves.toBeUndefined();
  await stack.close();
});

test("the IR keeps __proto__ keys and fields of later versions, and a wrong one is refused by its place", () => {
  const compile = jest.fn(idle.compile);
  const odd = '{"__proto__": {"fields": []}}';
  const result = { function: "file", directory: "", arguments: [], result: JSON.parse(odd), later: 1 };
  const given = { ...program, later: true, files: [result], schema: { ...program.schema, objects: JSON.parse(odd) } };
  return using({ compile }, async (stack) => {
    await stack.plan(JSON.parse(JSON.stringify(given)));
    expect(JSON.stringify(compile.mock.calls[0]?.[0].program)).toBe(JSON.stringify(given));
    const wrong = JSON.parse(JSON.stringify({ ...program, moves: [{ from: 1, to: "" }] }));
    await expect(stack.plan(wrong)).rejects.toThrow("the IR is not valid: /moves/0/from must be string");
  });
});
