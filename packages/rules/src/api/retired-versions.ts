import type { Rule } from "../frame/rule.ts";
import { forType } from "../values/by-type.ts";
import { listNamed } from "./tables.ts";

/** What can no longer be created, as of 2026. */
const OLD_KUBERNETES = /^1\.([12]?\d)(\.|-|$)/;
const OLD_IMAGE = /(^|\/)(debian-(8|9|10)|centos-[678]|ubuntu-1[468]04-lts)$/;
const OLD_ENGINES = new Map([
  ["postgres", /^(9|10)(\.|$)/],
  ["aurora-postgresql", /^(9|10)(\.|$)/],
  ["mysql", /^5\.[156](\.|$)/],
  ["aurora-mysql", /^5\.6(\.|$)/],
  ["mariadb", /^10\.[0-4](\.|$)/],
]);

const RETIRED: Readonly<Record<string, Readonly<Record<string, RegExp>>>> = {
  aws_eks_cluster: { version: OLD_KUBERNETES },
  aws_rds_cluster: { engine_mode: /^(serverless|multimaster)$/, engine: /^aurora$/ },
  aws_synthetics_canary: { runtime_version: /^syn-(1\.0|nodejs-2\.|nodejs-puppeteer-[3-6]\.|python-selenium-[12]\.)/ },
  azurerm_kubernetes_cluster: { kubernetes_version: OLD_KUBERNETES },
  azurerm_public_ip: { sku: /^Basic$/ },
  azurerm_lb: { sku: /^Basic$/ },
  google_container_cluster: { min_master_version: OLD_KUBERNETES },
  google_compute_instance: { "boot_disk.initialize_params.image": OLD_IMAGE },
  google_compute_instance_template: { "disk.source_image": OLD_IMAGE },
  google_cloudfunctions_function: { runtime: /^(nodejs(6|8|1[0-4])|python37|go11[13])$/ },
  google_cloudfunctions2_function: { "build_config.runtime": /^(nodejs(6|8|1[0-4])|python37|go11[13])$/ },
};

/** A cloud stops creating resources with an old runtime, version or image. */
export const retiredVersions: Rule = {
  code: "unlisted-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/lambda/latest/dg/lambda-runtimes.html#runtimes-deprecated",
  types: [...Object.keys(RETIRED), "aws_lambda_function", "aws_db_instance"],
  check(unit, report) {
    const engine = unit.is("aws_db_instance", "aws_rds_cluster") && OLD_ENGINES.get(unit.get("engine").text ?? "");
    const forms = Object.entries({ ...forType(RETIRED, unit), ...(engine && { engine_version: engine }) });
    const runtimes = unit.is("aws_lambda_function") ? unit.all("runtime") : [];
    const retired = [
      ...forms.flatMap(([path, form]) => unit.all(path).filter(({ text }) => form.test(text ?? ""))),
      ...runtimes.filter(({ text }) => listNamed("retiredRuntimes").includes(text ?? "")),
    ];
    for (const old of retired)
      report(old, `${old.label} ${old.shown} is retired, so the cloud may refuse to create this`);
    const version = unit.is("aws_eks_cluster") ? unit.get("version") : undefined;
    if (version?.text && !/^1\.\d+$/.test(version.text))
      report(version, `${version.shown} must be a minor version of Kubernetes, such as "1.33"`, {
        meant: /1\.\d+/.exec(version.text)?.[0],
      });
  },
};
