// Taps, swipes and drags, anywhere but on a button. What each one means is for the game to say.
import { countTap } from "./buttons.js";

const SWIPE = 16; // pixels

function directionOf(from, to) {
  const right = to.clientX - from.clientX;
  const down = to.clientY - from.clientY;
  if (Math.hypot(right, down) < SWIPE) return "";
  if (Math.abs(down) > Math.abs(right)) return down > 0 ? "down" : "up";
  return right > 0 ? "right" : "left";
}

function middleOf(touches) {
  const mean = (name) => [...touches].reduce((sum, it) => sum + it[name], 0) / touches.length;
  return { clientX: mean("clientX"), clientY: mean("clientY") };
}

export function followTouches(element, terminal, ask) {
  let first = null; // where the finger came down; null once a second has joined it
  let last = null; // where the latest drag was reported

  function characterAt({ clientX, clientY }) {
    const box = element.querySelector(".xterm-screen").getBoundingClientRect();
    const x = Math.floor(((clientX - box.x) * terminal.cols) / box.width);
    const y = Math.floor(((clientY - box.y) * terminal.rows) / box.height);
    return [
      Math.min(Math.max(x, 0), terminal.cols - 1),
      Math.min(Math.max(y, 0), terminal.rows - 1),
    ];
  }

  const handlers = {
    touchstart({ touches }) {
      last = middleOf(touches);
      first = touches.length === 1 ? last : null;
    },
    touchmove({ touches }) {
      const here = middleOf(touches);
      const direction = directionOf(last, here);
      if (!direction) return;
      const isFirst = last === first;
      last = here;
      const isZoomed = visualViewport.scale > 1.05; // then two fingers move the magnified page
      if (first) ask("drag", ...characterAt(first), direction, ...characterAt(here), isFirst);
      else if (touches.length === 2 && !isZoomed) ask("look_around", direction);
    },
    touchend(event) {
      if (!first) return;
      if (event.cancelable) event.preventDefault(); // or a mouse's click would follow
      const direction = directionOf(first, event.changedTouches[0]);
      const isATap = last === first && element.contains(event.target);
      if (direction) ask("swipe", direction);
      else if (isATap) ask("tap", ...characterAt(first), countTap(first, event.timeStamp));
    },
  };
  for (const [name, handle] of Object.entries(handlers)) {
    const instead = (event) => {
      if (event.target.closest("button, dialog, #cover")) return;
      event.stopPropagation(); // xterm.js has gestures of its own
      handle(event);
    };
    document.addEventListener(name, instead, { capture: true, passive: name !== "touchend" });
  }
}
