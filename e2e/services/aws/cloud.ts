// moto, and what takes each engine to it.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { PACKAGES } from "../../../packages/schema/scripts/providers.ts";
import { project, type Files } from "../../support/cli.ts";
import { deployingWith, pulumiExecutable, sharePackages, type Deployable } from "../../support/deploy.ts";
import { startBridge } from "../bridge/bridge.ts";
import { startMoto, type Moto } from "../support/moto.ts";
import { openTofuVariables } from "../support/opentofu.ts";
import { installed } from "../support/programs.ts";

export interface Cloud {
  readonly moto: Moto;
  /** What a provider asked of any other host than moto's. It was refused. */
  readonly strays: readonly string[];
  /** On Pulumi, a provider block whose `token` is one of these fails. */
  readonly expiredTokens: Set<unknown>;
  onPulumi(files: Files): Promise<Deployable>;
  onOpenTofu(files: Files): Promise<Deployable>;
  stop(): Promise<void>;
}

/**
 * A provider that knew the account's id would put it in front of moto's address for some calls of S3. On a busy machine,
 * Go's client may close a connection while it reads a quick answer, and counts on a second attempt.
 */
export const SETTINGS = "skip_requesting_account_id = true; skip_credentials_validation = true; max_retries = 3";
const SETTINGS_WITHOUT_BLOCK = { skipRequestingAccountId: true, skipCredentialsValidation: true, maxRetries: 3 };

const AWS_SDK = { name: "aws", source: 'unit "aws_vpc" "a" { cidr_block = cidrsubnet("10.0.0.0/8", 8, 1) }\n' };

/** Go's clients send every request through their proxy, except those to loopback. */
async function startRefusingProxy(strays: string[]) {
  const server = createServer(({ url = "" }, response) => {
    strays.push(url);
    response.writeHead(403).end();
  }).on("connect", ({ url = "" }, socket) => {
    strays.push(url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { server, env: { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: "127.0.0.1" } };
}

export async function startCloud(): Promise<Cloud> {
  const aws = PACKAGES.find(({ name }) => name === "aws");
  const [version, terraformVersion] = [aws?.npm.version ?? "", aws?.terraform_providers?.[0]?.version];
  const platform = `${process.platform}_${process.arch === "x64" ? "amd64" : process.arch}`;
  const folder = `plugins/registry.terraform.io/hashicorp/aws/${terraformVersion}/${platform}`;
  const executable = path.join(await installed("opentofu"), folder, `terraform-provider-aws_v${terraformVersion}`);

  const moto = await startMoto();
  const strays: string[] = [];
  const proxy = await startRefusingProxy(strays);
  const home = project();
  const bridge = await startBridge({
    name: "aws",
    version,
    executable,
    variables: { ...home.env, ...moto.env, ...proxy.env },
    defaults: SETTINGS_WITHOUT_BLOCK,
    home: home.directory,
  });

  return {
    moto,
    strays,
    expiredTokens: bridge.expiredTokens,
    async onPulumi(files) {
      const plain = project(files);
      await sharePackages(plain, AWS_SDK);
      return deployingWith(plain, { ...moto.env, UBX_PULUMI: pulumiExecutable(), PULUMI_HOME: home.directory });
    },
    onOpenTofu: async (files) =>
      deployingWith(project(files), { ...moto.env, ...proxy.env, ...(await openTofuVariables()) }),
    async stop() {
      proxy.server.close();
      await bridge.stop();
    },
  };
}
