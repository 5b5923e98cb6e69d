// Joins the editor, the seed, the examples, files and the link to a session.
import { Editor } from "./editor";
import { element } from "./elements";
import { Engine } from "./engine";
import { bytesOf } from "./files";
import { readLink, writeLink } from "./link";
import type { Reply } from "./protocol";
import { Session } from "./session";

const TYPING_PAUSE = 400;

const seed = element<HTMLInputElement>("seed");
const examples = element<HTMLSelectElement>("examples");
const picker = element<HTMLInputElement>("file");
const editor = new Editor(element("editor"), { type: runSoon, run });
const session = new Session(showFailure);
let typing: number | undefined;

function showFailure(failure: Reply["failure"]): void {
  editor.blame(failure);
  element("failure").textContent = failure
    ? `${failure.line ? `Line ${failure.line}: ` : ""}${failure.message}`
    : "";
}

function notify(text: string): void {
  element("notice").textContent = text;
}

function run(): void {
  clearTimeout(typing);
  notify("");
  examples.selectedIndex = 1 + EXAMPLES.findIndex(({ script }) => script === editor.text);
  if (!/^\d+$/.test(seed.value) || !Number.isSafeInteger(Number(seed.value))) {
    showFailure({ message: "bad seed: expected a whole number from 0 to 9007199254740991" });
    return;
  }
  writeLink({ script: editor.text, seed: seed.value });
  session.run(editor.text, Number(seed.value));
}

function runSoon(): void {
  clearTimeout(typing);
  typing = window.setTimeout(run, TYPING_PAUSE);
}

function load(script: string): void {
  editor.load(script);
  run();
}

/** A script goes into the editor as it is. The engine makes one of any other file. */
async function open(file: File): Promise<void> {
  const opener = new Engine(); // of its own, so that a bad file leaves the session as it was
  notify(`Opening ${file.name}`);
  try {
    const bytes = await bytesOf(file);
    const text = new TextDecoder().decode(bytes);
    if (file.name.endsWith(".lua") && text.includes("mazekit")) return load(text);
    const reply = await opener.start({ verb: "open", name: file.name }, bytes);
    if (!reply?.attachment) throw new Error(reply?.failure?.message);
    load(reply.attachment);
    notify(reply.view.news ?? "");
  } catch (error) {
    notify("");
    showFailure({ message: `${file.name}: ${error instanceof Error ? error.message : error}` });
  } finally {
    opener.stop();
  }
}

function followLink(): void {
  const work = readLink();
  seed.value = work?.seed ?? "1";
  load(work?.script ?? EXAMPLES[0].script);
  if (work === null)
    notify("The script in that link is cut short or damaged, so this is the first example.");
}

for (const label of new Set(EXAMPLES.map(({ group }) => group))) {
  const options = Object.assign(document.createElement("optgroup"), { label });
  options.append(
    ...EXAMPLES.filter(({ group }) => group === label).map(({ title }) => new Option(title)),
  );
  examples.append(options);
}
examples.onchange = () => load(EXAMPLES[examples.selectedIndex - 1].script);

seed.oninput = runSoon;
element("shuffle").onclick = () => {
  seed.value = String(Math.floor(Math.random() * 100_000));
  run();
};

element("open").onclick = () => picker.click();
picker.onchange = () => {
  if (picker.files?.[0]) open(picker.files[0]);
  picker.value = "";
};
window.ondragover = (event) => event.preventDefault();
window.addEventListener(
  "drop",
  (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation(); // or the editor would paste it too
    open(file);
  },
  { capture: true },
);

element("share").onclick = async () => {
  try {
    await navigator.clipboard.writeText(location.href);
    notify("The link is copied. It holds the script and the seed.");
  } catch {
    notify("Copy the address of this page: it holds the script and the seed.");
  }
};
window.onhashchange = followLink;
followLink();
