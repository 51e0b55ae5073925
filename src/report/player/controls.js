// Connects the controls that every page has, and opens the step that the address names.

/** @param {Page} page */
function startPlayer(page) {
  player.page = page;
  document.body.classList.toggle("framed", parent !== window);
  fillMenu("speed", SPEEDS.filter((speed) => speed <= (page.topSpeed ?? Infinity)).map((speed) => [speed, `${speed}×`]));
  byId("speed").value = 1;
  byId("speed").onchange = () => seek(player.position);

  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const switchTheme = () => {
    const { style } = document.documentElement;
    style.colorScheme = (style.colorScheme ? style.colorScheme === "dark" : prefersDark.matches) ? "light" : "dark";
    redraw();
  };
  const buttons = { play: togglePlay, back: KEYS.ArrowLeft, forward: KEYS.ArrowRight, ask: KEYS["?"], theme: switchTheme };
  for (const [id, action] of Object.entries(buttons)) byId(id).onclick = action;
  prefersDark.onchange = matchMedia("(forced-colors: active)").onchange = window.onresize = redraw;
  // By now a playing walk may have written its own step over the new address.
  window.onhashchange = (event) => followLink(event.newURL);
  listenToKeys({ ...KEYS, ...page.keys });
  listenToBar(byId("bar"));
  followLink(location.href);
}
