import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { request } from "node:https";
import { text } from "node:stream/consumers";
import { project } from "../../support/cli.ts";
import { program } from "./programs.ts";
import { answers, freePort, startServer } from "./server.ts";

export interface Cluster {
  /** The path of a kubeconfig file for its administrator. */
  readonly kubeconfig: string;
  get(path: string): Promise<{ readonly status: number; readonly body: string }>;
  create(path: string, object: object): ReturnType<Cluster["get"]>;
  remove(path: string): ReturnType<Cluster["get"]>;
  /** Merges these fields into an object. */
  patch(path: string, fields: object): Promise<void>;
}

/** A local chart, whose one ConfigMap has the name of the release and holds its values. */
export const CHART = {
  "chart/Chart.yaml": "apiVersion: v2\nname: greeter\nversion: 1.2.3\n",
  "chart/templates/settings.yaml": `apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  values: {{ toJson .Values | quote }}
  rendered: plain
`,
};

const TOKEN = "test-token";

async function startEtcd(): Promise<string> {
  const clients = `http://127.0.0.1:${await freePort()}`;
  const peers = `http://127.0.0.1:${await freePort()}`;
  const flags = [
    `--listen-client-urls=${clients}`,
    `--advertise-client-urls=${clients}`,
    `--listen-peer-urls=${peers}`,
    `--initial-advertise-peer-urls=${peers}`,
    `--initial-cluster=default=${peers}`,
    "--unsafe-no-fsync",
  ];
  await startServer(await program("kubernetes", "etcd"), flags, { isReady: () => answers(`${clients}/health`) });
  return clients;
}

/** A real API server on loopback. It has no node, so no pod ever runs. */
export async function startKubernetes(): Promise<Cluster> {
  const etcd = await startEtcd();
  const port = await freePort();
  const server = `https://127.0.0.1:${port}`;
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const home = project({
    "accounts.key": privateKey.export({ type: "pkcs1", format: "pem" }),
    "tokens.csv": `${TOKEN},admin,1,system:masters\n`,
  });
  const certificate = "certificates/apiserver.crt";
  home.write({
    kubeconfig: JSON.stringify({
      apiVersion: "v1",
      kind: "Config",
      "current-context": "test",
      clusters: [{ name: "test", cluster: { server, "certificate-authority": home.path(certificate) } }],
      users: [{ name: "test", user: { token: TOKEN } }],
      contexts: [{ name: "test", context: { cluster: "test", user: "test" } }],
    }),
  });

  const send = async (method: string, path: string, body?: string): ReturnType<Cluster["get"]> => {
    const headers = {
      authorization: `Bearer ${TOKEN}`,
      "content-type": method === "PATCH" ? "application/merge-patch+json" : "application/json",
    };
    const [response] = await once(
      request(server + path, { method, headers, ca: home.read(certificate) }).end(body),
      "response",
    );
    return { status: response.statusCode, body: await text(response) };
  };
  const cluster: Cluster = {
    kubeconfig: home.path("kubeconfig"),
    get: (path) => send("GET", path),
    create: (path, object) => send("POST", path, JSON.stringify(object)),
    remove: (path) => send("DELETE", path),
    async patch(path, fields) {
      const { status, body } = await send("PATCH", path, JSON.stringify(fields));
      if (status !== 200) throw new Error(`the API server refused the patch: ${body}`);
    },
  };
  const flags = [
    `--etcd-servers=${etcd}`,
    "--bind-address=127.0.0.1",
    "--advertise-address=127.0.0.1",
    `--secure-port=${port}`,
    "--endpoint-reconciler-type=none",
    "--cert-dir=certificates",
    "--token-auth-file=tokens.csv",
    "--authorization-mode=RBAC",
    "--service-cluster-ip-range=10.96.0.0/24",
    `--service-account-issuer=${server}`,
    "--service-account-key-file=accounts.key",
    "--service-account-signing-key-file=accounts.key",
    "--disable-admission-plugins=ServiceAccount",
  ];
  await startServer(await program("kubernetes", "kube-apiserver"), flags, {
    home,
    isReady: async () => (await cluster.get("/readyz")).status === 200,
  });
  return cluster;
}
