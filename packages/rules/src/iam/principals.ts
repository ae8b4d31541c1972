import { nearest } from "@ubx/diagnostics";
import { listNamed } from "../api/tables.ts";
import { pendingOf } from "../references/aws-values.ts";
import type { Attribute } from "../frame/attribute.ts";
import type { Report, Rule } from "../frame/rule.ts";
import { listed } from "../limits/prose.ts";
import { POLICY_TYPES, forEachPolicy } from "./policies.ts";

const TYPES = ["AWS", "Service", "Federated", "CanonicalUser"];

/** AWS publishes no list of its principals. These are common ones that are not a service's prefix. */
const OTHER_SERVICES = [
  "ecs-tasks",
  "edgelambda",
  "vpc-flow-logs",
  "spotfleet",
  "spot",
  "eks-fargate-pods",
  "eks-nodegroup",
  "ec2fleet",
  "vmie",
  "malware-protection-plan",
  "opensearchservice",
  "billingreports",
  "eks-connector",
  "elasticfilesystem",
  "delivery",
  "logdelivery",
  "lexv2",
  "config-multiaccountsetup",
  "costalerts",
  "dnssec-route53",
  "fargate",
  "osis-pipelines",
];

/** Products whose principal has another name. */
const PRINCIPAL_OF = new Map([
  ["stepfunctions", "states"],
  ["eventbridge", "events"],
  ["cloudwatch-logs", "logs"],
  ["api-gateway", "apigateway"],
]);

function checkService(id: Attribute, text: string, report: Report): void {
  const [, name] = /^([a-z\d.-]+?)\.(amazonaws\.[a-z.]+|aws\.internal|[a-z\d]+\.[a-z]+\.gov)$/.exec(text) ?? [];
  if (!name) {
    const meant = `${text.split(".", 1).join().toLowerCase()}.amazonaws.com`;
    if (!text.startsWith("alexa-"))
      report(id, `${id.shown} must be a service's name, such as "lambda.amazonaws.com"`, {
        likely: true,
        meant: text.includes(":") ? undefined : meant,
      });
    return;
  }
  const known = [...OTHER_SERVICES, ...listNamed("services")];
  if (name.includes(".") || known.includes(name)) return;
  const meant = PRINCIPAL_OF.get(name) ?? nearest(name, known);
  report(id, `${id.shown} is not a known service`, {
    code: "unlisted-value",
    meant: meant && text.replace(name, meant),
  });
}

function checkAccount(id: Attribute, report: Report): void {
  const { text = "*", shown } = id;
  const pending = pendingOf(id);
  if (pending?.sort === "name")
    report(id, `a principal is named by its ARN, and ${shown} is not one`, {
      code: "wrong-reference",
      readInstead: "arn",
    });
  else if (
    id.target("aws_iam_group", "aws_iam_policy", "aws_iam_instance_profile", "aws_lambda_function") &&
    id.reference?.attribute === "arn"
  )
    report(id, `${shown} is not a user or a role`, { code: "wrong-reference" });
  else if (text.endsWith(".amazonaws.com") && !text.startsWith("arn:"))
    report(id, `${shown} is a service, so its type of principal is Service, and not AWS`);
  else if (
    !/^(\*|\d{12}|\d{4}-\d{4}-\d{4}|A[A-Z\d]{15,}(:.+)?|arn:[\w-]+:(iam|sts)::(\d{12}|cloudfront):(root|(user|role|assumed-role|federated-user)\/[^*]+))$/.test(
      text,
    )
  )
    report(id, `${shown} must be an account's id, or the ARN of an account, a user or a role, without wildcards`);
}

/** A principal has one of four types, and a name of that type. */
export const principals: Rule = {
  code: "invalid-iam-policy",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_elements_principal.html",
  types: POLICY_TYPES,
  check(unit, reportTo) {
    forEachPolicy(unit, reportTo, ({ kind, json, statements }, report) => {
      for (const {
        principal: [whole],
        principals,
      } of statements) {
        if (whole.text !== undefined && (whole.text !== "*" || kind === "trust"))
          report(whole, 'a principal must be given with its type, such as { AWS = "*" }');
        for (const { type, at, ids } of principals) {
          if (type && !TYPES.includes(type) && (json || type !== "*"))
            report(at, `the type of a principal must be ${listed(TYPES, "or")}`, {
              meant: json ? undefined : nearest(type, TYPES),
            });
          for (const id of ids) {
            if (type === "AWS") checkAccount(id, report);
            if (type === "Service" && id.text) checkService(id, id.text, report);
          }
        }
      }
    });
  },
};
