// What is wrong with a page's layout, as a list. `whole`: the window is one that must not scroll.
async (whole) => {
  await document.fonts.ready;
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const faults = [];
  const name = (node) => node.id || node.textContent.slice(0, 40) || node.className;
  const within = (inner, outer) =>
    inner.left >= outer.left - 1 && inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (whole && root.scrollHeight > innerHeight) faults.push("the page scrolls");

  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const needed = "button, #line, #caption p, #emblem, .telling, .roll, .hero, .figure, .clocks li";
  for (const node of document.querySelectorAll(`${needed}, #notes li:first-of-type`)) {
    const box = node.getBoundingClientRect();
    if (!box.width || node.matches("#notes .items li")) continue;
    if (whole && !within(box, screen)) faults.push(`off the screen: ${name(node)}`);
    for (let outer = node.parentElement; outer !== document.body; outer = outer.parentElement) {
      const { overflowY } = getComputedStyle(outer);
      const clips = overflowY === "hidden" || (whole && overflowY === "auto");
      if (clips && !within(box, outer.getBoundingClientRect())) faults.push(`cut: ${name(node)}`);
    }
  }

  for (const title of document.querySelectorAll("h2, h3"))
    if (title.scrollWidth > title.clientWidth + 1) faults.push(`cut short: ${name(title)}`);

  const range = document.createRange();
  for (const part of document.querySelectorAll("header, .table, #notes, #chat")) {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/\p{L}{6,}/gu)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        const lines = new Set([...range.getClientRects()].filter((r) => r.width).map((r) => r.top));
        if (lines.size > 1) faults.push(`broken: ${word}`);
      }
    }
  }
  return faults;
}
