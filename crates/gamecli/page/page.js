// Steps through a game whose every position has been worked out and drawn beforehand.

/**
 * @typedef {object} Played
 * @property {number} side
 * @property {string} name
 * @property {number | null} flips Null in Blokus.
 */

/**
 * @typedef {object} Frame The position after one move.
 * @property {number[]} parts Which of the board's parts to show, from the bottom up.
 * @property {Played | null} played Null at the start.
 * @property {number | null} next The side to move.
 * @property {number[]} scores
 * @property {string[][]} hands The pieces that each side has left.
 * @property {string} status
 * @property {string | null} fault
 * @property {string[]} comments
 */

/**
 * @typedef {object} Replay
 * @property {number} at The frame to open at.
 * @property {boolean} legal
 * @property {boolean} numbers
 * @property {string[]} colors
 * @property {Frame[]} frames
 */

/** The area of the plot's view box that the lines are drawn in. */
const PLOT = { left: 28, right: 310, top: 10, bottom: 80 };

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @type {Replay} */
const replay = JSON.parse(find("#replay", HTMLScriptElement).text);
const end = replay.frames.length - 1;
const board = find("#board", SVGSVGElement);
const plot = find("#plot", SVGSVGElement);
const slider = find("#slider", HTMLInputElement);
const moveList = find("#moves", HTMLOListElement);
const parts = [...board.children];
const sides = [...document.querySelectorAll(".side")];
let current = replay.at;

/** @type {{button: string, key: string, target: () => number}[]} */
const STEPS = [
  { button: "#first", key: "Home", target: () => 0 },
  { button: "#back", key: "ArrowLeft", target: () => Math.max(current - 1, 0) },
  { button: "#forward", key: "ArrowRight", target: () => Math.min(current + 1, end) },
  { button: "#last", key: "End", target: () => end },
];

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @returns {Element}
 */
function addToPlot(tag, attributes) {
  const element = document.createElementNS(plot.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return plot.appendChild(element);
}

/**
 * @param {number} at
 * @returns {number}
 */
function plotX(at) {
  return PLOT.left + ((PLOT.right - PLOT.left) * at) / Math.max(end, 1);
}

/** @returns {Element} The line that marks the current move. */
function drawPlot() {
  const highest = replay.frames.reduce((most, frame) => Math.max(most, ...frame.scores), 1);
  /** @type {(score: number) => number} */
  const plotY = (score) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * score) / highest;
  for (const score of [0, highest]) {
    const y = plotY(score);
    addToPlot("line", { class: "axis", x1: PLOT.left, x2: PLOT.right, y1: y, y2: y });
    addToPlot("text", { x: PLOT.left - 6, y: y + 3.5 }).textContent = `${score}`;
  }
  replay.colors.forEach((stroke, side) => {
    const points = replay.frames.map((frame, at) => `${plotX(at)},${plotY(frame.scores[side])}`);
    addToPlot("polyline", { stroke, points: points.join(" ") });
  });
  return addToPlot("line", { class: "cursor", y1: PLOT.top - 5, y2: PLOT.bottom + 5 });
}

/**
 * @param {string} className
 * @param {string} textContent
 * @returns {HTMLSpanElement}
 */
function span(className, textContent) {
  return Object.assign(document.createElement("span"), { className, textContent });
}

/**
 * @param {Played} played
 * @param {number} at
 */
function listMove({ side, name, flips }, at) {
  const button = document.createElement("button");
  const swatch = find(".swatch", SVGSVGElement, sides[side]).cloneNode(true);
  button.append(span("count", `${at}`), swatch, span("move", name));
  if (flips !== null) button.append(span("flips", `flips ${flips}`));
  button.title = replay.frames[at].status;
  button.addEventListener("click", () => show(at));
  moveList.appendChild(document.createElement("li")).append(button);
}

/** @param {Frame} frame */
function showBoard(frame) {
  const shown = frame.parts.map((index) => parts[index]);
  for (const part of shown) part.classList.toggle("arrived", !part.isConnected);
  board.replaceChildren(...shown);
}

/** @param {Frame} frame */
function showSides(frame) {
  sides.forEach((element, side) => {
    element.classList.toggle("next", frame.next === side);
    find(".score", HTMLElement, element).textContent = `${frame.scores[side]}`;
    const left = frame.hands[side] ?? [];
    const hand = find(".hand", HTMLElement, element);
    hand.title = `Pieces left: ${left.join(" ") || "none"}`;
    for (const piece of hand.children) {
      piece.classList.toggle("laid", !left.includes(piece.getAttribute("data-piece") ?? ""));
    }
  });
}

/** Scrolls the list alone: `scrollIntoView` would also scroll a phone's page off the board. */
function showCurrentMove() {
  moveList.querySelectorAll("button").forEach((button, index) => {
    button.setAttribute("aria-current", `${index + 1 === current}`);
    if (index + 1 !== Math.max(current, 1)) return;
    const room = moveList.clientHeight - button.offsetHeight;
    const fromTop = button.offsetTop - moveList.scrollTop;
    if (fromTop < 0 || fromTop > room) moveList.scrollTop = button.offsetTop - room / 2;
  });
}

/** @param {number} at */
function show(at) {
  current = Math.min(Math.max(at, 0), end);
  const frame = replay.frames[current];
  showBoard(frame);
  showSides(frame);
  find("#status", HTMLElement).textContent = frame.status;
  find("#fault", HTMLElement).textContent = frame.fault;
  find("#comments", HTMLElement).textContent = frame.comments.join("\n");
  slider.valueAsNumber = current;
  for (const x of ["x1", "x2"]) cursor.setAttribute(x, `${plotX(current)}`);
  for (const { button, target } of STEPS) {
    find(button, HTMLElement).setAttribute("aria-disabled", `${target() === current}`);
  }
  showCurrentMove();
}

/** @param {"legal" | "numbers"} option */
function connectOption(option) {
  const box = find(`#${option}`, HTMLInputElement);
  const apply = () => board.classList.toggle(`with-${option}`, box.checked);
  box.checked = replay[option];
  box.addEventListener("change", apply);
  apply();
}

function connectControls() {
  for (const { button, target } of STEPS) {
    find(button, HTMLElement).addEventListener("click", () => show(target()));
  }
  document.addEventListener("keydown", (event) => {
    const step = STEPS.find(({ key }) => key === event.key);
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    // A slider with the focus would otherwise take a second step of its own.
    event.preventDefault();
    show(step.target());
  });
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  plot.addEventListener("click", (event) => {
    const click = new DOMPoint(event.clientX, event.clientY);
    const { x } = click.matrixTransform(plot.getScreenCTM()?.inverse());
    show(Math.round(((x - PLOT.left) / (PLOT.right - PLOT.left)) * end));
  });
  connectOption("legal");
  connectOption("numbers");
}

const cursor = drawPlot();
slider.max = `${end}`;
document.body.classList.toggle("no-moves", end === 0);
replay.frames.forEach(({ played }, at) => played && listMove(played, at));
connectControls();
show(current);
