// The example engines in Python and Go, built with their own languages' real gRPC.
import path from "node:path";
import { test } from "@jest/globals";
import { execa } from "execa";
import { expectWorkingEngine } from "../plugins/file-engine.ts";
import { project, repository } from "../support/cli.ts";
import { fromConda, fromDebian, INSTALL_TIMEOUT, toolFolder } from "../support/tools.ts";

const GO_PACKAGES = [
  "protoc-gen-go-1-3",
  "golang-google-grpc-dev",
  "golang-google-genproto-dev",
  "golang-github-golang-protobuf-1-3-dev",
  "golang-golang-x-net-dev",
  "golang-golang-x-sys-dev",
  "golang-golang-x-text-dev",
];

let pythonInstall: Promise<string> | undefined;
/** It has protoc too. */
const python = (): Promise<string> =>
  (pythonInstall ??= fromConda("python", ["python=3.12", "grpcio", "grpcio-tools"]));

const buildVariables = {
  python: async () => ({ PYTHON: path.join(await python(), "bin", "python") }),
  async go() {
    const [protoc, go] = [await python(), await fromConda("go", ["go-nocgo"])];
    const debian = path.join(await fromDebian("go-grpc", GO_PACKAGES), "usr");
    return {
      PATH: [...[go, debian, protoc].map((prefix) => path.join(prefix, "bin")), process.env.PATH].join(path.delimiter),
      GO_LIBRARIES: path.join(debian, "share", "gocode"),
      GOCACHE: toolFolder("go-cache"),
    };
  },
};

test.concurrent.each(["python", "go"] as const)(
  "the %s example plans, applies and destroys",
  async (language) => {
    const { directory } = project();
    const script = path.join(repository, "examples", "plugins", language, "build.sh");
    await execa(script, [directory], { env: await buildVariables[language]() });
    await expectWorkingEngine(path.join(directory, `ubx-plugin-${language}`));
  },
  INSTALL_TIMEOUT,
);
