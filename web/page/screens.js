// What each tab shows.

import { button, drafts, drawing, field, iconButton, image, make, optionGrid, picture, word } from "./dom.js";
import { closeCalls, rulings } from "./matters.js";

const A4_LONGER_SIDE_MM = "297";

export const longerSideMm = () => drafts.get("longer-side") || A4_LONGER_SIDE_MM;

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
    ...signs.map((sign) => make("li", "row", Object.assign(image(sign), { alt: "" }), sign.title))));
  node.open = open;
  node.ontoggle = () => {
    if (node.open === open) return;
    if (!drafts.delete("legend")) drafts.set("legend", "open");
    controls.redraw();
  };
  return node;
}

/** @param {Room} room @param {Controls} controls @returns {Child[]} */
export function roomScreen(room, controls) {
  /** @param {Action | null} action */
  const doing = (action) => action && (() => controls.act(action));
  return [
    make("div", "row heading", make("h2", "grow", room.name),
      (room.undo || room.redo) && iconButton("undo", word("phone.undo"), doing(room.undo)),
      room.redo && iconButton("redo", word("phone.redo"), doing(room.redo))),
    ...room.sheets.map((sheet) => picture(sheet)),
    tallyCard(room),
    room.lacksAsteroid &&
      button("", () => controls.photograph("asteroid"), drawing("icon", "camera"), word("phone.add_asteroid")),
    ...room.fouls.map((group) =>
      make("section", "card doubt", make("h3", "", group.title), optionGrid(group.options, controls.act))),
    closeCalls(room.matters, controls),
    room.accept && Object.assign(
      button("primary", doing(room.accept.action), drawing("icon", "check"), room.accept.title), { id: "accept" }),
    make("section", "card",
      ...room.cards.flatMap((group) =>
        [make("h3", "", group.title), optionGrid(group.options, room.cardsFixed ? null : controls.act)]),
      room.cardsFixed && make("p", "muted", word("phone.cards_fixed"))),
    rulings(room.matters, controls),
    button("", () => controls.photograph("same"), drawing("icon", "camera"), word("phone.add_photo")),
    legend(room.legend, controls),
  ];
}

/** @param {string} title @param {string[]} lines */
function linesCard(title, lines) {
  return lines.length > 0 && make("section", "card", make("h3", "", title),
    make("ul", "tally", ...lines.map((line) => make("li", "capital", line))));
}

/** @param {Board} board @param {Controls} controls @returns {Child[]} */
export function boardScreen(board, controls) {
  return [
    make("h2", "", board.picture.title),
    picture(board.picture),
    ...board.sections.map((section) => linesCard(section.title, section.lines)),
    closeCalls(board.matters, controls),
    rulings(board.matters, controls),
  ];
}

/** @param {Picture} sheet @param {Action} action @param {Controls} controls */
function footprintsCard(sheet, action, controls) {
  const target = Object.assign(image(sheet), { id: "footprints" });
  target.onclick = (event) =>
    controls.act({ ...action, value: [event.offsetX / target.clientWidth, event.offsetY / target.clientHeight] });
  return make("section", "card doubt", make("h3", "", sheet.title), make("div", "picture", target));
}

/** @param {Blank} blank @param {Controls} controls @returns {Child[]} */
export function blankScreen(blank, controls) {
  const { footprints, keep } = blank;
  const name = Object.assign(field("room-name", word("phone.blank.name"), ""), { maxLength: 60 });
  return [
    !keep && make("section", "card", make("h2", "", blank.picture.title),
      make("p", "row good", drawing("icon", "check"), word("phone.blank.kept"))),
    footprints && footprintsCard(footprints.picture, footprints.action, controls),
    picture(blank.picture),
    linesCard(word("phone.blank.found"), blank.found),
    linesCard(word("phone.blank.problems"), blank.problems),
    make("p", "muted", word("phone.blank.mend")),
    keep && make("section", "card doubt",
      make("label", "", make("b", "", word("phone.blank.name")), name),
      Object.assign(button("primary", () => controls.act({ ...keep, name: name.value.trim() }),
        word("phone.blank.keep")), { id: "keep" })),
    sizeField(),
  ];
}
