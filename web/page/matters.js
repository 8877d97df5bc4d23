// Close calls and rulings, alike for a Room and for the Maquis board.
import { button, choiceGrid, drafts, field, groupCard, iconButton, make, picture, word } from "./dom.js";
import { askJson } from "./table.js";

/**
 * What was last tapped or chosen. It is shown under the picture.
 * @type {Picked | null}
 */
let picked = null;

export function forgetPick() {
  picked = null;
}

/** @param {Picked | null} next @param {Controls} controls */
export function pick(next, controls) {
  picked = next;
  controls.redraw();
  // The answers are in sight, and as much as fits of the pictures above them.
  for (const part of ["#picked h2", "#picked .options"]) {
    const node = document.querySelector(part);
    if (node) node.scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} on @param {number[]} tap @param {Controls} controls */
export async function pickAt(on, tap, controls) {
  const [x, y, reach] = tap.map((share) => Math.round(share * 10000));
  const { status, json } = await askJson(`near?on=${on}&x=${x}&y=${y}&reach=${reach}`);
  if (status === 200) pick(json, controls);
}

/** @param {Dispute[]} disputes */
const pickedOf = (disputes) => disputes.find((each) => picked && each.name === picked.name);

/** @param {Dispute[]} disputes @returns {Spot[]} */
export function pickedSpots(disputes) {
  const dispute = pickedOf(disputes);
  return dispute ? dispute.spots || [] : picked && picked.spot ? [picked.spot] : [];
}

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
    const outcome = document.querySelector(`[id="on:${CSS.escape(name)}"] .outcome`);
    if (outcome && action !== annotate) outcome.scrollIntoView({ block: "nearest" });
  };
  const input = annotate && Object.assign(
    field(id, word("phone.note"), annotate.note || "", () => withdraw && sendWith(annotate)),
    { placeholder: word("phone.note"), maxLength: 1000 });
  return { input, sendWith };
}

/** @param {Dispute} dispute @param {Controls} controls @param {Child} [head] */
function disputeCard(dispute, controls, head) {
  const { crops, withdraw } = dispute;
  const { input, sendWith } = noteOf(dispute, controls);
  // The blank sheet, between the photo and the measurement, is left to the enlarged view.
  const frames = dispute.frame ? [dispute.frame] : [];
  const shown = [...crops.filter((_, index) => index === 0 || index === crops.length - 1), ...frames];
  // A ruling changes the card only below its answers, so that they stay under the finger.
  return Object.assign(make("section", dispute.isCall && !withdraw ? "card doubt" : "card",
    head,
    (!head || dispute.title) && make("h3", "", dispute.asks),
    shown.length > 0 && make("div", "crops",
      ...shown.map((crop) => make("figure", "", picture(crop, [...crops, ...frames]),
        make("figcaption", "", crop.title)))),
    choiceGrid(dispute.answers, sendWith),
    withdraw && controls.outcome(),
    make("p", "muted standing capital", dispute.standing),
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
  return disputeList("close_calls", disputes.filter((each) => each.isCall && each !== pickedOf(disputes)), controls);
}

/** @param {Group} additions @param {Dispute[]} disputes @param {Controls} controls */
function additionsCard(additions, disputes, controls) {
  return groupCard(additions, async (action) => {
    if (!await controls.act(action)) return;
    const added = controls.disputes().find(({ name }) => disputes.every((old) => old.name !== name));
    pick(added ? { name: added.name } : null, controls);
  });
}

/** @param {Dispute[]} disputes @param {Controls} controls */
export function pickedCard(disputes, controls) {
  const dispute = pickedOf(disputes);
  if (!picked || !(dispute || picked.additions)) return null;
  const { crop, additions } = picked;
  /** @param {"before" | "next"} way */
  const step = (way) => dispute && dispute[way] && Object.assign(
    iconButton(way, word(`referee.${way}`), () => pick({ name: dispute[way] }, controls)), { id: `tour-${way}` });
  const head = make("div", "row", step("before"),
    make("h2", "grow capital", dispute ? dispute.title || dispute.asks : crop && crop.title),
    step("next"), iconButton("cross", word("phone.close"), () => pick(null, controls)));
  return Object.assign(make("div", "stack",
    dispute ? disputeCard(dispute, controls, head)
      : make("section", "card", head, crop && make("div", "crops", make("figure", "", picture(crop, [crop])))),
    additions && additionsCard(additions, disputes, controls)), { id: "picked" });
}

/**
 * For those who cannot tap the picture, and the rulings so far.
 * @param {Dispute[]} disputes @param {Controls} controls
 */
export function rulings(disputes, controls) {
  const shown = pickedOf(disputes);
  const options = disputes.map((each) => new Option(each.standing, each.name, false, each === shown));
  options.sort((a, b) => a.text.localeCompare(b.text, undefined, { numeric: true }));
  const picker = Object.assign(make("select", "", new Option(word("phone.dispute"), ""), ...options), { id: "dispute" });
  picker.setAttribute("aria-label", word("phone.dispute"));
  picker.onchange = ({ target }) => pick({ name: /** @type {HTMLSelectElement} */ (target).value }, controls);
  const ruled = disputes.filter((each) => !each.isCall && each.withdraw && each !== shown);
  return Object.assign(make("div", "stack", picker, disputeList("rulings", ruled, controls)), { id: "disputes" });
}
