// Moving between solutions and sizes of board, by hand or by address.

const nextSolution = () => pauseAt(player.walk.nextSolution(player.position) ?? player.position);
/** The position that the page opens at if no step is named. */
const firstPosition = () => player.walk.chapters.find(({ approach }) => approach === DATA.start.approach).start;

/** @param {number} n @param {number} chapter */
function load(n, chapter) {
  byId("n").value = n;
  player.walk = new Walk(n);
  openChapter(chapter);
}

/** Whatever is missing or makes no sense is as the page was written. @param {URLSearchParams} fields */
function openLink(fields) {
  const [n, step] = [wholeField(fields, "n"), wholeField(fields, "step")];
  const language = DATA.languages.find(({ id }) => id === fields.get("lang"))?.id ?? DATA.start.language;
  byId("language").value = language;
  loadCode(language);
  load(DATA.walks[n - 1] ? n : DATA.start.n, 1);
  pauseAt(step === null ? firstPosition() : step - 1);
}
