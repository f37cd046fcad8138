// Minesweeper. The package has the rules: this only draws the view, and turns input into actions.

import { Game } from "parlour/mines";

/** @import { Action, Pos, PresetName } from "parlour/mines" */

/** @type {(id: string) => HTMLInputElement} */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const board = element("board");

/** @type {Record<string, [face: string, name: string]>} For each symbol of a view's rows that is not drawn as it is. */
const SYMBOLS = {
  "#": ["", "hidden"],
  0: ["", "empty"],
  F: ["⚑", "flag"],
  "*": ["✹", "mine"],
  X: ["✹", "exploded"],
  "!": ["✕", "wrong flag"],
};
/** @type {PresetName[]} */
const LEVELS = ["beginner", "intermediate", "expert"];
/** @type {Record<string, Pos>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const ENDINGS = { won: "You won!", lost: "That was a mine. Try a new game." };

/** A shared board is stored under its link, so it does not replace the visitor's own game. */
const storageKey = () => `mines${location.hash}`;

let game = deal();
let lastTick = performance.now();
/** @type {HTMLButtonElement[][]} */
let cells = [];

/** A board that logic alone can finish. */
function deal() {
  const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  const level = /** @type {PresetName} */ (element("level").value);
  return new Game({ ...Game.preset(level), logic: "total" }, seed);
}

/** @param {Game} next */
function start(next) {
  game = next;
  lastTick = performance.now();
  const { width, height } = game.view();
  cells = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => makeCell(x, y)));
  board.style.cssText = `--columns: ${width}; --rows: ${height}`;
  board.replaceChildren(...cells.flat());
  element("level").value = LEVELS.find((level) => Game.preset(level).width === width) ?? "beginner";
  draw();
}

/** @type {(x: number, y: number) => HTMLButtonElement} */
function makeCell(x, y) {
  const cell = document.createElement("button");
  const flag = () => play({ cycle_mark: [x, y] });
  cell.tabIndex = x + y === 0 ? 0 : -1;
  cell.onclick = () => {
    if (/\d/.test(cell.value)) play({ chord: [x, y] });
    else if (element("flagging").checked) flag();
    else play({ reveal: [x, y] });
  };
  cell.oncontextmenu = (event) => {
    event.preventDefault();
    flag();
  };
  cell.onkeydown = (event) => {
    const step = ARROWS[event.key];
    if (step) event.preventDefault();
    if (step) cells[y + step[1]]?.[x + step[0]]?.focus();
    else if (letter(event) === "f") flag();
  };
  return cell;
}

/** @type {(event: KeyboardEvent) => string} */
const letter = (event) => (event.ctrlKey || event.metaKey || event.altKey ? "" : event.key.toLowerCase());

/** @type {(...parts: (string | Node)[]) => void} */
const say = (...parts) => element("message").replaceChildren(...parts.filter(Boolean));

/** @type {(places: Pos[], mark: string) => void} */
function mark(places, mark) {
  for (const [x, y] of places) cells[y]?.[x]?.classList.add(mark);
}

function draw() {
  const view = game.view();
  for (const [y, row] of cells.entries()) {
    for (const [x, cell] of row.entries()) {
      const symbol = view.rows[y]?.[x] ?? "";
      const [face, name] = SYMBOLS[symbol] ?? [symbol, symbol];
      Object.assign(cell, { value: symbol, textContent: face, ariaLabel: name, className: "" });
    }
  }
  say(ENDINGS[view.status] ?? "");
  if (view.start && !/\d/.test(view.rows.join(""))) {
    mark([view.start], "safe");
    say("This board begins at the marked cell.");
  }
  tick();
}

/** Gives the game the time that has passed. */
function tick() {
  const now = performance.now();
  game.tick(now - lastTick);
  lastTick = now;
  const { mines_left, elapsed_millis } = game.view();
  element("counts").textContent = `Mines: ${mines_left} · ${Math.floor(elapsed_millis / 1000)} s`;
}

/** @param {Action} action */
function play(action) {
  tick();
  try {
    game.apply(action);
  } catch {
    return; // The rules refused it, as they do a click on a flag.
  }
  draw();
  store();
}

function store() {
  localStorage.setItem(storageKey(), JSON.stringify(game.save()));
}

function hint() {
  const advice = game.hint();
  if (!advice) return;
  play("mark_helped");
  say(game.hintText() ?? "");
  if ("deduction" in advice) {
    const { numbers, safe, mines } = advice.deduction;
    mark(
      numbers.map(([place]) => place),
      "reason",
    );
    mark(safe, "safe");
    mark(mines, "mine");
  } else mark("guess" in advice ? [advice.guess.pos] : Object.values(advice), "safe");
  board.querySelector(".safe, .mine")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

async function share() {
  const code = game.shareCode();
  if (!code) return say("Open a cell first: the board depends on it.");
  const link = document.createElement("a");
  link.href = `#${code}`;
  link.textContent = link.href;
  say("This link gives the same board: ", link);
  await navigator.clipboard?.writeText(link.href).then(() => say("Copied: ", link), console.warn);
}

function resume() {
  try {
    const [save, code] = [localStorage.getItem(storageKey()), location.hash.slice(1)];
    start(save ? Game.load(save) : code ? Game.fromShareCode(code) : deal());
  } catch (error) {
    start(deal());
    say(`Here is a new game, since ${/** @type {Error} */ (error).message}.`);
  }
}

element("new").onclick = element("level").onchange = () => {
  history.replaceState(null, "", location.pathname);
  start(deal());
  store();
};
element("hint").onclick = hint;
element("share").onclick = share;
addEventListener("keydown", (event) => {
  if (letter(event) === "h") hint();
  else if (event.key in ARROWS && document.activeElement === document.body) cells[0]?.[0]?.focus();
});
addEventListener("hashchange", resume);
addEventListener("pagehide", () => game.view().elapsed_millis > 0 && store());
setInterval(tick, 200);
resume();
