import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const WEB = fileURLToPath(new URL(".", import.meta.url));
const LAYERS = [
  ["pages"],
  ["class"],
  ["room", "decks"],
  ["shell"],
  ["games"],
  ["ui", "sound"],
  ["device"],
  ["messages"],
  ["backend", "concepts", "art"],
  ["wire"],
];
const FORMS = {
  value: (path: string) => `import { x } from "${path}";`,
  type: (path: string) => `import type { X } from "${path}";`,
  dynamic: (path: string) => `export const x = () => import("${path}");`,
  reexport: (path: string) => `export { x } from "${path}";`,
};

function foldersIn(folder: string): string[] {
  const entries = readdirSync(join(WEB, folder), { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

/** Lints these files as all of `web/src`, with the project's settings. Gives those that break the rule. */
function breaking(rule: string, files: Record<string, string>): string[] {
  const root = mkdtempSync(join(tmpdir(), "guesswork-layers-"));
  try {
    for (const [name, text] of Object.entries(files)) {
      const file = join(root, "web/src", name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
    for (const file of ["../biome.json", "layers.jsonc"])
      copyFileSync(join(WEB, file), join(root, "web", file));
    const biome = join(WEB, "node_modules/@biomejs/biome/bin/biome");
    const flags = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
    const { stdout } = spawnSync(process.execPath, [biome, "lint", ...flags], {
      cwd: root,
      encoding: "utf8",
    });
    const errors = new RegExp(`^::error title=lint/\\w+/${rule},file=.*?web/src/([^,]+)`, "gm");
    return [...stdout.replaceAll("\\", "/").matchAll(errors)].map(([, file]) => file).sort();
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** Tries each import in every form, and expects just those that are not `allowed` to fail. */
function expectImports(imports: { from: string; path: string; allowed: boolean }[]): void {
  const files: Record<string, string> = {};
  const expected: string[] = [];
  for (const { from, path, allowed } of imports)
    for (const [form, write] of Object.entries(FORMS)) {
      const file = `${from}/${form}${path.replace(/\W+/g, "-")}.ts`;
      files[file] = write(path);
      if (!allowed) expected.push(file);
    }
  expect(breaking("noRestrictedImports", files)).toEqual(expected.sort());
}

test("every folder belongs to a layer", () => {
  expect(LAYERS.flat()).toEqual(expect.arrayContaining(foldersIn("src")));
});

test("a layer imports only downward", { timeout: 60_000 }, () => {
  const depth = (folder: string) => LAYERS.findIndex((layer) => layer.includes(folder));
  const folders = LAYERS.flat();
  const pairs = folders.flatMap((from) =>
    folders
      .filter((to) => to !== from && to !== "art" && !(from === "art" && to === "concepts"))
      .map((to) => ({ from, path: `../${to}/x.ts`, allowed: depth(to) > depth(from) })),
  );
  const pastTheBackend = folders
    .filter((from) => from !== "backend")
    .flatMap((from) =>
      ["server", "site"].map((one) => ({ from, path: `../backend/${one}/x.ts`, allowed: false })),
    );
  expectImports([
    ...pairs,
    ...pastTheBackend,
    { from: "pages/site", path: "../../backend/site/x.ts", allowed: true },
    { from: "pages/site", path: "../../backend/server/x.ts", allowed: false },
  ]);
});

test("a game imports what games share, and no other game", { timeout: 60_000 }, () => {
  const [games, shared] = [foldersIn("src/games"), "characters"];
  expectImports(
    games.flatMap((game) => [
      ...games
        .filter((other) => other !== game)
        .flatMap((other) => [
          { from: `games/${game}`, path: `../${other}/x.ts`, allowed: other === shared },
          {
            from: `games/${game}/board`,
            path: `../../${other}/board/x.ts`,
            allowed: other === shared,
          },
        ]),
      { from: `games/${game}`, path: "../boxes.ts", allowed: false },
      { from: `games/${game}`, path: "../../room/x.ts", allowed: false },
      { from: `games/${game}`, path: "../game.ts", allowed: true },
      { from: "games", path: `./${game}/box/index.ts`, allowed: true },
    ]),
  );
});

test("only a backend uses the network", { timeout: 60_000 }, () => {
  const uses = [
    "fetch('x')",
    "window.fetch('x')",
    "globalThis.fetch('x')",
    "new WebSocket('x')",
    "new XMLHttpRequest()",
  ];
  const filesIn = (folder: string) =>
    Object.fromEntries(uses.map((use, at) => [`${folder}/${at}.ts`, `${use};`]));
  const outside = { ...filesIn("room"), ...filesIn("wire") };
  const files = { ...outside, ...filesIn("backend/server") };
  expect(breaking("noRestrictedGlobals", files)).toEqual(Object.keys(outside));
});

test("two files do not import each other", { timeout: 60_000 }, () => {
  const files = { "ui/a.ts": 'import "./b.ts";', "ui/b.ts": 'import "./a.ts";' };
  expect(breaking("noImportCycles", files)).toEqual(Object.keys(files));
});
