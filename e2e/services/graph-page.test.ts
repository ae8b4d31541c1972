/* global document, getComputedStyle */
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { chromium } from "playwright-core";
import { project } from "../support/cli.ts";
import { graphedStack, MARKUP } from "../support/graphs.ts";

const stack = project(graphedStack);
let browser;

beforeAll(async () => {
  const folders = (process.env["PATH"] ?? "").split(path.delimiter);
  const executablePath = folders.map((folder) => path.join(folder, "chromium")).find((file) => existsSync(file));
  if (!executablePath) throw new Error("These tests need Chromium. On Debian: apt-get install chromium");
  browser = await chromium.launch({ executablePath });
  stack.write({ "graph.html": (await stack.run(["graph", "--format", "html"])).stdout });
});

afterAll(() => browser?.close());

async function open() {
  const page = await browser.newPage();
  const [problems, requests] = [[], []];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(stack.path("graph.html")).href);
  return { page, problems, requests };
}

const block = (page, address) => page.locator(`g[data-address="${address}"]`);
const lit = (page) => page.locator("g.lit").evaluateAll((all) => all.map((node) => node.dataset.address).sort());

test("the page loads nothing else, and marks Pending edges", async () => {
  const { page, problems, requests } = await open();
  const dashes = (kind) =>
    page.locator(`.edge.${kind}`).evaluateAll((all) => all.map((edge) => getComputedStyle(edge).strokeDasharray));
  expect(await dashes("pending")).toEqual(Array(4).fill("5px, 3px"));
  expect(await dashes("resolved")).toEqual(["none"]);
  expect(await page.locator("#count").textContent()).toBe("9 blocks");
  expect(requests).toHaveLength(1);
  expect(problems).toEqual([]);
});

test("a block lies inside its components, its text inside it, and no two overlap", async () => {
  const { page } = await open();
  const faults = await page.locator("g").evaluateAll((nodes) => {
    const box = (node) => node.querySelector("rect").getBoundingClientRect();
    const holds = (a, b) => a.left <= b.left && a.top <= b.top && a.right >= b.right && a.bottom >= b.bottom;
    const meets = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return nodes.filter((node) => {
      const parent = nodes.find(({ id }) => id === node.dataset.parent);
      const siblings = nodes.filter((other) => other !== node && other.dataset.parent === node.dataset.parent);
      return (
        (parent && !holds(box(parent), box(node))) ||
        [...node.querySelectorAll("text")].some((text) => !holds(box(node), text.getBoundingClientRect())) ||
        siblings.some((other) => meets(box(other), box(node)))
      );
    }).length;
  });
  expect(faults).toBe(0);
});

test("search finds a block by its component, and by an instance's key", async () => {
  const { page } = await open();
  await page.fill("#search", "INNER");
  expect(await lit(page)).toEqual(["component.inner", "unit.ubx_file.right"]);
  await page.fill("#search", "eu-west");
  expect(await lit(page)).toEqual(["unit.ubx_file.café"]);
  await page.fill("#search", "");
  expect(await lit(page)).toEqual([]);
});

test("a click shows a block's neighbours and instances, and markup in a key stays text", async () => {
  const { page, problems } = await open();
  await block(page, "unit.ubx_file.café").click();
  expect(await lit(page)).toEqual(["unit.ubx_file.café", "unit.ubx_file.right"]);
  expect(await page.locator("aside li").allTextContents()).toEqual([
    "component.pair.component.inner.unit.ubx_file.right Pending",
    `unit.ubx_file.café[${JSON.stringify(MARKUP)}]`,
    'unit.ubx_file.café["eu-west"]',
  ]);
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.title()).toBe("demo (dev)");
  expect(problems).toEqual([]);
});

test("Mermaid draws the default format", async () => {
  const page = await browser.newPage();
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("@mermaid-js/tiny/dist/mermaid.tiny.js") });
  const labels = await page.evaluate(
    async (source) => {
      document.body.innerHTML = (await globalThis.mermaid.render("drawn", source)).svg;
      return [...document.querySelectorAll(".nodeLabel, span.edgeLabel")].map((label) => label.textContent);
    },
    (await stack.run(["graph"])).stdout,
  );
  expect(labels).toEqual(expect.arrayContaining(["component.inner", "unit.ubx_file.café ×2", "input.token"]));
  expect(labels.filter((label) => label === "Pending")).toHaveLength(4);
});
