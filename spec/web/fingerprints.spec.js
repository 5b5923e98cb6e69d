// The fingerprints, computed by the page's own worker.
const { readFileSync } = require("node:fs");
const { ROOT, expect, test } = require("./support");

const read = (file) => readFileSync(`${ROOT}/${file}`, "utf8");
const GROUPS = /GROUPS = {(.*?)}/.exec(read("spec/fingerprints/init.lua"))[1].match(/\w+/g);

/** The sandbox has no files, so the modules travel in the script. */
function scriptFor(group) {
  const modules = [
    "support.samples",
    "fingerprints.init",
    "fingerprints.text",
    `fingerprints.${group}`,
  ];
  return `
    local modules = { mazekit = function() return require "mazekit" end }
    local function require(name) return modules[name]() end
    ${modules.map((name) => `modules["spec.${name}"] = function() ${read(`spec/${name.replace(".", "/")}.lua`)} end`).join("\n")}
    for _, line in ipairs(require("spec.fingerprints.init").compute "${group}") do print(line) end`;
}

for (const group of GROUPS) {
  test(`the fingerprints of ${group} are those released`, async ({ playground }) => {
    test.setTimeout(400_000);
    const reply = await playground.page.evaluate((script) => {
      const worker = new Worker("worker.js", { type: "module" });
      const attachment = new TextEncoder().encode(script);
      worker.postMessage({ question: { verb: "run", seed: 0 }, attachment, fresh: 380 });
      return new Promise((resolve) =>
        worker.addEventListener("message", ({ data }) => resolve(data)),
      );
    }, scriptFor(group));
    expect(reply.failure).toBeUndefined();
    expect(reply.printed.sort()).toEqual(
      read(`spec/fixtures/fingerprints/${group}.txt`).trim().split("\n").sort(),
    );
  });
}
