// Taps, swipes and the buttons. What each one means is for the game to say.
import { shareNow } from "./outside.js";

const SWIPE = 16; // pixels
const DOUBLE_TAP_TIME = 400; // milliseconds
const DOUBLE_TAP_REACH = 40; // pixels
const WHEEL = { down: 64, up: 65, right: 66, left: 67 }; // a terminal's codes, by the finger's way
let lastTap = { time: Number.NEGATIVE_INFINITY };

// "first", "second", or "stray": a second tap that landed on something which has just appeared.
function countTap(point, time, target) {
  const before = lastTap;
  const distance = Math.hypot(point.clientX - before.x, point.clientY - before.y);
  const isSecond = time - before.time < DOUBLE_TAP_TIME && distance < DOUBLE_TAP_REACH;
  if (isSecond && target !== before.target) return "stray";
  lastTap = { time, target, x: point.clientX, y: point.clientY };
  return isSecond ? "second" : "first";
}

export function showButtons(buttons, ask) {
  const rows = { main: [], other: [] };
  const advised = buttons.some((it) => it.is_main) ? buttons[0].label : "";
  for (const { label, key, is_enabled, is_main, shares } of buttons) {
    const row = rows[is_main ? "main" : "other"];
    const shown = [...document.querySelectorAll("nav button")];
    // One that stays is kept, so that a tap which has begun on it still ends on it.
    const button = shown.find((it) => it.textContent === label) ?? document.createElement("button");
    button.textContent = label;
    button.disabled = !is_enabled;
    button.classList.toggle("advised", label === advised);
    button.onclick = (event) => {
      const tap = countTap(event, event.timeStamp, label);
      if (shares && tap === "first") shareNow(shares);
      if (!shares && tap !== "stray") ask("press", key, tap === "second");
    };
    row.push(button);
  }
  document.querySelector("#main-buttons").replaceChildren(...rows.main);
  document.querySelector("#other-buttons").replaceChildren(...rows.other);
}

function directionOf(from, to) {
  const right = to.clientX - from.clientX;
  const down = to.clientY - from.clientY;
  if (Math.hypot(right, down) < SWIPE) return "";
  if (Math.abs(down) > Math.abs(right)) return down > 0 ? "down" : "up";
  return right > 0 ? "right" : "left";
}

export function followTouches(element, terminal, ask) {
  let first = null; // where the finger came down; null while the browser has the gesture
  let last = null; // where it last turned the wheel

  function characterAt({ clientX, clientY }) {
    const box = element.querySelector(".xterm-screen").getBoundingClientRect();
    const x = Math.floor(((clientX - box.x) * terminal.cols) / box.width);
    const y = Math.floor(((clientY - box.y) * terminal.rows) / box.height);
    return [
      Math.min(Math.max(x, 0), terminal.cols - 1),
      Math.min(Math.max(y, 0), terminal.rows - 1),
    ];
  }

  const isZoomed = () => visualViewport.scale > 1.05;
  const handlers = {
    touchstart(event, { clientX, clientY }) {
      first = event.touches.length === 1 ? { clientX, clientY } : null; // two fingers zoom
      last = first;
    },
    touchmove(_, { clientX, clientY }) {
      const direction = first && directionOf(last, { clientX, clientY });
      if (!direction) return;
      if (isZoomed()) {
        first = null; // the finger is moving the magnified page
        return;
      }
      last = { clientX, clientY };
      const [x, y] = characterAt(first);
      ask("feed", `\x1b[<${WHEEL[direction]};${x + 1};${y + 1}M`);
    },
    touchend(event, finger) {
      if (!first) return;
      if (event.cancelable) event.preventDefault(); // or a mouse's click would follow
      const direction = directionOf(first, finger);
      if (direction) {
        ask("swipe", ...characterAt(first), direction);
      } else if (last === first) {
        const tap = countTap(first, event.timeStamp, element);
        if (tap !== "stray") ask("tap", ...characterAt(first), tap === "second");
      }
    },
  };
  for (const [name, handle] of Object.entries(handlers)) {
    const instead = (event) => {
      event.stopPropagation(); // xterm.js has gestures of its own
      handle(event, event.changedTouches[0]);
    };
    element.addEventListener(name, instead, { capture: true, passive: name !== "touchend" });
  }

  const dialog = document.querySelector("dialog");
  const ignoreStray = (event) => {
    if (countTap(event, event.timeStamp, dialog) !== "stray") return;
    event.preventDefault();
    event.stopPropagation();
  };
  dialog.addEventListener("click", ignoreStray, { capture: true });
  visualViewport.onresize = () => document.body.classList.toggle("zoomed", isZoomed());
}
