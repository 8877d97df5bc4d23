// Close calls and rulings, alike for a Room and for the Maquis board.

import { button, drafts, field, make, optionGrid, picture, word } from "./dom.js";

/** @param {Matter} matter @param {Controls} controls */
function matterCard(matter, controls) {
  const { crops, withdraw } = matter;
  const note = matter.note === undefined ? null : field(`note:${matter.name}`, word("phone.note"), matter.note);
  if (note) Object.assign(note, { placeholder: word("phone.note"), maxLength: 1000 });
  // The blank sheet, between the photo and the measurement, is left to the enlarged view.
  const shown = crops.filter((_, index) => index === 0 || index === crops.length - 1);
  const card = make("section", matter.closeCall ? "card doubt" : "card",
    matter.decides && make("span", "tag", word("phone.decides")),
    make("h3", "", matter.asks),
    shown.length > 0 && make("div", "crops",
      ...shown.map((crop) => make("figure", "", picture(crop, crops), make("figcaption", "", crop.title)))),
    make("p", "muted standing", matter.standing),
    note,
    optionGrid(matter.options, (action) => controls.act(note ? { ...action, note: note.value } : action)),
    withdraw && button("quiet", () => controls.act(withdraw), word("phone.withdraw")));
  card.dataset.matter = matter.name;
  return card;
}

/** @param {string} title @param {Matter[]} matters @param {Controls} controls */
function matterList(title, matters, controls) {
  return matters.length > 0 &&
    make("div", "stack", make("h2", "", title), ...matters.map((matter) => matterCard(matter, controls)));
}

/** @param {Matter[]} matters @param {Controls} controls */
export function closeCalls(matters, controls) {
  return matterList(word("phone.close_calls"), matters.filter((matter) => matter.closeCall), controls);
}

/**
 * The rulings so far, and a way to rule on anything else.
 * @param {Matter[]} matters @param {Controls} controls
 */
export function rulings(matters, controls) {
  const rest = matters.filter((matter) => !matter.closeCall && !matter.withdraw);
  const picked = rest.find((matter) => matter.name === drafts.get("dispute"));
  const picker = make("select", "", new Option(word("phone.dispute"), ""),
    ...rest.map((matter) => new Option(matter.standing, matter.name, false, matter === picked)));
  picker.id = "dispute";
  picker.setAttribute("aria-label", word("phone.dispute"));
  picker.onchange = () => {
    drafts.set("dispute", picker.value);
    controls.redraw();
    const card = document.querySelector("#dispute + .card");
    if (card) card.scrollIntoView({ block: "nearest" });
  };
  return make("div", "stack",
    matterList(word("phone.rulings"), matters.filter((matter) => matter.withdraw), controls),
    picker,
    picked && matterCard(picked, controls));
}
