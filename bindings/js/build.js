// Builds the npm package as target/parlour-VERSION.tgz, and the example page as target/js/example.

import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const WASM = "wasm32-unknown-unknown";
/**
 * All is compiled for size, except what two generators need to keep their speed: in Minesweeper the functions that are
 * marked with `hot_functions`, and in the word search its whole core. The top crate's level runs the vectoriser.
 */
const HOT = 'rustflags=["--cfg=hot_functions", "-Zcrate-attr=feature(optimize_attribute)"]';
const FAST = ["parlour-c.opt-level=3", "rand_chacha.opt-level=3", `parlour-bindings.${HOT}`];
/** @type {Record<string, string[]>} */
const SETTINGS = {
  mines: [...FAST, `mines-core.${HOT}`],
  wordsearch: [...FAST, "wordsearch-core.opt-level=3", "parlour-seed.opt-level=3", 'parlour-bindings.opt-level="s"'],
};
/** Functions that are alike compress better if they are not inlined. The lowest addresses are the far end of the stack. */
const WASM_OPT = ["-Oz", "--one-caller-inline-max-function-size=0", "--low-memory-unused", "--strip-debug"];
const here = import.meta.dirname;
const root = join(here, "../..");

/** @type {(command: string, options: string[], env?: Record<string, string>) => string} */
const run = (command, options, env = {}) =>
  execFileSync(command, options, {
    cwd: root,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: 1 << 26,
    stdio: ["ignore", "pipe", "inherit"],
  });

/** @type {(script: string, options: string[]) => unknown} */
const runTool = (script, options) =>
  execFileSync(process.execPath, [join(here, "node_modules", script), ...options], { stdio: ["ignore", 2, 2] });

/** @type {{ target_directory: string, packages: { name: string, version: string, license: string }[] }} */
const workspace = JSON.parse(run("cargo", ["metadata", "--no-deps", "--format-version=1"]));
const target = workspace.target_directory;
const [sources, folder] = [join(target, "js/src"), join(target, "js/parlour")];

/**
 * Compiles the C library with one game in it.
 *
 * The standard library that comes with Rust is tuned for speed, above all in its sorts, and formats its panics. So it
 * is built again for size, which takes cargo's unstable options.
 *
 * @param {string} game
 */
function buildWasm(game) {
  const cargo = ["rustc", "--locked", "--package=parlour-c", "--crate-type=cdylib", "--profile=wasm", "--target", WASM];
  cargo.push("--no-default-features", `--features=parlour-bindings/${game}`);
  cargo.push("-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size", "-Zprofile-rustflags");
  cargo.push(...(SETTINGS[game] ?? []).map((setting) => `--config=profile.wasm.package.${setting}`));
  const RUSTFLAGS = "-Ctarget-feature=+simd128 -Zunstable-options -Cpanic=immediate-abort";
  run("cargo", cargo, { RUSTFLAGS, RUSTC_BOOTSTRAP: "1" });
  const [built, packed] = [join(target, WASM, "wasm/parlour.wasm"), join(folder, `${game}.wasm`)];
  runTool("binaryen/bin/wasm-opt", [built, ...WASM_OPT, "--output", packed]);
}

/** @param {Record<string, string>} modules Each game's TypeScript. */
function buildScripts(modules) {
  cpSync(join(here, "src"), sources, { recursive: true });
  for (const [game, text] of Object.entries(modules)) writeFileSync(join(sources, `${game}.ts`), text);
  const typeRoots = [join(here, "node_modules/@types")];
  const compilerOptions = { noEmit: false, stripInternal: true, outDir: folder, typeRoots };
  writeJson(join(sources, "tsconfig.json"), { extends: join(here, "tsconfig.json"), compilerOptions, include: ["."] });
  writeJson(join(sources, "package.json"), { type: "module" });
  // The comments stay in the declarations, and out of the download.
  runTool("typescript/bin/tsc", ["--project", sources, "--declaration", "--emitDeclarationOnly"]);
  runTool("typescript/bin/tsc", ["--project", sources, "--removeComments", "--noCheck"]);
}

/** @param {string[]} games */
function writeManifest(games) {
  const crate = workspace.packages.find(({ name }) => name === "parlour-c");
  const entries = games.map((game) => [`./${game}`, { types: `./${game}.d.ts`, default: `./${game}.js` }]);
  writeJson(join(folder, "package.json"), {
    name: "parlour",
    version: crate?.version,
    description: "Six classic games without a screen: fair, repeatable and fast",
    license: crate?.license,
    type: "module",
    sideEffects: false,
    engines: { node: ">=20.16" },
    exports: Object.fromEntries(entries),
  });
}

/** Ours, and those of the embedded word lists. */
function copyLicences() {
  for (const from of [root, ...readdirSync(join(root, "crates")).map((name) => join(root, "crates", name, "data"))]) {
    const files = existsSync(from) ? readdirSync(from) : [];
    for (const file of files.filter((name) => /LICENSE|COPYRIGHT/.test(name))) {
      cpSync(join(from, file), join(folder, file), { dereference: true });
    }
  }
}

/** @type {(path: string, value: unknown) => void} */
const writeJson = (path, value) => writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);

rmSync(join(target, "js"), { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
if (!existsSync(join(here, "node_modules"))) execSync("npm ci --no-audit --no-fund", { cwd: here, stdio: "inherit" });

/** @type {Record<string, string>} */
const modules = JSON.parse(run("cargo", ["run", "--locked", "--release", "-p", "parlour-binding-tools", "modules"]));
buildScripts(modules);
Object.keys(modules).forEach(buildWasm);
writeManifest(Object.keys(modules));
copyLicences();
cpSync(join(here, "README.md"), join(folder, "README.md"));

cpSync(join(here, "example"), join(target, "js/example"), { recursive: true });
cpSync(folder, join(target, "js/example/node_modules/parlour"), { recursive: true });
const packed = execSync("npm pack --silent --pack-destination ../..", { cwd: folder, encoding: "utf8" });
console.log(join(target, packed.trim()));
