// Sharing, downloads and the file picker. A browser allows these only in the player's own gesture.
const NOTICE_TIME = 3000; // milliseconds
const dialog = document.querySelector("dialog");
const doButton = dialog.querySelector("#do");
const line = dialog.querySelector("textarea");
const picker = document.querySelector("input[type=file]");
const notice = document.querySelector("#notice");
const isTouched = () => document.body.classList.contains("touched");
let noticeEnd;
let isSharing = false; // so that a double tap opens one sheet

function say(text) {
  notice.textContent = text;
  notice.hidden = false;
  clearTimeout(noticeEnd);
  noticeEnd = setTimeout(() => notice.toggleAttribute("hidden", true), NOTICE_TIME);
}

function openDialog(text, { label = "", act = null, selectable = "", isEditable = false }) {
  dialog.querySelector("p").textContent = text;
  doButton.textContent = label;
  doButton.hidden = !act;
  doButton.onclick = act;
  line.value = selectable;
  line.hidden = !selectable && !isEditable;
  line.readOnly = !isEditable;
  line.rows = isEditable ? 2 : 5;
  line.setAttribute("aria-label", isEditable ? text : "The line to share");
  dialog.showModal();
}

// The game's answer to a tap comes too late for a phone, so there it takes a tap of its own.
function inAGesture(text, label, act) {
  if (!isTouched() && navigator.userActivation?.isActive) act();
  else openDialog(text, { label, act });
}

export async function shareNow(text) {
  if (isSharing) return;
  isSharing = true;
  try {
    await shareInAnyWay(text);
  } finally {
    isSharing = false;
  }
}

async function shareInAnyWay(text) {
  if (isTouched() && navigator.share) {
    try {
      await navigator.share({ text });
      return;
    } catch (error) {
      if (error.name === "AbortError") return; // the player closed the sheet
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    say("Copied. Paste it to a friend.");
  } catch {
    openDialog("Copy this line to share it.", { selectable: text });
    line.select();
  }
}

export function share(text) {
  inAGesture(text, "Share", () => shareNow(text));
}

export function download(name, content) {
  inAGesture(name, "Download", () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    say(`Downloading ${name}`);
  });
}

line.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || line.readOnly) return;
  event.preventDefault();
  doButton.onclick();
  dialog.close();
});

export function askForText(question, text, use) {
  const act = () => use(line.value);
  openDialog(question, { label: "Done", act, selectable: text, isEditable: true });
}

export function pick(purpose, use) {
  picker.value = ""; // or the same file could not be chosen twice
  picker.onchange = () => use(picker.files[0]);
  inAGesture(purpose, "Choose a file", () => picker.click());
}
