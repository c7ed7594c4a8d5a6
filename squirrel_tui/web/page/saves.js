// The saved games, in IndexedDB. Only the tab that opened them last may write them.
const tab = Math.random();
let connection = null;
let isClaimed = false;
let hasAskedToPersist = false;

function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("squirrel-tui");
    request.onupgradeneeded = () => request.result.createObjectStore("saves");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function attempt(work) {
  connection ??= connect();
  const database = await connection;
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("saves", "readwrite");
    const request = work(transaction.objectStore("saves"));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

// A browser may close the connection at any time, so a failure gets one more try on a new one.
async function inTransaction(work) {
  try {
    return await attempt(work);
  } catch {
    connection = null;
    return attempt(work);
  }
}

export async function claim() {
  const files = await inTransaction((saves) => {
    saves.put(tab, "owner");
    return saves.get("files");
  });
  isClaimed = true;
  return files ?? new Map();
}

// Resolves to false, with nothing written, if another tab has claimed them since.
export async function keep(files) {
  if (!isClaimed) throw new Error("Saves that were never read must not be replaced.");
  askToPersist();
  let isOurs = false;
  await inTransaction((saves) => {
    const request = saves.get("owner");
    request.onsuccess = () => {
      isOurs = (request.result ?? tab) === tab; // there is none if the browser cleared its storage
      if (isOurs) saves.put(files, "files");
    };
    return request;
  });
  return isOurs;
}

// Only once the player has done something, since some browsers put the question to the player.
function askToPersist() {
  if (hasAskedToPersist || navigator.userActivation?.hasBeenActive === false) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(console.warn);
}

// A bookmark is what this tab last showed at a link. Without one, the link still opens its board.
export function keepBookmark(link, bookmark) {
  try {
    sessionStorage.setItem(`${location.pathname}#${link}`, bookmark);
  } catch (error) {
    console.warn(error);
  }
}

export function bookmarkOf(link) {
  try {
    return sessionStorage.getItem(`${location.pathname}#${link}`) ?? "";
  } catch {
    return "";
  }
}

// So that a reload comes back to the editor, though another link does not.
export function keepEditing(isEditing) {
  keepBookmark("editor", isEditing ? location.href : "");
}

export function wasEditing() {
  return bookmarkOf("editor") === location.href;
}
