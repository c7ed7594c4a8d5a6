// The browser's history has an entry for each thing that is open, so that Back closes it.
const dialog = document.querySelector("dialog");

export function followHistory(goBack, goTo) {
  let link = location.hash.slice(1);
  let screens = 0; // open over the game
  let depth = history.state?.depth ?? 0; // of the entry that we are on
  let isRewinding = false;

  function bringInStep() {
    if (isRewinding) return;
    const address = link ? `#${link}` : location.pathname + location.search;
    const wanted = screens + (dialog.open ? 1 : 0);
    history.replaceState({ depth }, "", address);
    while (depth < wanted) {
      depth += 1;
      history.pushState({ depth }, "", address);
    }
    if (depth > wanted) {
      isRewinding = true;
      history.go(wanted - depth);
    }
  }

  function closeWhatIsOpen(entries) {
    const closed = dialog.open ? entries - 1 : entries;
    dialog.close();
    screens -= closed;
    goBack(closed);
  }

  // It was typed, followed, or gone back to. The game will say what came of it.
  function openAnotherLink() {
    link = location.hash.slice(1);
    screens = depth;
    dialog.close();
    goTo(link);
  }

  addEventListener("popstate", ({ state }) => {
    const before = depth;
    depth = state?.depth ?? 0;
    if (isRewinding) isRewinding = false;
    else if (state && depth < before) closeWhatIsOpen(before - depth);
    else if (!state || location.hash.slice(1) !== link) openAnotherLink();
    bringInStep();
  });
  new MutationObserver(bringInStep).observe(dialog, { attributeFilter: ["open"] });

  return {
    setLink(now) {
      link = now;
      bringInStep();
    },
    setDepth(now) {
      screens = now;
      bringInStep();
    },
  };
}
