// Plugins that start badly or will not end, Ctrl-C, and a host that dies.
import { setTimeout } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { expectGone, ONE_FILE, printed, projectWith, running } from "./support.ts";

const [plain, sdk] = [running("plain-plugin.js"), running("sdk-plugin.js")];
const deaf = `"${process.execPath}" -e 'const s = net.createServer().listen(0, "127.0.0.1", () => console.log("" + s.address().port))'`;

test.concurrent.each([
  [
    "silent",
    "echo loading >&2; sleep 600 & sleep 600",
    /was silent: it printed no port within 2 s\n.*error ends with:\n +loading\n/,
  ],
  [
    "chatty",
    "while :; do seq -f 'line %g' 5000; sleep 0.1; done",
    /printed other text, but no line with only a port, within 2 s\n/,
  ],
  ["deaf", deaf, /printed port \d+, but did not answer gRPC there within 2 s\n/],
  [
    "dead at once",
    "sleep 600 & echo 'no licence' >&2; exit 7",
    /exited with code 7 before it printed its port\n.*\n +no licence\n$/,
  ],
  ["killed at once", "kill -KILL $$", /was ended by SIGKILL before it printed its port\n$/],
])("a plugin that is %s gets its own message, and leaves no process", async (_, script, message) => {
  const stack = await projectWith(script);
  const { code, stderr } = await stack.run(["plan"], { env: { UBX_PLUGIN_TIMEOUT: "2" } });
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).toMatch(/^error: the engine "trial" /);
  expect(stderr.length).toBeLessThan(1000);
  await expectGone(stack);
});

test.concurrent("a secret that a flood of logs cuts in two is not shown in part", async () => {
  const flood =
    'i=0; while [ $i -lt 9000 ]; do printf %s "$UBX_INPUT_key"; i=$((i + 1)); done >&2; echo >&2; echo end >&2';
  const stack = await projectWith(flood, { "main.iac": 'input "key" { sensitive = true }\n' });
  const { stderr } = await stack.run(["plan"], { env: { UBX_INPUT_key: "#".padEnd(22, "%") + "@" } });
  expect(stderr).toMatch(/ends with:\n +end\n$/);
});

test.concurrent("a plugin that ignores SIGTERM is killed, with a warning", async () => {
  const stack = await projectWith(plain);
  const result = await stack.run(["plan"], { env: { STUBBORN: "1" } });
  expect(result).toMatchObject({ code: 0, stderr: 'warning: the engine "trial" ignored SIGTERM, and was killed\n' });
  await expectGone(stack);
});

test.concurrent(
  "an SDK plugin gets secret inputs with their types, and keeps its token from its children",
  async () => {
    const types = { text: "string", pin: "number", open: "any" };
    const inputs = Object.entries(types).map(
      ([name, type]) => `input "${name}" {\n type = ${type}\n sensitive = true\n}\n`,
    );
    const stack = await projectWith(sdk, { "main.iac": inputs.join("") + ONE_FILE });
    await stack.run(["plan", "--input", "text=007", "--input", "pin=12", "--input", 'open={"a": [true]}']);
    expect(stack.log().slice(1)).toEqual([
      { method: "Plan", secretInputs: { text: "007", pin: 12, open: { a: [true] } } },
    ]);
  },
);

test.concurrent("an IR of 20 MB reaches an SDK plugin whole", async () => {
  const units = Array.from({ length: 8000 }, (_, index) => {
    const content = "${input.word} ".repeat(20);
    return `unit "ubx_file" "f${index}" {\n path = "${index}"\n content = "${content}"\n}\n`;
  });
  const stack = await projectWith(sdk, { "main.iac": `input "word" { default = "w" }\n${units.join("")}` });
  expect(await stack.run(["apply", "--dry-run"])).toMatchObject({ code: 0 });
  expect(stack.log()).toEqual([{ method: "Compile", resources: 8000, megabytes: expect.any(Number) }]);
  expect(stack.log()[0]?.megabytes).toBeGreaterThanOrEqual(20);
});

async function applying(script: string, env: Record<string, string>, sign: string) {
  const stack = await projectWith(script);
  const ubx = stack.start(["apply", "--yes"], { env });
  await printed(ubx.stderr, sign);
  return {
    stack,
    ubx,
    heard: () =>
      stack
        .log()
        .slice(1)
        .map(({ method }) => method),
  };
}

test.concurrent("Ctrl-C is one interrupt, and the plugin's last events still arrive", async () => {
  const { stack, ubx, heard } = await applying(sdk, { DRAIN_MS: "300" }, "creating");
  ubx.kill("SIGINT");
  const { exitCode, stdout } = await ubx;
  expect([exitCode, stdout]).toEqual([130, expect.stringMatching(/Apply stopped after \w+: 1 created\./)]);
  expect(heard().slice(0, 2)).toEqual(["Plan", "interrupt"]);
  expect(heard()).not.toContain("kill");
  await expectGone(stack);
});

test.concurrent("a second Ctrl-C is a kill", async () => {
  const { stack, ubx, heard } = await applying(sdk, { DRAIN_MS: "600000" }, "creating");
  ubx.kill("SIGINT");
  await printed(ubx.stderr, "stopping");
  await setTimeout(300);
  ubx.kill("SIGINT");
  expect((await ubx).exitCode).toBe(130);
  expect(heard()).toEqual(["Plan", "interrupt", "kill"]);
  await expectGone(stack);
});

test.concurrent("Ctrl-C cancels the call of a plugin that serves no Interrupt", async () => {
  const { stack, ubx, heard } = await applying(plain, { QUIRK: "hang" }, "waiting");
  ubx.kill("SIGINT");
  expect((await ubx).exitCode).toBe(130);
  expect(heard().at(-1)).toBe("cancelled");
  await expectGone(stack);
});

test.concurrent("Ctrl-C does not wait for a plugin that is still silent", async () => {
  const stack = await projectWith("sleep 600");
  const ubx = stack.start(["plan"], { env: { UBX_PLUGIN_TIMEOUT: "600" } });
  while (!stack.exists("group")) await setTimeout(100);
  ubx.kill("SIGINT");
  expect((await ubx).exitCode).toBe(130);
  await expectGone(stack);
});

test.concurrent.each([
  ["an SDK plugin is interrupted, and ends with its children", sdk, { DRAIN_MS: "600000" }, "creating", "interrupt"],
  ["even a plugin that ignores SIGTERM ends", plain, { QUIRK: "hang", STUBBORN: "1" }, "waiting", "cancelled"],
])("when the host is killed with SIGKILL, %s", async (_, script, env, sign, last) => {
  const { stack, ubx, heard } = await applying(script, env, sign);
  expect(stack.survivors()).not.toEqual([]);
  ubx.kill("SIGKILL");
  await expectGone(stack, 15);
  expect(heard().at(-1)).toBe(last);
});
