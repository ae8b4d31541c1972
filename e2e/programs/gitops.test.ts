// The packages under @kubernetes-models carry the CRD schemas that Argo CD and Flux publish.
import { expect } from "@jest/globals";
import { Application } from "@kubernetes-models/argo-cd/argoproj.io/v1alpha1/Application";
import { Kustomization } from "@kubernetes-models/flux-cd/kustomize.toolkit.fluxcd.io/v1/Kustomization";
import { GitRepository } from "@kubernetes-models/flux-cd/source.toolkit.fluxcd.io/v1/GitRepository";
import { programTests } from "../support/programs.ts";

const { runs } = programTests();

/** The object, once its controller's schema has accepted it. */
function accepted(Model, { resources }) {
  const { inputs } = resources.find(({ type }) => type === `kubernetes:${Model.apiVersion}:${Model.kind}`);
  expect(inputs).toMatchObject({ apiVersion: Model.apiVersion, kind: Model.kind });
  new Model(inputs).validate();
  return inputs;
}

const queue = 'unit "aws_sqs_queue" "jobs" {}\n';

runs(
  "an Argo CD sync with only its required fields is accepted",
  'sync "argocd" "shop" { repo = "https://git.example/shop"; path = "app" }',
  (result) => {
    const { metadata, spec } = accepted(Application, result);
    expect(metadata).toEqual({ name: "shop", namespace: "argocd" });
    expect(spec).toEqual({
      project: "default",
      source: { repoURL: "https://git.example/shop", path: "app", targetRevision: "HEAD" },
      destination: { server: "https://kubernetes.default.svc" },
      syncPolicy: { automated: { prune: false } },
    });
    expect(() => new Application({ metadata, spec: { ...spec, project: 1 } }).validate()).toThrow("project");
  },
);

runs(
  "Argo CD gets nested and Pending values as Helm parameters",
  `${queue}sync "argocd" "shop" {
     repo = "https://git.example/shop"; path = "app"; revision = "v2"; project = "retail"; prune = true
     namespace = "cd"; target = "https://other.example"; target_namespace = ~unit.aws_sqs_queue.jobs.id
     values = { replica_count = 2, queue = { arn = ~unit.aws_sqs_queue.jobs.arn, on = true } }
   }`,
  (result) => {
    const { spec } = accepted(Application, result);
    expect(spec.destination).toEqual({ server: "https://other.example", namespace: "jobs-id" });
    expect(spec.source.helm.parameters).toEqual([
      { name: "queue.arn", value: "jobs-arn" },
      { name: "queue.on", value: "true" },
      { name: "replica_count", value: "2" },
    ]);
  },
);

runs(
  "a Flux sync is a repository and a kustomization that follows it",
  `${queue}input "unset" { default = null }
   sync "flux" "base" {
     repo = "https://git.example/base"; path = "./clusters/\${input.env}"; target_namespace = input.unset
     values = { queue_arn = ~unit.aws_sqs_queue.jobs.arn, replicas = 2 }
   }`,
  (result) => {
    expect(accepted(GitRepository, result).spec).toEqual({
      interval: "1m",
      url: "https://git.example/base",
      ref: { branch: "main" },
    });
    expect(accepted(Kustomization, result).spec).toEqual({
      interval: "10m",
      sourceRef: { kind: "GitRepository", name: "base" },
      path: "./clusters/dev",
      prune: false,
      postBuild: { substitute: { queue_arn: "jobs-arn", replicas: "2" } },
    });
  },
);
