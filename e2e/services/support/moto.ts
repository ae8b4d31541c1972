import { program } from "./programs.ts";
import { answers, freePort, startServer } from "./server.ts";

export interface Moto {
  readonly url: string;
  /** They send every AWS call of a provider or an SDK to moto. */
  readonly env: Readonly<Record<string, string>>;
  /** Calls an action of a query API (`ec2`, `iam`, `sts`), and gives the XML of the answer. */
  query(service: string, action: string, parameters?: Readonly<Record<string, string>>): Promise<string>;
  /** Calls an action of a JSON API, such as `secretsmanager.GetSecretValue`. */
  json(target: string, body?: object): Promise<unknown>;
  /** Asks S3 for a path, such as `/bucket?tagging`. */
  s3(path: string, init?: RequestInit): Promise<Response>;
}

const REGION = "us-east-1";
const API_VERSIONS: Readonly<Record<string, string>> = { ec2: "2016-11-15", iam: "2010-05-08", sts: "2011-06-15" };

/** An AWS API on loopback, with an empty account. */
export async function startMoto(): Promise<Moto> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  await startServer(await program("moto", "moto_server"), ["-H", "127.0.0.1", "-p", String(port)], {
    isReady: () => answers(`${url}/moto-api/`),
  });

  // moto checks no signature, but reads the service and the region from it.
  const send = (service: string, path: string, init: RequestInit = {}): Promise<Response> => {
    const authorization = `AWS4-HMAC-SHA256 Credential=test/20250101/${REGION}/${service}/aws4_request, SignedHeaders=host, Signature=0`;
    return fetch(url + path, { ...init, headers: { ...init.headers, authorization } });
  };
  return {
    url,
    env: { AWS_ENDPOINT_URL: url, AWS_REGION: REGION },
    async query(service, action, parameters) {
      const body = new URLSearchParams({ Action: action, Version: API_VERSIONS[service] ?? "", ...parameters });
      return (await send(service, "/", { method: "POST", body })).text();
    },
    async json(target, body = {}) {
      const headers = { "x-amz-target": target, "content-type": "application/x-amz-json-1.1" };
      const service = target.replace(/^Amazon|\..*/g, "").toLowerCase();
      return (await send(service, "/", { method: "POST", headers, body: JSON.stringify(body) })).json();
    },
    s3: (path, init) => send("s3", path, init),
  };
}
