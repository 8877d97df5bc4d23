// Close calls and rulings, alike for a Room and for the Maquis board.
import { button, choiceGrid, drafts, field, make, picture, word } from "./dom.js";

/**
 * A note on a ruling is sent as it is typed, and is then the table's. Before a ruling it waits for the answer.
 * @param {Dispute} dispute @param {Controls} controls
 */
function noteOf({ name, annotate, withdraw }, controls) {
  const id = `note:${name}`;
  /** @param {Action} action */
  const sendWith = async (action) => {
    const note = drafts.get(id);
    const taken = await controls.act(note === undefined ? action : { ...action, note });
    if (taken && drafts.get(id) === note) drafts.delete(id);
  };
  const input = annotate && Object.assign(
    field(id, word("phone.note"), annotate.note || "", () => withdraw && sendWith(annotate)),
    { placeholder: word("phone.note"), maxLength: 1000 });
  return { input, sendWith };
}

/** @param {Dispute} dispute @param {Controls} controls */
function disputeCard(dispute, controls) {
  const { crops, withdraw } = dispute;
  const { input, sendWith } = noteOf(dispute, controls);
  // The blank sheet, between the photo and the measurement, is left to the enlarged view.
  const frames = dispute.frame ? [dispute.frame] : [];
  const shown = [...crops.filter((_, index) => index === 0 || index === crops.length - 1), ...frames];
  // A ruling changes the card only below its answers, so that they stay under the finger.
  return Object.assign(make("section", dispute.isCall && !withdraw ? "card doubt" : "card",
    make("h3", "", dispute.asks),
    shown.length > 0 && make("div", "crops",
      ...shown.map((crop) => make("figure", "", picture(crop, [...crops, ...frames]),
        make("figcaption", "", crop.title)))),
    choiceGrid(dispute.answers, sendWith),
    make("p", "muted standing", dispute.standing),
    input,
    dispute.decides && make("span", "tag", word("phone.decides")),
    withdraw && button("quiet", () => controls.act(withdraw), word("phone.withdraw"))), { id: `on:${dispute.name}` });
}

/** @param {string} title @param {Dispute[]} disputes @param {Controls} controls */
function disputeList(title, disputes, controls) {
  return disputes.length > 0 && Object.assign(make("div", "stack",
    make("h2", "", word(`phone.${title}`)), ...disputes.map((each) => disputeCard(each, controls))), { id: title });
}

/** @param {Dispute[]} disputes @param {Controls} controls */
export function closeCalls(disputes, controls) {
  return disputeList("close_calls", disputes.filter((each) => each.isCall), controls);
}

/**
 * A way to rule on anything else, and the rulings so far.
 * @param {Dispute[]} disputes @param {Controls} controls
 */
export function rulings(disputes, controls) {
  const rest = disputes.filter((each) => !each.isCall);
  const picked = rest.find((each) => each.name === drafts.get("dispute"));
  const picker = make("select", "", new Option(word("phone.dispute"), ""),
    ...rest.map((each) => new Option(each.standing, each.name, false, each === picked)));
  picker.id = "dispute";
  picker.setAttribute("aria-label", word("phone.dispute"));
  picker.onchange = ({ target }) => {
    drafts.set("dispute", /** @type {HTMLSelectElement} */ (target).value);
    controls.redraw();
    const card = document.querySelector("#dispute + .card");
    if (card) card.scrollIntoView({ block: "nearest" });
  };
  return Object.assign(make("div", "stack", picker, picked && disputeCard(picked, controls),
    disputeList("rulings", rest.filter((each) => each.withdraw && each !== picked), controls)), { id: "disputes" });
}
