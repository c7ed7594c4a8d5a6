// The buttons under the board. What each one does is for the game to say.
import { shareNow } from "./outside.js";

const DOUBLE_TAP_TIME = 400; // milliseconds
const DOUBLE_TAP_REACH = 40; // pixels
let lastTap = { time: Number.NEGATIVE_INFINITY };

// Whether a tap is the second of a double tap. It also notes where each button stands just now.
export function countTap({ clientX, clientY }, time) {
  const distance = Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY);
  const isSecond = time - lastTap.time < DOUBLE_TAP_TIME && distance < DOUBLE_TAP_REACH;
  const buttons = [...document.querySelectorAll("nav button, dialog button")];
  const boxes = new Map(buttons.map((it) => [it, it.getBoundingClientRect()]));
  lastTap = { time, clientX, clientY, boxes };
  return isSecond;
}

// A quick tap on a button that was not there at the tap before is not meant for it.
function isStray(event, button) {
  if (!(event.timeStamp - lastTap.time < DOUBLE_TAP_TIME)) return false;
  const box = lastTap.boxes.get(button);
  if (!box) return true;
  const isWithin = (it, from, to) => from - 1 <= it && it <= to + 1;
  return !(
    isWithin(event.clientX, box.left, box.right) && isWithin(event.clientY, box.top, box.bottom)
  );
}

export function showButtons(buttons, ask) {
  const rows = { main: [], other: [] };
  const shown = [...document.querySelectorAll("nav button")];
  for (const { name, label, is_enabled, is_main, is_advised, shares } of buttons) {
    const row = rows[is_main ? "main" : "other"];
    if (!name) {
      row.push(document.createElement("span"));
      continue;
    }
    // One that stays is kept, so that a tap which has begun on it still ends on it.
    const button = shown.find((it) => it.name === name) ?? document.createElement("button");
    button.name = name;
    button.textContent = label;
    button.disabled = !is_enabled;
    button.classList.toggle("advised", is_advised);
    button.onclick = (event) => {
      if (isStray(event, button)) return;
      const isSecond = countTap(event, event.timeStamp);
      if (shares) shareNow(shares);
      else ask("press", name, isSecond);
    };
    row.push(button);
  }
  document.querySelector("#main-buttons").replaceChildren(...rows.main);
  document.querySelector("#other-buttons").replaceChildren(...rows.other);
}

for (const button of document.querySelectorAll("dialog button")) {
  const ignoreStray = (event) => {
    if (!isStray(event, button)) return countTap(event, event.timeStamp);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  button.addEventListener("click", ignoreStray, { capture: true });
}
