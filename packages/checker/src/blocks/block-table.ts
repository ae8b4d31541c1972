import { blockKinds } from "@ubx/parser";

/** An attribute of one of ubx's own blocks. */
export interface FieldSpec {
  readonly summary: string;
  /**
   * What is written after the `=`, where that is not any expression. `address` is a block's, without `~`;
   * `paths` lead to the resource's own attributes; `resource` is the name of a resource type.
   */
  readonly holds?: "text" | "bool" | "list" | "object" | "type" | "address" | "addresses" | "paths" | "resource";
  readonly required?: true;
  /** The only texts that it takes. */
  readonly choices?: readonly string[];
}

export interface BlockSpec<Name extends string = string> {
  readonly summary: string;
  /** What each label stands for. */
  readonly labels?: readonly string[];
  readonly attributes: Readonly<Record<Name, FieldSpec>>;
  readonly blocks?: Readonly<Record<string, BlockSpec>>;
}

const description = { summary: "What it is for", holds: "text" } as const;
const dependsOn = { summary: "Blocks to wait for, besides those that it reads", holds: "addresses" } as const;

const condition = {
  condition: { summary: "True if all is well", required: true },
  error_message: { summary: "What to say otherwise", holds: "text", required: true },
} as const;

/** The meta-arguments of `unit`, `data`, `component`, `deploy` and `sync`. */
const meta = {
  summary: "The meta-arguments",
  attributes: {
    when: { summary: "If false, the block makes nothing, and every reference to it is null", holds: "bool" },
    count: { summary: "How many instances to make; each reads count.index" },
    for_each: {
      summary: "A map, or a list of strings, with an instance for each key; each reads each.key and each.value",
    },
    depends_on: dependsOn,
    provider: { summary: "The provider block that serves it: provider.NAME.ALIAS", holds: "address" },
  },
  blocks: {
    lifecycle: {
      summary: "How the resource is protected, replaced and compared",
      attributes: {
        prevent_destroy: { summary: "Refuse any plan that deletes or replaces it", holds: "bool" },
        retain_on_delete: { summary: "Forget the object rather than delete it", holds: "bool" },
        create_before_destroy: { summary: "Make the replacement before deleting the old object", holds: "bool" },
        ignore_changes: { summary: "Attributes whose changes cause no update", holds: "paths" },
        replace_on_changes: { summary: "Attributes whose changes replace the resource", holds: "paths" },
        replace_triggered_by: {
          summary: "Other units, or attributes of them, whose changes replace the resource",
          holds: "addresses",
        },
      },
      blocks: {
        precondition: { summary: "What must hold before the resource is made or changed", attributes: condition },
        postcondition: {
          summary: "What must hold of self afterwards, before its dependents go on",
          attributes: condition,
        },
      },
    },
    timeouts: {
      summary: "How long each operation may take",
      attributes: {
        create: { summary: 'The limit for creating it, such as "30m"', holds: "text" },
        update: { summary: "The limit for updating it", holds: "text" },
        delete: { summary: "The limit for deleting it", holds: "text" },
      },
    },
    _: { summary: "The resource's own attributes that are named like a meta-argument", attributes: {} },
  },
} as const;

const gitOps = {
  repo: { summary: "The git repository's URL", holds: "text", required: true },
  path: { summary: "The folder in the repository", holds: "text", required: true },
  revision: { summary: "The branch, tag or commit", holds: "text" },
  namespace: { summary: "Where the controller's objects live", holds: "text" },
  target_namespace: { summary: "Where the synced objects go", holds: "text" },
  prune: { summary: "Delete what leaves the repository", holds: "bool" },
  values: { summary: "Values to hand to the application", holds: "object" },
} as const;

const testedVersion = {
  env: { summary: "The environment to compile for", holds: "text" },
  inputs: { summary: "Values for the stack's inputs", holds: "object" },
  source: { summary: "A program to compile in place of the stack", holds: "text" },
} as const;

const engine = { summary: "pulumi, or the name of a plugin", holds: "text" } as const;

/**
 * The fields of ubx's own blocks, which the checker enforces and an editor offers. The keys are the top-level keywords,
 * the kinds of `deploy` and `sync`, `meta` and `dynamic`. What a schema or a component declares is not here.
 */
