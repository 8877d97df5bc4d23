// The first screen, and the PDFs of a game to print.
import { button, choiceButton, drafts, make, word } from "./dom.js";
import { link } from "./link.js";

const LEVELS = ["manor", "casino", "museum", "space-station"];
const PAPERS = { a4: "A4", letter: "US Letter" };

/** @param {Controls} controls */
export function printCard(controls) {
  if (!link.device) return make("p", "banner", word("printing.on_computer"));
  const paper = drafts.get("paper") || (/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");
  const papers = Object.entries(PAPERS).map(([name, title]) => {
    const node = button("", () => {
      drafts.set("paper", name);
      controls.redraw();
    }, title);
    node.setAttribute("aria-pressed", String(name === paper));
    return node;
  });
  return Object.assign(make("section", "card",
    make("p", "", word("printing.pdf_how")),
    make("h3", "", word("printing.paper")),
    make("div", "options", ...papers),
    make("div", "options", ...LEVELS.map((level) => Object.assign(
      make("a", "primary", `${word(`level.${level.replace("-", "_")}`)} (PDF)`),
      { href: `print/${level}-${paper}-${word("language")}.pdf`, download: `sleuth-${level}.pdf` }))),
    make("p", "muted", word("printing.other_inks")),
    button("", () => controls.turnTo("play"), word("printing.play"))), { id: "pdfs" });
}

/** @param {Welcome} welcome @param {Controls} controls @returns {Layout} */
export function welcomeScreen({ title, words, steps, ownBox, print, sample }, controls) {
  const togglePrint = () => {
    if (!drafts.delete("print")) drafts.set("print", "open");
    controls.redraw();
  };
  return { stage: [make("section", "stack welcome",
    make("h1", "", title),
    make("p", "", words),
    make("div", "options",
      choiceButton(ownBox, controls.act),
      Object.assign(button("", togglePrint, print), { id: "print" }),
      Object.assign(button("", controls.trySample, sample), { id: "sample" })),
    drafts.has("print") && printCard(controls),
    make("div", "steps", ...steps.map((step, index) => make("figure", "",
      Object.assign(make("img", ""), { src: `how-${index + 1}.svg`, alt: "" }), make("figcaption", "", step)))))] };
}
