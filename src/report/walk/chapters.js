// A walkthrough's chapters: on the bar, over it, in the menu and on the keys.

/** @typedef {{ title: string, length: number, weight: number }} Chapter */

/** A `Walk` that is made of chapters, each with its share of the bar. */
class Contents {
  /** @param {Chapter[]} chapters */
  constructor(chapters) {
    [this.length, this.weight] = [0, 0];
    this.chapters = chapters.map((chapter, at) => {
      const placed = { ...chapter, number: at + 1, start: this.length, before: this.weight };
      this.length += chapter.length;
      this.weight += chapter.weight;
      return placed;
    });
  }

  /** @param {number} position */
  chapterAt(position) {
    return this.chapters.findLast(({ start }) => start <= position);
  }

  /** @param {number} position */
  advance(position) {
    return position + 1;
  }

  /** @param {number} share how far along the bar, from 0 to 1 */
  positionAt(share) {
    const weight = Math.max(share, 0) * this.weight;
    const chapter = this.chapters.findLast(({ before }) => before <= weight);
    return chapter.start + Math.floor(((weight - chapter.before) / chapter.weight) * chapter.length);
  }
}

const currentChapter = () => player.walk.chapterAt(player.position);
/** @param {number} number from 1 */
const openChapter = (number) => seek(player.walk.chapters[number - 1]?.start ?? player.position);

/** @param {Contents} walk @param {number} position */
function showChapter(walk, position) {
  const chapter = walk.chapterAt(position);
  byId("chapter").textContent = `${chapter.number} · ${chapter.title}`;
  // An open menu would lose its place if it were set at every step.
  if (byId("chapters").value !== String(chapter.number)) byId("chapters").value = chapter.number;
  walk.chapters.forEach(({ start, length, number }, at) => {
    const done = Math.min(Math.max((position + 1 - start) / length, 0), 1);
    byId("bar").children[at].style.setProperty("--done", `${100 * done}%`);
    byId("contents").children[at].firstChild.ariaCurrent = number === chapter.number ? "step" : null;
  });
  showPosition(position, chapter.title);
}

/** Adds chapters and speech to a page, and starts it. @param {Chapter[]} chapters @param {Partial<Page>} page */
function startWalkthrough(chapters, page) {
  fillMenu("chapters", chapters.map(({ title }, at) => [at + 1, `${at + 1} · ${title}`]));
  chapters.forEach(({ title, weight }, at) => {
    const style = `flex: ${weight}`;
    const button = Object.assign(make("button", "", `${at + 1} ${title}`), { onclick: () => openChapter(at + 1) });
    byId("bar").append(Object.assign(make("div", ""), { title, style }));
    byId("contents").append(Object.assign(make("li", "", button), { style }));
  });
  byId("chapters").onchange = () => openChapter(Number(byId("chapters").value));
  offerSpeech();
  const keys = {
    "[": () => openChapter(currentChapter().number - (currentChapter().start === player.position ? 1 : 0)),
    "]": () => openChapter(currentChapter().number + 1),
    ...Object.fromEntries(chapters.map((_, at) => [at + 1, () => openChapter(at + 1)])),
    ...page.keys,
  };
  const landmarks = () => player.walk.chapters.map(({ start }, at) => [byId("bar").children[at], start]);
  startPlayer({ ...page, keys, landmarks, speak, hush });
}