export const ownBlocks = {
  meta,
  unit: { summary: "One resource of a provider", labels: blockKinds.unit.labels, attributes: {} },
  data: { summary: "A read-only lookup", labels: blockKinds.data.labels, attributes: {} },
  deploy: {
    summary: "A Helm chart, a Kustomize directory or a manifest",
    labels: blockKinds.deploy.labels,
    attributes: {},
  },
  sync: { summary: "An Argo CD or Flux application", labels: blockKinds.sync.labels, attributes: {} },
  extend: {
    summary: "Changes to a block for one environment",
    labels: blockKinds.extend.labels,
    attributes: { env: { summary: "The environment, or a list of them, that it applies to", holds: "text" } },
  },
  component: {
    summary: "A directory of blocks, used with arguments",
    labels: blockKinds.component.labels,
    attributes: {
      source: { summary: "./DIR, git::URL//DIR?ref=REF or npm:PACKAGE", holds: "text", required: true },
      version: { summary: "The version of a git or npm source", holds: "text" },
      providers: { summary: 'The provider for each of its slots: { "aws.global" = provider.aws.us }', holds: "object" },
    },
  },
  provider: {
    summary: "A provider's version and settings",
    labels: blockKinds.provider.labels,
    attributes: {
      alias: { summary: "A name for one of several blocks of this provider", holds: "text" },
      source: { summary: 'The Terraform provider to run, such as "hashicorp/vault"', holds: "text" },
      version: {
        summary: 'A constraint such as "~> 7.0": with a source on that provider, and otherwise on Pulumi\'s SDK',
        holds: "text",
      },
      for_each: { summary: "With an alias: a provider for each key, which is picked as provider.NAME.ALIAS[KEY]" },
    },
  },
  input: {
    summary: "A value that is given from outside",
    labels: blockKinds.input.labels,
    attributes: {
      type: { summary: "Its type; by default that of its default, else string", holds: "type" },
      default: { summary: "Its value when none is given; without one it is required" },
      description,
      sensitive: { summary: "Treat it as a secret", holds: "bool" },
      ephemeral: { summary: "Treat it as a secret that is never stored in configuration or outputs", holds: "bool" },
    },
    blocks: {
      validation: {
        summary: "A condition that the value must meet",
        attributes: {
          condition: { summary: "True for an acceptable value", required: true },
          error_message: { summary: "What to say otherwise", holds: "text", required: true },
        },
      },
    },
  },
  local: {
    summary: "A name for a value",
    labels: blockKinds.local.labels,
    attributes: { value: { summary: "The value", required: true } },
  },
  output: {
    summary: "A value that the stack or component offers",
    labels: blockKinds.output.labels,
    attributes: {
      value: { summary: "The value", required: true },
      description,
      sensitive: { summary: "Treat it as a secret", holds: "bool" },
      when: { summary: "If false, there is no such output", holds: "bool" },
      depends_on: dependsOn,
    },
  },
  import: {
    summary: "Adopts an existing object into a unit",
    labels: blockKinds.import.labels,
    attributes: { id: { summary: "The object's id at its provider", holds: "text", required: true } },
  },
  moved: {
    summary: "Renames something in state, and replaces nothing",
    attributes: {
      from: { summary: "The address that it had", holds: "address", required: true },
      to: { summary: "The address that it has now", holds: "address", required: true },
    },
  },
  removed: {
    summary: "Stops managing a unit, and leaves its object in place",
    attributes: { from: { summary: "The address that it had", holds: "address", required: true } },
  },
  remote: {
    summary: "Another stack, whose outputs ~@NAME.OUTPUT reads",
    labels: blockKinds.remote.labels,
    attributes: {
      source: { summary: "Its directory, or HOST/ORG/REPO//DIR", holds: "text", required: true },
      stack: { summary: "Its environment; by default this one", holds: "text" },
      project: { summary: "Its project's name", holds: "text" },
      backend: { summary: "Where its state is kept; by default in this stack's backend", holds: "text" },
    },
  },
  interface: {
    summary: "Outputs that the stack promises to others",
    labels: blockKinds.interface.labels,
    attributes: { description },
    blocks: {
      output: {
        summary: "One promised output",
        labels: ["NAME"],
        attributes: { type: { summary: "The type that it must have", holds: "type" }, description },
      },
    },
  },
  policy: {
    summary: "Rules that every matching resource must meet",
    labels: blockKinds.policy.labels,
    attributes: {
      description,
      severity: { summary: "How a violation is reported", holds: "text", choices: ["error", "warn"] },
      except: { summary: "Waivers: a reason for each address", holds: "object" },
      allow_exceptions: { summary: "In a pack: whether a stack may make exceptions, with reasons", holds: "bool" },
    },
    blocks: {
      rule: {
        summary: "One requirement on some types of resource",
        attributes: {
          resource: { summary: 'A type, a glob such as "aws_*", or a list of them', holds: "resource" },
          data: { summary: "In place of resource: a type of lookup, a glob, or a list of them", holds: "resource" },
          condition: { summary: "What must hold; bare names are the resource's attributes" },
          needs: {
            summary: "A type, or a list of them, of which a unit must refer to each instance",
            holds: "resource",
          },
          forbid: {
            summary: "The actions that no plan may take",
            holds: "list",
            choices: ["create", "update", "replace", "delete", "import", "move", "forget"],
          },
          when: { summary: "Which resources the rule is for" },
          message: { summary: "What to say of a violation", holds: "text" },
        },
      },
    },
  },
  test: {
    summary: "A check of the compiled stack, in a *.test.iac file",
    labels: blockKinds.test.labels,
    attributes: {
      ...testedVersion,
      expect_error: { summary: "A code or text that an error must contain", holds: "text" },
      mocks: { summary: "Values for Pending references, by address", holds: "object" },
    },
    blocks: {
      before: { summary: "The version to compare with", attributes: testedVersion },
      assert: {
        summary: "What must be true of a resource, or a condition",
        attributes: {
          resource: { summary: '"TYPE.NAME", or a full address', holds: "text" },
          attributes: { summary: "Some of its attributes, with their values", holds: "object" },
          action: {
            summary: "What happens to it, compared with before",
            holds: "text",
            choices: ["create", "update", "update-in-place", "replace", "delete", "no-change"],
          },
          exists: { summary: "Whether it is there", holds: "bool" },
          condition: { summary: "An expression over the stack that must be true" },
          message: { summary: "What to say if it fails", holds: "text" },
        },
      },
    },
  },
  workspace: {
    summary: "Several stacks that share their environments and backends",
    labels: blockKinds.workspace.labels,
    attributes: {
      engine,
      backend: { summary: "Where the state of all its stacks lies", holds: "text" },
      secrets_provider: { summary: "What encrypts the secrets in state", holds: "text" },
      default_tags: { summary: "Tags for all its stacks, under each stack's own", holds: "object" },
      checks: {
        summary: "The level of each diagnostic code in all its stacks: error, warning or off",
        holds: "object",
      },
      policies: { summary: "Folders of policies for all its stacks: local, or git::", holds: "list" },
    },
    blocks: {
      environment: {
        summary: "An environment, or with * in its name many. Once one is declared, other names are errors",
        labels: ["NAME"],
        attributes: {
          backend: { summary: "Where this environment's state lies", holds: "text" },
          secrets_provider: { summary: "What encrypts the secrets in this environment's state", holds: "text" },
        },
      },
      stack: {
        summary: "One stack of the workspace",
        labels: ["NAME"],
        attributes: {
          path: { summary: "Its directory", holds: "text", required: true },
          depends_on: { summary: "The labels of stacks that come first", holds: "list" },
          engine,
          inputs: testedVersion.inputs,
        },
      },
    },
  },
  dynamic: {
    summary: "One nested block for each element of a collection",
    labels: ["NAME"],
    attributes: {
      for_each: { summary: "The collection", required: true },
      iterator: { summary: "The name of the loop's variable; by default the label" },
    },
    blocks: { content: { summary: "The body of each block", attributes: {} } },
  },
  helm: {
    summary: "A Helm release; it takes the Release's other attributes too",
    attributes: {
      repo: { summary: "The chart repository's URL", holds: "text" },
      wait: { summary: "Wait until the release is ready", holds: "bool" },
    },
  },
  kustomize: {
    summary: "A Kustomize directory",
    attributes: {
      path: { summary: "The directory", holds: "text", required: true },
      namespace: { summary: "The namespace for objects that name none", holds: "text" },
    },
  },
  manifest: {
    summary: "A file of Kubernetes objects",
    attributes: { file: { summary: "The file", holds: "text", required: true } },
  },
  argocd: {
    summary: "An Argo CD Application",
    attributes: {
      ...gitOps,
      target: { summary: "The cluster to sync to; by default Argo's own", holds: "text" },
      project: { summary: "The Argo project", holds: "text" },
    },
  },
  flux: { summary: "A Flux GitRepository and its Kustomization", attributes: gitOps },
} as const satisfies Record<string, BlockSpec>;
