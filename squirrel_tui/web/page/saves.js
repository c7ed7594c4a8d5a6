// The saved games, in IndexedDB. Only the tab that opened them last may write them.
const tab = Math.random();
let database;
let isClaimed = false;

function inTransaction(work) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("saves", "readwrite");
    const request = work(transaction.objectStore("saves"));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export async function claim() {
  database = await new Promise((resolve, reject) => {
    const request = indexedDB.open("squirrel-tui");
    request.onupgradeneeded = () => request.result.createObjectStore("saves");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const files = await inTransaction((saves) => {
    saves.put(tab, "owner");
    return saves.get("files");
  });
  isClaimed = true;
  return files;
}

// Resolves to false, with nothing written, if another tab has claimed them since.
export async function keep(files) {
  if (!isClaimed) throw new Error("Saves that were never read must not be replaced.");
  const owner = await inTransaction((saves) => {
    const request = saves.get("owner");
    request.onsuccess = () => request.result === tab && saves.put(files, "files");
    return request;
  });
  return owner === tab;
}
