import { chmodSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { deployable, filesHolding, pulumiExecutable } from "../support/deploy.ts";

const inputs = ["sensitive", "ephemeral"].flatMap((kind) =>
  ["flag", "file", "variable"].map((way) => ({ kind, way, name: `${kind}_${way}` })),
);
const marker = (name: string): string => `MARKER-${name}-7f3a`;

const source = `
${inputs.map(({ kind, name }) => `input "${name}" { ${kind} = true }`).join("\n")}
unit "ubx_password" "generated" {
  length  = 24
  special = false
}
unit "ubx_file" "all" {
  path    = "all.txt"
  content = join(" ", [
    ${inputs.map(({ name }) => `input.${name}`).join(", ")},
    secret("env", "FROM_ENV"), secret("file", "vault/token"), ~unit.ubx_password.generated.result,
  ])
}
unit "ubx_file" "adopted" {
  path    = "vault/adopted"
  content = secret("env", "FROM_ENV")
}
import "ubx_file" "adopted" { id = "vault/adopted" }
output "token" { value = secret("file", "vault/token") }
output "digest" { value = ~unit.ubx_file.adopted.sha256 }
`;

test("no secret, from any source, is in clear in .ubx/, the IR, a plan, an error, a log or a command line", async () => {
  const by = (way: string): string[] => inputs.filter((input) => input.way === way).map(({ name }) => name);
  const stack = await deployable({
    "main.iac": source,
    "vault/token": marker("secret_file"),
    "vault/adopted": marker("secret_env"),
    "vault/inputs.json": JSON.stringify(Object.fromEntries(by("file").map((name) => [name, marker(name)]))),
    // It stands before Pulumi's CLI, and notes its own command line and its parent's.
    "../spy/pulumi": `#!/bin/sh\n{ echo "$@"; ps -o args= -p $PPID; } >> "$(dirname "$0")/commands"\nexec '${pulumiExecutable()}' "$@"\n`,
  });
  chmodSync(stack.path("../spy/pulumi"), 0o755);
  chmodSync(stack.path("vault/adopted"), 0o644);
  mkdirSync(stack.path("../tmp"));
  const env = {
    ...Object.fromEntries(by("variable").map((name) => [`UBX_INPUT_${name}`, marker(name)])),
    FROM_ENV: marker("secret_env"),
    UBX_PASSPHRASE: marker("passphrase"),
    UBX_PULUMI: stack.path("../spy/pulumi"),
    TMPDIR: stack.path("../tmp"),
  };
  const given = [
    ...by("flag").flatMap((name) => ["--input", `${name}=${marker(name)}`]),
    "--input-file",
    "vault/inputs.json",
  ];

  expect(await stack.fail(["apply", "--yes", ...given], { env: { ...env, FROM_ENV: undefined } })).toContain(
    'error: secret("env", "FROM_ENV") does not exist\n',
  );
  expect([stack.exists("all.txt"), stack.exists(".ubx/state")]).toEqual([false, false]);

  await stack.succeed(["ir", ...given], { env });
  await stack.succeed(["plan", "--out", "../tmp/saved.plan", "--format", "markdown", ...given], { env });
  const swapped = { ...env, UBX_INPUT_sensitive_variable: "another" };
  expect(await stack.fail(["apply", "--plan", "../tmp/saved.plan", ...given], { env: swapped })).toContain(
    "stale: a secret input or the key differs",
  );
  await stack.succeed(["apply", "--plan", "../tmp/saved.plan", ...given], { env });
  const secrets = stack.read("all.txt").split(" ");
  expect(secrets.slice(0, -1)).toEqual([...inputs.map(({ name }) => name), "secret_env", "secret_file"].map(marker));
  expect((await stack.succeed(["output"], { env })).stdout).toBe("digest = [sensitive]\ntoken  = [sensitive]\n");
  await stack.succeed(["state", "show", "unit.ubx_file.all"], { env });
  await stack.succeed(["state", "export"], { env });

  const commands = readFileSync(stack.path("../spy/commands"), "utf8");
  expect(commands).toContain("up --yes");
  const children = commands.split("\n").filter((line) => !line.includes("ubx.cjs"));
  for (const secret of [...secrets, marker("passphrase")]) {
    expect([...stack.printed, ...children].filter((text) => text.includes(secret))).toEqual([]);
    const folders = [".ubx", "../tmp", "../ubx-home", "../pulumi-home"].filter(stack.exists).map(stack.path);
    expect(
      folders.flatMap((folder) => filesHolding(folder, secret)).map((file) => path.relative(stack.directory, file)),
    ).toEqual([]);
  }

  // The provider quotes the path in its error, and here the path is a secret in all but its marking.
  const quoting =
    'unit "ubx_file" "bad" {\n path = "all.txt/${nonsensitive(input.sensitive_flag)}/x"\n content = ""\n}\n';
  stack.write({ "more.iac": quoting });
  const failure = await stack.run(["apply", "--yes", ...given], { env });
  expect(failure.stderr).toMatch(/error: more\.iac:1:1 unit\.ubx_file\.bad: ENOTDIR.*all\.txt\/\[secret\]/);
}, 300_000);
