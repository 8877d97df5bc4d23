// What each tab shows.

import {
  button, choiceButton, choiceGrid, drafts, drawing, field, groupCard, image, make, picture, word,
} from "./dom.js";
import { closeCalls, rulings } from "./matters.js";

const A4_LONGER_SIDE_MM = "297";

export const longerSideMm = () => (drafts.get("longer-side") || A4_LONGER_SIDE_MM).trim();

function sizeField() {
  const input = field("longer-side", word("phone.longer_side"), A4_LONGER_SIDE_MM);
  input.inputMode = "numeric";
  return make("label", "", make("span", "muted", word("phone.longer_side")), input);
}

/** @param {Tab} tab @returns {Child[]} */
export function startScreen(tab) {
  const art = drawing("", "frame", tab);
  art.setAttribute("viewBox", "0 0 240 160");
  return [make("section", "stack start",
    art,
    make("h1", "", word(`phone.start.${tab}`)),
    make("p", "", word(`phone.how.${tab}`)),
    make("ul", "", ...["corners", "glare", "hands"].map((tip) =>
      make("li", "row", drawing("icon good", "check"), word(`phone.tip.${tip}`)))),
    tab === "blank" && sizeField())];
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

/** @param {Picture} sheet @param {Action} action @param {Controls} controls */
function footprintsCard(sheet, action, controls) {
  const target = Object.assign(image(sheet), { id: "footprints" });
  target.onclick = ({ offsetX, offsetY, currentTarget }) => {
    const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (currentTarget);
    controls.act({ ...action, value: `${offsetX / clientWidth},${offsetY / clientHeight}` });
  };
  return make("section", "card doubt", make("h3", "", sheet.title), make("div", "picture", target));
}

/** @param {Blank} blank @param {Controls} controls @returns {Child[]} */
export function blankScreen(blank, controls) {
  const { footprints, keep } = blank;
  const close = button("", () => controls.act(blank.close), word("phone.blank.done"));
  if (blank.stage === "corners") {
    const propose = () => controls.act({ ...blank.propose, value: longerSideMm() });
    return [picture(blank.picture), blank.known && make("p", "banner", blank.known), sizeField(),
      button("primary", propose, word("phone.blank.propose")), close];
  }
  const nameId = `room-name:${blank.number}`;
  const name = Object.assign(field(nameId, word("phone.blank.name"), ""),
    { maxLength: 60, placeholder: blank.picture.title });
  return [
    make("p", keep ? "muted" : "good", blank.whereabouts),
    stack("ends", [footprints && footprintsCard(footprints.picture, footprints.action, controls)]),
    picture(blank.picture),
    stack("findings", blank.findings.map((group) => groupCard(group, null))),
    make("p", "muted", word("phone.blank.mend")),
    keep && make("section", "card doubt",
      make("label", "", make("b", "", word("phone.blank.name")), name),
      Object.assign(button("primary", () => controls.act({ ...keep, name: (drafts.get(nameId) || "").trim() }),
        word("phone.blank.keep")), { id: "keep" })),
    close,
    sizeField(),
  ];
}
