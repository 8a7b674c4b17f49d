// Building the page. Strings only ever become text nodes, so nothing typed can become markup.

export const byId = (id) => document.getElementById(id);
export const upperFirst = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;

const present = (children) => [children].flat(Infinity).filter(Boolean);

/** el("p.note", "text") or el("p.note", { title: "…" }, "text"). Falsy children are left out. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  if (children[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(children.shift())) {
      if (name.startsWith("on")) node[name] = value;
      else node.setAttribute(name, value);
    }
  }
  node.append(...present(children));
  return node;
}

const drawn = new Map();

/** Fill a region with draw(...inputs) if they changed, and say whether they had. */
export function paint(id, draw, ...inputs) {
  const signature = draw.name + JSON.stringify(inputs);
  if (drawn.get(id) === signature) return false;
  drawn.set(id, signature);
  const region = byId(id);
  const focused = region.contains(document.activeElement) && document.activeElement;
  region.replaceChildren(...present(draw(...inputs)));
  if (focused && !focused.isConnected) refocus(region, focused.textContent);
  return true;
}

/** On the same button, or else the first; but one Enter too many must do nothing weighty. */
function refocus(region, label) {
  const buttons = [region, byId("controls")].flatMap((box) => [...box.querySelectorAll("button")]);
  const next = buttons.find((button) => button.textContent === label) ?? buttons[0];
  (next && !next.matches(".weighty") ? next : byId("controls")).focus({ preventScroll: true });
}
