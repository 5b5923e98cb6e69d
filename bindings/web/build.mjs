// node build.mjs ENGINE LUA OUT [--build]: makes the playground's static files, and serves them.
// ENGINE is the folder that Emscripten built into, and LUA that of Lua's sources.
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import * as esbuild from "esbuild";

const [engine, lua, out, only] = process.argv.slice(2);
const here = import.meta.dirname;

/** Folders are groups, and a script's first line is its title. A number in front gives the order. */
async function listExamples() {
  const examples = [];
  for (const file of (await readdir(`${here}/examples`, { recursive: true })).sort()) {
    if (file.endsWith(".lua")) {
      const script = await readFile(`${here}/examples/${file}`, "utf8");
      const group = path.dirname(file).replace(/^\d+-(.)/, (_, first) => first.toUpperCase());
      examples.push({ group, title: script.slice("-- ".length, script.indexOf("\n")), script });
    }
  }
  return examples;
}

/**
 * The licenses of all that is bundled ask to be passed on with it.
 * @param {esbuild.Metafile} bundled
 */
async function gatherLicenses(bundled) {
  const folders = Object.keys(bundled.inputs).map(
    (file) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0],
  );
  const notices = [];
  for (const folder of new Set(folders.filter((found) => found !== undefined))) {
    const file = (await readdir(`${here}/${folder}`)).find((name) => /^licen[sc]e/i.test(name));
    const text = await readFile(`${here}/${folder}/${file}`, "utf8");
    notices.push(`${folder.slice("node_modules/".length)}\n\n${text}`);
  }
  const header = await readFile(`${lua}/src/lua.h`, "utf8");
  notices.push(
    `Lua\n\n${header.slice(header.lastIndexOf("* Copyright"), header.lastIndexOf("*/"))}`,
  );
  notices.push(await readFile(`${engine}/licenses.txt`, "utf8"));
  return notices.join(`\n${"-".repeat(80)}\n`);
}

const context = await esbuild.context({
  absWorkingDir: here,
  entryPoints: ["src/main.ts", "src/worker.ts", "src/style.css", "src/index.html", "src/icon.svg"],
  loader: { ".html": "copy", ".svg": "copy" },
  alias: { "mazekit-engine": `${engine}/mazekit.mjs` },
  define: { EXAMPLES: JSON.stringify(await listExamples()) },
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  metafile: true,
  outdir: out,
  logLevel: "warning",
});
const { metafile } = await context.rebuild();
await context.dispose();
await copyFile(`${engine}/mazekit.wasm`, `${out}/mazekit.wasm`);
await writeFile(`${out}/licenses.txt`, await gatherLicenses(metafile));

if (only !== "--build") {
  // With nothing to build, esbuild serves the folder as any static host would.
  const server = await esbuild.context({});
  const { port } = await server.serve({
    servedir: out,
    host: "127.0.0.1",
    port: Number(process.env.PORT) || undefined,
  });
  console.log(`The playground is at http://127.0.0.1:${port}/ until you press Ctrl-C.`);
}
