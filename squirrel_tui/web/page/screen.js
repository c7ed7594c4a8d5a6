// xterm.js, sized to the window.
import { FitAddon } from "./addon-fit.js";
import { Unicode11Addon } from "./addon-unicode11.js";
import { WebglAddon } from "./addon-webgl.js";
import { Terminal } from "./xterm.js";

const FINGER_ROW = 15; // pixels; a line of a list is three rows, and a finger needs 44
const LARGEST_TYPE = 22; // pixels
const SMALLEST_SCREEN = [44, 20]; // columns and rows
const LABEL = "The game. Arrows move, o describes the board, m is the menu, and ? is help.";

export function openTerminal(element, isTouched, type) {
  const terminal = new Terminal({
    fontFamily: "'DejaVu Sans Mono', Menlo, Consolas, monospace",
    scrollback: 0,
    theme: { background: "#151a13" },
    allowProposedApi: true,
  });
  const fitter = new FitAddon();
  const refit = () => fit(terminal, fitter, element, isTouched);
  terminal.loadAddon(fitter);
  terminal.loadAddon(new Unicode11Addon()); // which knows that the fox emoji is two columns wide
  terminal.unicode.activeVersion = "11";
  terminal.open(element);
  try {
    const webgl = new WebglAddon(); // the other renderer leaves hairlines in the art
    webgl.onContextLoss(() => {
      webgl.dispose();
      refit(); // the other renderer's characters are wider
    });
    terminal.loadAddon(webgl);
  } catch (error) {
    console.warn(error);
  }
  terminal.textarea.inputMode = "none"; // or a phone would raise its keyboard
  terminal.attachCustomKeyEventHandler((event) => !isTheBrowsersKey(event));
  terminal.onData(type);
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  terminal.textarea.setAttribute("aria-label", LABEL);
  new ResizeObserver(refit).observe(element);
  refit();
  return terminal;
}

export function isUpright() {
  return innerHeight > innerWidth;
}

// The margins, the buttons and the browser's own bar follow the game's theme.
export function setColours(terminal, colours) {
  for (const [name, colour] of Object.entries(colours)) {
    document.body.style.setProperty(`--${name}`, colour);
  }
  terminal.options.theme = { background: colours.floor };
  document.querySelector("meta[name=theme-color]").content = colours.floor;
}

function isTheBrowsersKey(event) {
  return event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key);
}

// In columns and rows.
function layoutFor(width, isTouched) {
  if (isUpright()) return [isTouched ? 56 : 60, 30];
  if (width >= 960) return [120, 30];
  return [80, isTouched ? 22 : 24];
}

// The largest type at which that layout fits. Rather than be hard to read, it shows less.
function fit(terminal, fitter, element, isTouched) {
  const layout = layoutFor(element.clientWidth, isTouched);
  const legible = innerWidth >= 390 ? 12 : 10.5;
  const guess = Math.min(
    element.clientWidth / layout[0] / 0.56,
    element.clientHeight / layout[1] / 1.15,
  );
  const largest = Math.max(Math.min(Math.floor(guess * 4) / 4, LARGEST_TYPE), legible);
  for (let size = largest; size > 4; size -= 0.25) {
    terminal.options.fontSize = size;
    terminal.options.lineHeight = 1;
    const row = element.querySelector(".xterm-screen").clientHeight / terminal.rows;
    if (isTouched && size >= legible && row < FINGER_ROW) {
      terminal.options.lineHeight = (FINGER_ROW + 0.1) / row;
    }
    const [columns, rows] = size > legible ? layout : SMALLEST_SCREEN;
    const room = fitter.proposeDimensions();
    if (room?.cols >= columns && room.rows >= rows) break;
  }
  fitter.fit();
}
