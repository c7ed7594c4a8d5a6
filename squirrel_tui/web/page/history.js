// The rule: the history has an entry for each link that was opened, and above the one on screen,
// an entry for each thing that is open over it.
//
// An entry knows its `place` in the history, and its `base`: the place of its link's own entry.
const dialog = document.querySelector("dialog");

export function followHistory(goBack, goTo, stopGoing) {
  let entry = history.state?.base === undefined ? { place: 0, base: 0 } : history.state;
  let base = entry.base; // of the board on screen
  let board = { link: location.hash.slice(1), id: "" };
  let screens = 0; // open over the board
  let questions = 0;
  let question = null; // a link that the game has yet to open or refuse
  let destination = null; // the place to which we ourselves are going
  let isEntryOwed = false; // to the board on screen, once we are back at `base`

  function travelTo(place) {
    destination = place;
    history.go(place - entry.place);
  }

  function push(itsBase) {
    entry = { place: entry.place + 1, base: itsBase };
    history.pushState(entry, "");
  }

  // Makes the history follow the rule. Travelling takes time, so this is called again on arrival.
  function keepTheRule() {
    if (question || destination !== null) return;
    if (isEntryOwed && entry.place === base) {
      isEntryOwed = false;
      base += 1;
      push(base);
    }
    const wanted = base + screens + (dialog.open ? 1 : 0);
    if (isEntryOwed || entry.base !== base) return travelTo(base);
    if (entry.place > wanted) return travelTo(wanted);
    const address = board.link ? `#${board.link}` : location.pathname + location.search;
    history.replaceState({ ...entry, id: board.id }, "", address);
    while (entry.place < wanted) push(base);
  }

  function closeWhatIsOpen(entries) {
    const closed = dialog.open ? entries - 1 : entries;
    dialog.close();
    screens -= closed;
    goBack(closed);
  }

  function ask(link, id, isNew) {
    questions += 1;
    question = { number: questions, isNew };
    goTo(questions, link, id);
  }

  function arrive(from, isNew) {
    if (entry.base === base) {
      if (question) stopGoing();
      question = null;
      if (from.base === base && entry.place < from.place) closeWhatIsOpen(from.place - entry.place);
    } else if (entry.place === entry.base) {
      ask(location.hash.slice(1), entry.id ?? "", isNew);
    } else {
      question = { number: 0 };
      history.go(entry.base - entry.place); // what was open there has been closed since
    }
  }

  addEventListener("popstate", ({ state }) => {
    const from = entry;
    const isNew = state?.base === undefined;
    if (isNew && location.hash.slice(1) === board.link) return keepTheRule(); // it replaced itself
    entry = isNew ? { place: from.place + 1, base: from.place + 1 } : state;
    if (isNew) history.replaceState(entry, "");
    const isOurOwnMove = entry.place === destination && !isNew;
    destination = null;
    if (!isOurOwnMove) arrive(from, isNew);
    keepTheRule();
  });
  new MutationObserver(keepTheRule).observe(dialog, { attributeFilter: ["open"] });

  return {
    setBoard(link, id) {
      board = { link, id };
      keepTheRule();
    },
    setDepth(now) {
      screens = now;
      keepTheRule();
    },
    // After a refusal, the rule takes us back to the board on screen.
    answer(number, isOpened) {
      if (number !== question?.number) return;
      if (isOpened) {
        dialog.close();
        // A new link lies above whatever was open. Those entries must go, and its own with them.
        isEntryOwed = question.isNew && entry.place > base + 1;
        if (!isEntryOwed) base = entry.base;
      }
      question = null;
      keepTheRule();
    },
  };
}
