// These run without ubx's engine, as under plain `pulumi up`.
import { expect } from "@jest/globals";
import { programTests } from "../support/programs.ts";

const { runs } = programTests();
const variables = { WORD: "hush" };

runs(
  "the outputs in which a provider repeats a secret are encrypted, and no others",
  {
    source: `provider "aws" { region = "eu-west-1" }
    provider "aws" {
      alias = "tagged"
      default_tags { tags = { all = secret("env", "WORD") } }
    }
    unit "aws_sqs_queue" "plain" { tags = { a = "b" } }
    unit "aws_sqs_queue" "own" {
      tags       = { a = secret("env", "WORD") }
      depends_on = [unit.aws_sqs_queue.plain]
    }
    unit "aws_sqs_queue" "inheriting" { provider = provider.aws.tagged }`,
    variables,
  },
  ({ resource }) => {
    expect(resource("plain").additionalSecretOutputs).toEqual([]);
    expect(resource("own")).toMatchObject({ additionalSecretOutputs: ["tagsAll"], dependsOn: ["plain"] });
    expect(resource("inheriting").additionalSecretOutputs).toEqual(["tagsAll", "rootBlockDevice", "ebsBlockDevices"]);
  },
);

runs(
  "what an import reads is encrypted where the program gives a secret",
  {
    source: `unit "ubx_file" "adopted" {
      path    = "adopted"
      content = secret("env", "WORD")
    }
    import "ubx_file" "adopted" { id = "adopted" }`,
    variables,
  },
  ({ resource }) => expect(resource("adopted").additionalSecretOutputs).toEqual(["sha256", "size", "content"]),
);
