const { execFileSync } = require("node:child_process");
const path = require("node:path");
const { readFile } = require("node:fs/promises");
const { test: plain, expect } = require("@playwright/test");

const ROOT = path.join(__dirname, "../..");
const PRELUDE = 'local mazekit = require "mazekit"\n';

/** What a script prints in the native build. */
function natively(script) {
  const options = { input: PRELUDE + script, encoding: "utf8", cwd: ROOT };
  return execFileSync(`${ROOT}/.build/release/bin/mazekit`, ["run", "-"], options);
}

class Playground {
  constructor(page) {
    this.page = page;
    for (const id of [
      "status",
      "news",
      "failure",
      "printed",
      "notice",
      "stage",
      "legend",
      "state",
    ]) {
      this[id] = page.locator(`#${id}`);
    }
    this.editor = page.getByRole("textbox", { name: "Lua script" });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  settle() {
    return expect(this.page.locator("body")).toHaveAttribute("aria-busy", "false");
  }

  async start(script) {
    await this.editor.fill(PRELUDE + script);
    await this.editor.press("Control+Enter");
  }

  async run(script) {
    await this.start(script);
    await this.settle();
  }

  async play() {
    await this.button("Play").click();
    await expect(this.button("Undo")).toBeVisible();
  }

  async download(label) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(`Download ${label}`).click(),
    ]);
    return readFile(await file.path(), "utf8");
  }

  /** Where a point of the picture lies on the screen. */
  onScreen(x, y) {
    return this.page.locator("#overlay").evaluate(
      (overlay, point) => {
        const { x, y } = new DOMPoint(...point).matrixTransform(overlay.getScreenCTM());
        return [x, y];
      },
      [x, y],
    );
  }
}

/** Every test also holds the page to no error of its own, and to no request elsewhere. */
const test = plain.extend({
  playground: async ({ page, context, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) =>
        request
          .url()
          .replace(/^blob:/, "")
          .startsWith(baseURL) || faults.push(request.url()),
    );
    const playground = new Playground(page);
    await page.goto("./");
    await playground.settle();
    await use(playground);
    expect(faults).toEqual([]);
  },
});

module.exports = { ROOT, expect, natively, test };
