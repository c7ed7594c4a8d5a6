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

  addEventListener("popstate", ({ state }) => {
    const before = depth;
    depth = state?.depth ?? 0;
    if (isRewinding) {
      isRewinding = false;
    } else if (state && depth < before) {
      const closed = before - depth - (dialog.open ? 1 : 0);
      dialog.close();
      screens -= closed;
      goBack(closed);
    } else if (!state || location.hash.slice(1) !== link) {
      // Another link: typed, followed, or gone back to. The game will say what came of it.
      link = location.hash.slice(1);
      screens = depth;
      dialog.close();
      goTo(link);
    }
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
