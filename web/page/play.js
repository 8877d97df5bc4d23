// A game of Complices: its set-up, the clock and the Hideout.
import { isMuted, toggleSound } from "./device.js";
import { button, choiceButton, drawing, fold, groupCard, make, stack, word } from "./dom.js";
import { formCard } from "./forms.js";

const SPACES_IN_A_ROW = 10;

/** @param {number} leftMs */
function timeText(leftMs) {
  const seconds = Math.max(0, Math.ceil(leftMs / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Hideout} track */
function hideoutCard({ spaces, redCoins, stars, ticked }) {
  const rows = [];
  for (let space = 1; space <= spaces; ++space) {
    if (space % SPACES_IN_A_ROW === 1) rows.push(make("div", "track"));
    const kinds = [space <= ticked && "ticked", redCoins.includes(space) && "red", stars.includes(space) && "star"];
    rows[rows.length - 1].append(make("span", ["space", ...kinds.filter(Boolean)].join(" "), String(space)));
  }
  const track = make("div", "", ...rows);
  track.setAttribute("role", "img");
  track.setAttribute("aria-label", word("play.hideout_state", ticked));
  return Object.assign(make("section", "card", make("h2", "", word("play.hideout")), track,
    ...["red", "star"].map((kind) => make("p", "row", make("span", `space ${kind}`), word(`play.legend_${kind}`)))),
  { id: "hideout" });
}

/** @param {Form} setup @param {Controls} controls @returns {Layout} */
export const setupScreen = (setup, controls) => ({ stage: [formCard("setup", setup, controls, true)] });

/** @param {Play} play @param {number} ageMs Of the view. @param {Controls} controls @returns {Layout} */
export function playScreen({ clock, chance, hideout, rooms, cards, panel, footer, handCount }, ageMs, controls) {
  /** @param {Group[]} groups */
  const cardsOf = (groups) => groups.map((group) => groupCard(group, controls.act));
  /** @param {boolean} main */
  const buttons = (main) =>
    footer.filter((each) => (each.kind === "main") === main).map((choice) => choiceButton(choice, controls.act));
  const urgent = panel.filter((group) => group.choices.length > 0 || group.id === "ending");
  const sound = button("quiet", () => {
    toggleSound();
    controls.redraw();
  }, drawing("icon", "sound"), word(isMuted() ? "play.unmute" : "play.mute"));
  // A card that is turned over is a new node, and so swings in.
  const dealt = stack("dealt",
    cardsOf(cards).map((card, index) => Object.assign(card, { id: `${index}${cards[index].id}` })));
  const side = [
    !clock && dealt,
    stack("urgent", cardsOf(urgent)),
    stack("footer", buttons(true)),
    clock && dealt,
    stack("panel", cardsOf(panel.filter((group) => !urgent.includes(group)))),
    handCount && fold("hand", handCount.group.title, controls.redraw,
      () => formCard("hand", { ...handCount, group: { ...handCount.group, title: "" } }, controls)),
    stack("more", [...buttons(false), sound]),
  ];
  if (!clock) return { stage: [hideoutCard(hideout), make("div", "pair", ...cardsOf(rooms))], side, sideFirst: true };
  // Black on white, which both glasses let through alike.
  return { side, stage: [make("section", "card clock", make("h2", "", clock.caption),
    clock.leftMs !== null &&
      Object.assign(make("p", "", timeText(clock.leftMs - (clock.paused ? 0 : ageMs))), { id: "time" }),
    chance && make("h2", "", `${chance.title}: ${chance.lines[0]}`))] };
}
