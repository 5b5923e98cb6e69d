// For .ci/web, which builds the playground and names a Chromium.
const PORT = 8571;

module.exports = {
  testDir: __dirname,
  outputDir: "../../.build/web-results",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "dot",
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: { command: "../../scripts/playground", env: { PORT }, port: PORT, timeout: 600_000 },
};
