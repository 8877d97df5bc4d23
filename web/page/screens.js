// What each tab shows.

import { button, choiceButton, choiceGrid, drawing, fold, groupCard, image, make, stack, word } from "./dom.js";
import { draftOf, formCard, labelled } from "./forms.js";
import { closeCalls, pick, pickAt, pickedCard, pickedSpots, rulings } from "./matters.js";
import { replay } from "./replay.js";
import { sheetPicture } from "./sheet.js";
import { caseButtons } from "./shelf.js";
import { zoomable } from "./zoom.js";

/** @returns {Layout} */
export function boardStartScreen() {
  const art = drawing("", "frame", "board");
  art.setAttribute("viewBox", "0 0 240 160");
  return { stage: [make("section", "stack start",
    art,
    make("h1", "", word("phone.start.board")),
    make("p", "", word("phone.how.board")),
    make("ul", "", ...["corners", "glare", "hands"].map((tip) =>
      make("li", "row", drawing("icon good", "check"), word(`phone.tip.${tip}`)))))] };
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

/** @param {Room} room @param {Controls} controls @returns {Layout} */
export function roomScreen(room, controls) {
  const pictures = room.sheets.flatMap((sheet, index) => sheetPicture(sheet, index, pickedSpots(room.disputes), controls));
  const tour = () => pick({ name: room.firstOverlap }, controls);
  return { stage: pictures, side: [
    pickedCard(room.disputes, controls) || make("p", "muted", word("phone.tap_room")),
    tallyCard(room),
    room.firstOverlap && Object.assign(button("", tour, room.tour), { id: "tour" }),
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
      make("div", "options", ...room.sheets.map((sheet, index) =>
        button("replay", () => replay(sheet), word("referee.replay") + (index > 0 ? `: ${sheet.picture.title}` : "")))),
      !room.filmed && button("", () => controls.photograph("same"), drawing("icon", "camera"), word("phone.add_photo")),
      caseButtons(room, controls),
      fold("legend", word("phone.legend"), controls.redraw, () => make("ul", "legend",
        ...room.legend.map((sign) => make("li", "row", image({ ...sign, title: "" }), sign.title)))),
    ]),
  ] };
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

/** @param {Board} board @param {Controls} controls @returns {Layout} */
export function boardScreen(board, controls) {
  return { stage: [zoomable("board", [image(board.picture)], (...tap) => pickAt("board", tap, controls))], side: [
    pickedCard(board.disputes, controls) || make("p", "muted", word("phone.tap_board")),
    closeCalls(board.disputes, controls),
    stack("findings", board.findings.map((group) => groupCard(group, null))),
    rulings(board.disputes, controls),
    ...board.settings.map((setting) => settingList(setting, controls)),
    stack("footer", board.footer.map((choice) => choiceButton(choice, controls.act))),
  ] };
}

/** @param {Picture} sheet @param {Action | null} action @param {Field | null} naming @param {Controls} controls */
function tappable(sheet, action, naming, controls) {
  return zoomable("blank", [Object.assign(image(sheet), { id: action ? "tap" : "taught" })], (x, y) =>
    action && controls.act({ ...action, value: `${x},${y}`, note: naming ? draftOf("box", naming).trim() : "" }));
}

/** @param {Box} box @param {Controls} controls @returns {Layout} */
export function boxScreen({ picture: sheet, ask, tap, naming, form, panel, checklist }, controls) {
  return { stage: [
    stack("ask", [groupCard(ask, controls.act), naming && labelled("box", naming)]),
    sheet ? tappable(sheet, tap, naming, controls) : make("p", "muted", word("phone.how.blank")),
  ], side: [
    stack("findings", panel.map((group) =>
      (group.choices.length > 0 ? settingList(group, controls) : groupCard(group, null)))),
    stack("measures", [form && formCard("box", form, controls)]),
    stack("checklist", [groupCard(checklist, controls.act)]),
  ] };
}
