import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { project, repository } from "../support/cli.ts";
import { programTests } from "../support/programs.ts";

const { runs } = programTests();

function example(name) {
  const folder = path.join(repository, "examples", name);
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const files = entries
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)))
    .filter((file) => !file.startsWith(".ubx"));
  return Object.fromEntries(files.map((file) => [file, readFileSync(path.join(folder, file), "utf8")]));
}

const inEnvironment = (name, env) => {
  const files = example(name);
  return { ...files, "ubx.yaml": `${files["ubx.yaml"]}defaultEnv: ${env}\n` };
};

const ofType = (resources, type) => resources.filter((resource) => resource.type.endsWith(`:${type}`));

const mocks = {
  database: { result: "generated" },
  orders: { address: "db.internal", endpoint: "db.internal:5432" },
  "network-main": { region: "eu-west-1" },
  "worker-emails-jobs": { url: "https://sqs.example/emails" },
};

test.each(["aws-shop", "kubernetes-platform", "policy-pack"])(
  "%s is valid in every environment, and passes its own tests",
  async (name) => {
    const stack = project(example(name));
    expect(await stack.run(["validate", "--all-envs"])).toMatchObject({ code: 0 });
    expect(await stack.run(["test"])).toMatchObject({ code: 0, stdout: expect.stringContaining(" 0 failed") });
  },
);

runs(
  "the shop in dev is small, and wired together",
  { files: inEnvironment("aws-shop", "dev"), mocks },
  ({ resources, resource, outputs, secretOutputs }) => {
    const [database] = ofType(resources, "Instance");
    expect(database).toMatchObject({ protect: false, ignoreChanges: ["engineVersion"], secret: ["password"] });
    expect(database.inputs).toMatchObject({
      identifier: "shop-dev",
      instanceClass: "db.t4g.micro",
      skipFinalSnapshot: true,
      tags: { Service: "shop", Environment: "dev" },
    });
    expect(
      ofType(resources, "Subnet")
        .map(({ inputs }) => [inputs.availabilityZone, inputs.cidrBlock])
        .sort(),
    ).toEqual([
      ["eu-west-1a", "10.20.0.0/24"],
      ["eu-west-1b", "10.20.1.0/24"],
    ]);
    expect(resource("worker-invoices-handler")).toMatchObject({
      parent: "worker-invoices",
      inputs: {
        name: "shop-dev-invoices",
        environment: { variables: { DATABASE_HOST: "db.internal", BUCKET: "shop-dev-invoices" } },
        vpcConfig: {
          subnetIds: ["network-private-eu-west-1a-id", "network-private-eu-west-1b-id"],
          securityGroupIds: ["workers-id"],
        },
      },
    });
    expect(ofType(resources, "MetricAlarm")).toEqual([]);
    expect(outputs).toMatchObject({
      database_url: "postgres://shop:generated@db.internal:5432/postgres",
      queue_urls: { emails: "https://sqs.example/emails" },
    });
    expect(secretOutputs).toEqual(["database_url"]);
  },
);

runs("the shop in prod has its overrides", { files: inEnvironment("aws-shop", "prod"), mocks }, ({ resources }) => {
  const [database] = ofType(resources, "Instance");
  expect(database).toMatchObject({
    protect: true,
    ignoreChanges: ["engineVersion"],
    inputs: { instanceClass: "db.m7g.large", multiAz: true, finalSnapshotIdentifier: "shop-prod-final" },
  });
  expect(database.inputs).not.toHaveProperty("skipFinalSnapshot");
  expect(ofType(resources, "Subnet")).toHaveLength(3);
  expect(ofType(resources, "Bucket")[0].inputs).toEqual({
    bucket: "shop-prod-invoices",
    tags: { Service: "shop", Environment: "prod", Retention: "10y" },
  });
  expect(ofType(resources, "MetricAlarm").map(({ inputs }) => inputs.alarmActions)).toEqual([
    ["alerts-arn"],
    ["alerts-arn"],
  ]);
});

runs(
  "the platform installs its charts before the applications",
  { files: inEnvironment("kubernetes-platform", "prod") },
  ({ resources, resource }) => {
    expect(resource("ingress").inputs).toMatchObject({
      name: "ingress",
      values: { deployment: { replicas: 3 }, priorityClassName: "platform" },
    });
    expect(resource("priorities").inputs).toEqual({ file: "../manifests/priorities.yaml" });
    expect(ofType(resources, "Application").find(({ name }) => name === "team-shop")).toMatchObject({
      dependsOn: expect.arrayContaining(["argocd"]),
      inputs: { spec: { source: { targetRevision: "release" }, destination: { namespace: "shop" } } },
    });
  },
);
