// xterm.js, sized to the window, with taps as clicks and swipes as the wheel.
import { FitAddon } from "./addon-fit.js";
import { WebglAddon } from "./addon-webgl.js";
import { Terminal } from "./xterm.js";

const SWIPE = 12; // pixels

export function openTerminal(element, type) {
  const fontFamily = "'DejaVu Sans Mono', Menlo, Consolas, monospace";
  const terminal = new Terminal({ fontFamily, scrollback: 0, theme: { background: "#151a13" } });
  const fitter = new FitAddon();
  terminal.loadAddon(fitter);
  terminal.open(element);
  try {
    const webgl = new WebglAddon(); // the other renderer leaves hairlines in the art
    webgl.onContextLoss(() => webgl.dispose());
    terminal.loadAddon(webgl);
  } catch (error) {
    console.warn(error);
  }
  terminal.textarea.inputMode = "none"; // or a phone would raise its keyboard
  terminal.attachCustomKeyEventHandler((it) => !(it.ctrlKey || it.metaKey || /^F\d/.test(it.key)));
  terminal.onData(type);
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  followTouches(terminal, element, type);
  fit(terminal, fitter, element);
  new ResizeObserver(() => fit(terminal, fitter, element)).observe(element);
  return terminal;
}

// The largest type at which the layout that suits this window still fits.
function fit(terminal, fitter, { clientWidth: width, clientHeight: height }) {
  const [columns, rows] = innerHeight > innerWidth ? [60, 30] : width < 960 ? [80, 24] : [120, 30];
  let size = Math.min(22, width / columns / 0.56, height / rows / 1.15);
  for (; size > 4; size -= 0.25) {
    terminal.options.fontSize = size;
    const room = fitter.proposeDimensions();
    if (room?.cols >= columns && room.rows >= rows) break;
  }
  fitter.fit();
}

function followTouches(terminal, element, type) {
  let last, hasMoved;
  const mouse = (button, edge) => {
    const box = element.querySelector(".xterm-screen").getBoundingClientRect();
    const x = Math.max(1, Math.ceil(((last.clientX - box.x) * terminal.cols) / box.width));
    const y = Math.max(1, Math.ceil(((last.clientY - box.y) * terminal.rows) / box.height));
    type(`\x1b[<${button};${x};${y}${edge}`);
  };
  const on = (name, handle) => {
    const instead = (event) => {
      event.preventDefault();
      event.stopPropagation();
      handle(event.changedTouches[0]);
    };
    element.addEventListener(name, instead, { capture: true, passive: false });
  };
  on("touchstart", (touch) => ([last, hasMoved] = [touch, false]));
  on("touchmove", (touch) => {
    const [right, down] = [touch.clientX - last.clientX, touch.clientY - last.clientY];
    if (Math.hypot(right, down) < SWIPE * (hasMoved ? 2 : 1)) return;
    [last, hasMoved] = [touch, true];
    const wheel = Math.abs(down) > Math.abs(right) ? 64 + (down < 0) : 66 + (right < 0);
    for (const edge of "MM") mouse(wheel, edge); // twice, since there is no momentum
  });
  on("touchend", () => {
    for (const edge of hasMoved ? "" : "Mm") mouse(0, edge);
  });
}
