const { ROOT, expect, natively, test } = require("./support");

async function open(playground, file) {
  const before = playground.page.url();
  const [chooser] = await Promise.all([
    playground.page.waitForEvent("filechooser"),
    playground.button("Open a file").click(),
  ]);
  await chooser.setFiles(typeof file === "string" ? `${ROOT}/${file}` : file);
  return before;
}

async function openWell(playground, file) {
  const before = await open(playground, file);
  await expect(playground.page).not.toHaveURL(before);
  await playground.settle();
  await expect(playground.failure).toBeEmpty();
}

const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("a maze opens as it does natively", async ({ playground }) => {
  for (const [file, format] of [
    ["mazes/sample.txt", "nil"],
    ["spec/fixtures/wild/emoji.txt", "nil"],
    ["spec/fixtures/wild/cell-objects.json", "nil"],
    ["spec/fixtures/wild/tiles.gif", "nil"],
    ["spec/fixtures/sample.png", "'picture'"],
  ]) {
    await openWell(playground, file);
    const expected = natively(
      `print(mazekit.load("${file}", { format = ${format} }):render { format = "maze" })`,
    );
    expect(await playground.download(".maze")).toBe(expected);
  }
});

test("a file's text stays text in the script", async ({ playground }) => {
  const saved = natively(
    'print(mazekit.new(2, 2):mark("]] print(1) --[[ ]=]", 0, 0):render { format = "maze" })',
  );
  await openWell(playground, textFile("odd.maze", saved));
  expect(await playground.download(".maze")).toBe(saved);
});

test("a puzzle, a board, a game and a script open too", async ({ playground }) => {
  const puzzle = natively("print(mazekit.puzzles.keys { seed = 1, rounds = 300 }:serialize())");
  await openWell(playground, textFile("keys.puzzle", puzzle));
  expect(await playground.download(".puzzle")).toBe(puzzle);

  await openWell(playground, "mazes/mazer-sample.txt");
  await expect(playground.status).toContainText("Mazer board");

  const game = natively(`local game = mazekit.game.new(mazekit.load "mazes/sample.txt")
    game:move(game:hint()) game:move(game:hint()) print(game:serialize())`);
  await openWell(playground, textFile("slot.game", game));
  await playground.play();
  await expect(playground.status).toContainText("Steps 2,");
  await playground.button("Restart").click();
  await expect(playground.status).toContainText("Steps 0,");

  await openWell(playground, "scripts/examples/locked_door.lua");
  await expect(playground.printed).toContainText("steps, through");
});

test("a bad file is named, and the script stays", async ({ playground }) => {
  await open(playground, textFile("bad.txt", "###\n# #\n##"));
  await expect(playground.failure).toContainText("bad.txt: line 3: ");
  await open(playground, { name: "bad.png", mimeType: "image/png", buffer: Buffer.from("no") });
  await expect(playground.failure).toContainText("bad.png: ");
  await expect(playground.editor).toContainText("A first maze");
  await playground.play();
});
