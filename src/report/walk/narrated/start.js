// Fills in what never changes, and shows the first frame.

/** @param {string[]} said words and code in turn */
const sentenceOf = (said) => said.map((text, at) => (at % 2 ? make("code", "", text) : text));

/** @type {Partial<Page>} */
const NARRATED = {
  show(position) {
    const { said, line } = DATA.frames[position];
    byId("narration").replaceChildren(...sentenceOf(said));
    showChapter(player.walk, position);
    showStage(position);
    markLine(byId("code").firstChild, line);
    return { duration: said.join("").length * MS_PER_CHARACTER, topSpeed: Infinity };
  },
  topSpeed: DATA.topSpeed,
  link: () => ({ step: player.position + 1 }),
  isUntouched: () => player.position === 0,
  follow: (fields) => pauseAt((wholeField(fields, "step") ?? 1) - 1),
};

// Unseen, they keep room for the longest.
byId("words").append(...DATA.frames.map(({ said }) => make("p", "sentence unseen", ...sentenceOf(said))));
byId("code").append(Object.assign(makeCode(DATA.code), { tabIndex: 0 }));
fillStage();
player.walk = new Contents(DATA.chapters);
startWalkthrough(DATA.chapters, NARRATED);
