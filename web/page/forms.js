// The Table's forms. What is typed stays on the page until the form's button sends it.
import { drafts, field, groupCard, make } from "./dom.js";

/** @param {string} form @param {Field} entry */
export const draftOf = (form, { id, value }) => (drafts.has(`${form}:${id}`) ? String(drafts.get(`${form}:${id}`)) : value);

/** @param {string} id @param {Field} entry @param {string} picked */
function list(id, { options }, picked) {
  const node = make("select", "",
    ...options.map((title, index) => new Option(title, String(index), false, String(index) === picked)));
  node.onchange = ({ target }) => drafts.set(id, /** @type {HTMLSelectElement} */ (target).value);
  return Object.assign(node, { id });
}

/** @param {string} form @param {Field} entry */
export function labelled(form, entry) {
  const id = `${form}:${entry.id}`;
  const input = entry.options.length > 0 ? list(id, entry, draftOf(form, entry)) : field(id, entry.title, entry.value);
  if (entry.isCount) Object.assign(input, { type: "number", min: 0, inputMode: "numeric" });
  return make("label", "", make("span", "muted", entry.title), input);
}

/** @param {string} name @param {Form} form @param {Controls} controls @param {boolean} [remembered] For the next time. */
export function formCard(name, { group, fields }, controls, remembered) {
  const card = groupCard(group, async (action) => {
    const value = fields.map((each) => draftOf(name, each).trim()).join("\n");
    if (!await controls.act({ ...action, value }) || remembered) return;
    for (const key of drafts.keys()) if (key.split(":")[0] === name) drafts.delete(key);
  });
  card.classList.add("card");
  card.children[card.children.length - 1].before(make("div", "fields", ...fields.map((each) => labelled(name, each))));
  return card;
}
