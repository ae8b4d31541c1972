// The real API server refuses what each Kubernetes rule reports, and takes the corrected program.
import { beforeAll, expect, test } from "@jest/globals";
import { examples } from "../../packages/rules/test/kubernetes-examples.ts";
import { compiled } from "../../packages/rules/test/support.ts";
import { startKubernetes, type Cluster } from "./support/kubernetes.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

let cluster: Cluster;
let serial = 0;
beforeAll(async () => {
  cluster = await startKubernetes();
}, SETUP_TIMEOUT);

/** Pulumi's names are the API's. */
function inApiSpelling(value, type, schemas) {
  if (Array.isArray(value)) return value.map((item) => inApiSpelling(item, type.element, schemas));
  if (type?.kind !== "named") return value;
  const fields = schemas.object(type.name).fields.filter(({ name }) => (value[name] ?? null) !== null);
  return Object.fromEntries(
    fields.map((field) => [field.pulumi, inApiSpelling(value[field.name], field.type, schemas)]),
  );
}

async function answerTo(program: string) {
  const { evaluation, schemas } = compiled(program, { variables: { UBX_CHECKS: "cloud=off" } }).checked.inspection;
  const [{ resource, props }] = evaluation.instances;
  const type = schemas.type("resource", resource.type);
  const [, version, kind] = type.token.split(":");
  const apiVersion = version.replace("core/", "");
  const group = `${apiVersion.includes("/") ? "/apis" : "/api"}/${apiVersion}`;
  const { name, namespaced } = JSON.parse((await cluster.get(group)).body).resources.find((one) => one.kind === kind);
  const object = { ...inApiSpelling(props, { kind: "named", name: type.inputs }, schemas), apiVersion, kind };
  const namespace = `n${++serial}`;
  await cluster.create("/api/v1/namespaces", { metadata: { name: namespace } });
  return cluster.create(`${group}${namespaced ? `/namespaces/${namespace}` : ""}/${name}`, object);
}

test.each(examples.map(([, title, , program]) => [title, program]))("%s", async (_title, program) => {
  const version = (side: string) => answerTo(program.replace(/«([^|»]*)\|([^»]*)»/g, side));
  expect(await version("$1")).toEqual({
    status: expect.any(Number),
    body: expect.stringMatching(/"reason": ?"(Invalid|BadRequest)"/),
  });
  expect(await version("$2")).toMatchObject({ status: 201 });
});
