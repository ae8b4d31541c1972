import { expect, test } from "@jest/globals";
import { planJson, PlanRefusedError, withStack, type PlanOptions } from "../src/index.ts";
import { file, project } from "./support.ts";

const A = file("a", '"abc"');
const B = file("b", '"size ${~unit.ubx_file.a.size}"');
const policy = (size: number, more = "") =>
  `policy "sizes" {\n${more}\nrule { resource = "ubx_file"; condition = content != "size ${size}" }\n}\n`;

/** The plan of `source`, once `A` is deployed. */
async function planAfterA(source: string, options?: PlanOptions) {
  const demo = project({ "main.iac": A });
  await withStack(await demo.stack(), demo.context, async (run) => run.apply(await run.plan()));
  demo.write({ "main.iac": source });
  const { plan } = await withStack(await demo.stack(), demo.context, (run) => run.plan(options));
  return { plan, warnings: demo.events.flatMap((event) => (event.kind === "diagnostic" ? event.message : [])) };
}

test("a rule that a plan's values break refuses the plan, at the unit's line", async () => {
  const planning = planAfterA(A + B + policy(3));
  await expect(planning).rejects.toBeInstanceOf(PlanRefusedError);
  await expect(planning).rejects.toThrow(/^main.iac:2:1 policy-violation: policy "sizes" is broken by unit.ubx_file.b/);
});

test("a rule that a plan's values meet is no longer undecided", async () => {
  expect(await planAfterA(A + B + policy(4))).toMatchObject({ plan: { undecided: undefined }, warnings: [] });
});

test("a rule that depends on what the apply will make is listed as undecided", async () => {
  const { plan } = await planAfterA(file("a", '"abcd"') + B + policy(3));
  expect(planJson(plan).undecided).toEqual([
    { address: "unit.ubx_file.b", policy: "sizes", rule: expect.stringContaining("content") },
  ]);
});

test("a policy that only warns, or a violation that is ignored, lets the plan through", async () => {
  expect((await planAfterA(A + B + policy(3, 'severity = "warn"'))).warnings).toEqual([
    expect.stringContaining("sizes"),
  ]);
  const ignored = `${A}# ubx:ignore policy-violation: agreed\n${B}${policy(3)}`;
  expect((await planAfterA(ignored)).warnings).toEqual([]);
});

test("under strict, a rule stops the plan only if the plan cannot decide it either", async () => {
  const demo = project({ "main.iac": A + B + policy(4), "ubx.yaml": "strict: true" });
  const deploy = async (targets: string[]) =>
    withStack(await demo.stack(), demo.context, async (run) => run.apply(await run.plan({ targets })));
  await expect(deploy([])).rejects.toThrow("policy-undecided");
  await deploy(["ubx_file.a"]);
  await deploy([]);
  expect(demo.engine.steps).toHaveLength(2);
});

test("a unit that the targets leave out is not judged", async () => {
  expect((await planAfterA(A + B + policy(3), { targets: ["ubx_file.a"] })).plan.undecided).toBeUndefined();
});

test("a secret stays undecided, even if the engine gives its value", async () => {
  const stack = await project({ "main.iac": file("b", 'secret("env", "S")') + policy(3) }).stack();
  const unit = { address: "unit.ubx_file.b", changes: true, inputs: { content: "size 3" }, outputs: {} };
  expect(stack.checkPlanned([unit]).diagnostics.map(({ code }) => code)).toEqual(["policy-undecided"]);
});

test("a lookup's answer is found in the planned block that it belongs to, in whatever order they are", async () => {
  const rule = (port: number, cidr: string) =>
    `ingress { protocol = "tcp"; from_port = ${port}; to_port = ${port}; cidr_blocks = [${cidr}] }`;
  const stack = await project({
    "main.iac": `data "aws_vpc" "v" {}
      unit "aws_security_group" "g" {
        ${rule(22, "~data.aws_vpc.v.cidr_block")}
        ${rule(80, '"0.0.0.0/0"')}
      }
      policy "ssh" {
        rule {
          resource  = "aws_security_group"
          condition = alltrue([for r in ingress : r.from_port != 22 || !contains(r.cidr_blocks, "0.0.0.0/0")])
        }
      }`,
  }).stack();
  const block = (port: number, cidr: string) => ({
    protocol: "tcp",
    from_port: port,
    to_port: port,
    cidr_blocks: [cidr],
  });
  const codesWith = (cidr: string) => {
    const inputs = { ingress: [block(80, "0.0.0.0/0"), block(22, cidr)] };
    const unit = { address: "unit.aws_ec2_security_group.g", changes: true, inputs, outputs: {} };
    return stack.checkPlanned([unit]).diagnostics.map(({ code }) => code);
  };
  expect([codesWith("10.0.0.0/8"), codesWith("0.0.0.0/0")]).toEqual([[], ["policy-violation"]]);
});
