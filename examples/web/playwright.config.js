import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";

const port = Number(process.env.PORT ?? 8318);
const chromium =
  process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();

export default defineConfig({
  outputDir: "../../build/web/results",
  reporter: "list",
  workers: 1,
  globalTimeout: 600_000,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    launchOptions: { executablePath: chromium, args: ["--disable-gpu", "--disable-quic"] },
    viewport: { width: 1100, height: 720 },
    screenshot: "only-on-failure",
  },
  // A plain server, with no special headers.
  webServer: {
    command: `python3 -m http.server --bind 127.0.0.1 --directory ../../build/web/site ${port}`,
    port,
    stderr: "ignore",
  },
});
