// What each tab shows.

import {
  button, choiceButton, choiceGrid, drafts, drawing, field, groupCard, image, make, picture, word,
} from "./dom.js";
import { closeCalls, rulings } from "./matters.js";

/** @param {Tab} tab @returns {Child[]} */
export function startScreen(tab) {
  const art = drawing("", "frame", tab);
  art.setAttribute("viewBox", "0 0 240 160");
  return [make("section", "stack start",
    art,
    make("h1", "", word(`phone.start.${tab}`)),
    make("p", "", word(`phone.how.${tab}`)),
    make("ul", "", ...["corners", "glare", "hands"].map((tip) =>
      make("li", "row", drawing("icon good", "check"), word(`phone.tip.${tip}`)))))];
}

/** @param {Room} room */
function tallyCard(room) {
  const total = Object.assign(make("span", "", String(room.total)), { id: "total" });
  /** @param {string} points */
  const toneOf = (points) => (points.startsWith("+") ? "good" : points.startsWith("-") ? "bad" : "");
  return make("section", "card",
    make("div", "row", total, make("div", "grow",
      make("h2", "", word("phone.total")), make("p", room.sure ? "good" : "warning", room.standing))),
    make("ul", "tally", ...room.tally.map((line) =>
      make("li", "row", make("span", "grow", line.text), make("b", toneOf(line.points), line.points)))),
    ...room.notes.map((note) => make("p", "muted", note)));
}

/** @param {Picture[]} signs @param {Controls} controls */
function legend(signs, controls) {
  const open = drafts.has("legend");
  const node = make("details", "", make("summary", "", word("phone.legend")), open && make("ul", "legend",
    ...signs.map((sign) => make("li", "row", image({ ...sign, title: "" }), sign.title))));
  node.open = open;
  node.ontoggle = ({ target }) => {
    if (/** @type {HTMLDetailsElement} */ (target).open === open) return;
    if (!drafts.delete("legend")) drafts.set("legend", "open");
    controls.redraw();
  };
  return node;
}

/** @param {string} id @param {Child[]} children */
const stack = (id, children) => children.some(Boolean) && Object.assign(make("div", "stack", ...children), { id });

/** @param {Room} room @param {Controls} controls @returns {Child[]} */
export function roomScreen(room, controls) {
  return [
    ...room.sheets.map((sheet) => picture(sheet)),
    tallyCard(room),
    stack("questions", [
      room.lacksAsteroid &&
        button("", () => controls.photograph("asteroid"), drawing("icon", "camera"), word("phone.add_asteroid")),
      ...room.questions.map((group) => groupCard(group, controls.act)),
    ]),
    closeCalls(room.disputes, controls),
    stack("books", [room.books && groupCard(room.books, controls.act)]),
    Object.assign(make("section", "card",
      ...room.cards.flatMap((group) =>
        [group.title && make("h3", "", group.title), choiceGrid(group.choices, room.cardsFixed ? null : controls.act)]),
      room.cardsFixed && make("p", "muted", word("phone.cards_fixed"))), { id: "cards" }),
    rulings(room.disputes, controls),
    stack("more", [
      button("", () => controls.photograph("same"), drawing("icon", "camera"), word("phone.add_photo")),
      legend(room.legend, controls),
    ]),
  ];
}

/** @param {number} leftMs */
function timeText(leftMs) {
  const seconds = Math.max(0, Math.ceil(leftMs / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Play} play @param {number} ageMs Of the view. @param {Controls} controls @returns {Child[]} */
export function playScreen({ clock, chance, rooms, cards, panel, footer }, ageMs, controls) {
  /** @param {Group[]} groups */
  const cardsOf = (groups) => groups.map((group) => groupCard(group, controls.act));
  // Black on white, which both glasses let through alike.
  const stage = clock && make("section", "card clock", make("h2", "", clock.caption),
    clock.leftMs !== null &&
      Object.assign(make("p", "", timeText(clock.leftMs - (clock.paused ? 0 : ageMs))), { id: "time" }),
    chance && make("h2", "", `${chance.title}: ${chance.lines[0]}`));
  return [
    stage || make("div", "pair", ...cardsOf(rooms)),
    stack("footer", footer.map((choice) => choiceButton(choice, controls.act))),
    stack("panel", cardsOf([...panel, ...cards])),
  ];
}

/** @param {Group} setting @param {Controls} controls */
function settingList({ title, lines, choices }, controls) {
  const list = make("select", "", ...lines.map((line) => new Option(line, "")),
    ...choices.map((each, index) => new Option(each.title, String(index), false, each.kind === "on")));
  list.onchange = ({ target }) => {
    const { value } = /** @type {HTMLSelectElement} */ (target);
    if (value) controls.act(choices[Number(value)].action);
  };
  return make("label", "", make("span", "muted", title), list);
}

/** @param {Board} board @param {Controls} controls @returns {Child[]} */
export function boardScreen(board, controls) {
  return [
    picture(board.picture),
    closeCalls(board.disputes, controls),
    stack("findings", board.findings.map((group) => groupCard(group, null))),
    rulings(board.disputes, controls),
    ...board.settings.map((setting) => settingList(setting, controls)),
    stack("footer", board.footer.map((choice) => choiceButton(choice, controls.act))),
  ];
}

/** @param {Field} entry */
const draftOf = ({ id, value }) => (drafts.has(`box:${id}`) ? String(drafts.get(`box:${id}`)) : value);

/** @param {Field} entry */
const labelled = ({ id, title, value }) => make("label", "", make("span", "muted", title), field(`box:${id}`, title, value));

/** @param {Picture} sheet @param {Action} action @param {Field | null} naming @param {Controls} controls */
function tappable(sheet, action, naming, controls) {
  const target = Object.assign(image(sheet), { id: "tap" });
  target.onclick = ({ offsetX, offsetY, currentTarget }) => {
    const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (currentTarget);
    const value = `${offsetX / clientWidth},${offsetY / clientHeight}`;
    controls.act({ ...action, value, note: naming ? draftOf(naming).trim() : "" });
  };
  return make("div", "picture", target);
}

/** @param {Group} form @param {Field[]} fields @param {Controls} controls */
function formCard(form, fields, controls) {
  const card = groupCard(form, async (action) => {
    if (!await controls.act({ ...action, value: fields.map(draftOf).join("\n") })) return;
    for (const { id } of fields) drafts.delete(`box:${id}`);
  });
  card.children[card.children.length - 1].before(...fields.map(labelled));
  return card;
}

/** @param {Box} box @param {Controls} controls @returns {Child[]} */
export function boxScreen({ picture: sheet, ask, tap, naming, form, fields, panel, checklist }, controls) {
  return [
    stack("ask", [groupCard(ask, controls.act), naming && labelled(naming)]),
    sheet ? (tap ? tappable(sheet, tap, naming, controls) : picture(sheet)) : make("p", "muted", word("phone.how.blank")),
    stack("findings", panel.map((group) =>
      (group.choices.length > 0 ? settingList(group, controls) : groupCard(group, null)))),
    stack("measures", [form && formCard(form, fields, controls)]),
    stack("checklist", [groupCard(checklist, controls.act)]),
  ];
}
