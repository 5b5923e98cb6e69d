const { expect, natively, test } = require("./support");

test("every example runs", async ({ playground, page }) => {
  const groups = await page
    .locator("#examples optgroup")
    .evaluateAll((all) => all.map(({ label }) => label));
  expect(groups).toEqual(["Generators", "Shapes", "Rules", "Puzzles"]);
  for (const label of await page.locator("#examples optgroup option").allTextContents()) {
    await page.getByLabel("Examples").selectOption({ label });
    await playground.settle();
    await expect(playground.editor).toContainText(label);
    await expect(playground.failure).toBeEmpty();
    await playground.play();
    await expect(playground.status).toContainText("par");
  }
});

test("typing redraws the picture, and the seed gives the native maze", async ({
  playground,
  page,
}) => {
  const recipe = 'mazekit.generate { rows = 7, shape = "polar", braid = 0.3, seed = seed }';
  await playground.editor.fill(`local mazekit = require "mazekit" return ${recipe}`);
  await expect(playground.status).toContainText("7-ring");
  await page.getByLabel("Seed", { exact: true }).fill("9007199254740991");
  await expect(page).toHaveURL(/seed=9007199254740991/);
  await playground.settle();
  for (const [label, format] of [
    [".maze", "maze"],
    ["SVG", "svg"],
  ]) {
    const expected = natively(`seed = 2^53 - 1 print(${recipe}:render { format = "${format}" })`);
    expect(await playground.download(label)).toBe(expected);
  }
  await page.getByLabel("Seed", { exact: true }).fill("1.5");
  await expect(playground.failure).toContainText("bad seed");
});

for (const [kind, script, words] of [
  ["of syntax", "\nlocal = 1", "<name> expected"],
  ["in the last call", "\nreturn mazekit.generate { rows = -1 }", "bad rows"],
  ["with no place of its own", '\nerror("plain", 0)', "plain"],
  [
    "in a rule",
    "local rules = mazekit.rules.new { move = function()\nreturn nil + 1\nend }\nmazekit.new(2, 2):solve { rules = rules }",
    "arithmetic",
  ],
  ["of reaching for files", '\nio.open "x"', "global 'io'"],
]) {
  test(`an error ${kind} is shown on its line`, async ({ playground, page }) => {
    await playground.run(script);
    await expect(playground.failure).toContainText(new RegExp(`^Line 3: .*${words}`));
    await expect(
      page.locator(".cm-line").nth(2).locator(".cm-lintRange-error").first(),
    ).toBeVisible();
    await expect(playground.failure).not.toContainText(".lua");
    await expect(playground.button("Play")).toBeDisabled();
    await playground.run("return mazekit.new(2, 3)");
    await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
    await expect(playground.failure).toBeEmpty();
  });
}

test("a script's other results are explained", async ({ playground }) => {
  await playground.run('print("<b>hello</b>", 2)');
  await expect(playground.printed).toHaveText("<b>hello</b> 2");
  await expect(playground.status).toContainText("Return a maze");
  await playground.run("return 7");
  await expect(playground.failure).toContainText("expected a maze, a puzzle");
  await playground.run("return mazekit.new(2, 2), { them = 'night' }");
  await expect(playground.failure).toContainText('did you mean "theme"');
  await playground.run("return mazekit.generate { rows = 2, cols = 2, where = { turns = 9 } }");
  await expect(playground.failure).toContainText("no such maze");
});

test("an endless loop leaves the page alive", async ({ playground }) => {
  await playground.start("while true do end");
  await playground.run("return mazekit.new(2, 3)");
  await expect(playground.status).toContainText("2 x 3");

  await playground.start("while true do pcall(print) end");
  await playground.button("Stop").click();
  await expect(playground.failure).toHaveText("stopped");

  await playground.run("print 'begun'\nwhile true do end");
  await expect(playground.failure).toHaveText("Line 3: the script passed its time limit of 10 s");
  await expect(playground.printed).toHaveText("begun");
});

test("it outlives a script that takes all its memory or its stack", async ({ playground }) => {
  await playground.run("local list = {} for i = 1, 99 do list[i] = ('x'):rep(1e3):rep(1e5) end");
  await expect(playground.failure).toContainText("memory limit");
  await playground.run("local function deeper() return ('x'):gsub('.', deeper) end deeper()");
  await expect(playground.failure).toContainText("stack");
  await playground.run("return mazekit.new(2, 3)");
  await expect(playground.status).toContainText("2 x 3");
});

test("the link holds the script and the seed", async ({ playground, page, context }) => {
  await page.getByLabel("Seed", { exact: true }).fill("77");
  await playground.run('print("迷路 & #?+%", seed)');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator("#printed")).toHaveText("迷路 & #?+% 77");
  await other.goto(page.url().slice(0, -12));
  await expect(other.locator("#notice")).toContainText("cut short");
});

test("a script's text stays text in the page", async ({ playground, page }) => {
  const text = "</text><image id=planted href=x onerror=alert(1)>";
  await playground.run(`local maze = mazekit.new(2, 2) maze:mark("${text}", 0, 0)
    return maze, { title = "${text}", symbols = true }`);
  await expect(playground.legend).toContainText(text);
  await expect(page.locator("#planted")).toHaveCount(0);
  expect(await page.locator("#frame img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(
    0,
  );
});
