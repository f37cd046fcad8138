// Builds the npm package as target/parlour-VERSION.tgz, and the example page as target/js/example.

import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const WASM = "wasm32-unknown-unknown";
/** These have a speed to keep. Writing JSON is a large part of it, and the top crate's level runs the vectoriser. */
const FAST_GAMES = ["mines", "wordsearch"];
const FAST_LEVELS = ['parlour-bindings.opt-level="s"', "parlour-c.opt-level=3"];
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

/** @type {{ target_directory: string, packages: { name: string, version: string, license: string }[] }} */
const workspace = JSON.parse(run("cargo", ["metadata", "--no-deps", "--format-version=1"]));
const target = workspace.target_directory;
const [sources, folder] = [join(target, "js/src"), join(target, "js/parlour")];

/**
 * Compiles the C library with one game in it.
 *
 * The standard library that comes with Rust is tuned for speed, above all in its sorts, and formats its panics. So
 * where its source is installed it is built again for size, which takes cargo's unstable options.
 *
 * @param {string} game
 */
function buildWasm(game) {
  const sysroot = run(process.env.RUSTC ?? "rustc", ["--print=sysroot"]).trim();
  const cargo = ["rustc", "--locked", "--package=parlour-c", "--crate-type=cdylib", "--profile=wasm", "--target", WASM];
  cargo.push("--no-default-features", `--features=parlour-bindings/${game}`);
  if (FAST_GAMES.includes(game)) cargo.push(...FAST_LEVELS.map((level) => `--config=profile.wasm.package.${level}`));
  const env = { RUSTFLAGS: "-Ctarget-feature=+simd128" };
  if (existsSync(join(sysroot, "lib/rustlib/src"))) {
    cargo.push("-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size");
    env.RUSTFLAGS += " -Zunstable-options -Cpanic=immediate-abort";
    Object.assign(env, { RUSTC_BOOTSTRAP: "1" });
  } else {
    console.warn(`${game} will be larger than it need be: run \`rustup component add rust-src\``);
  }
  run("cargo", cargo, env);
  cpSync(join(target, WASM, "wasm/parlour.wasm"), join(folder, `${game}.wasm`));
}

/** @param {Record<string, string>} modules Each game's TypeScript. */
function buildScripts(modules) {
  cpSync(join(here, "src"), sources, { recursive: true });
  for (const [game, text] of Object.entries(modules)) writeFileSync(join(sources, `${game}.ts`), text);
  const typeRoots = [join(here, "node_modules/@types")];
  const compilerOptions = { noEmit: false, declaration: true, stripInternal: true, outDir: folder, typeRoots };
  writeJson(join(sources, "tsconfig.json"), { extends: join(here, "tsconfig.json"), compilerOptions, include: ["."] });
  writeJson(join(sources, "package.json"), { type: "module" });
  const tsc = join(here, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--project", sources], { stdio: "inherit" });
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
