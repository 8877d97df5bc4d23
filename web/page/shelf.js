// Files: a Room's case and report, and in the web app all that the device keeps.
import { handOver } from "./device.js";
import { button, byId, drawing, fold, make, stack, word } from "./dom.js";
import { link } from "./link.js";
import { askJson, outcomeOf } from "./table.js";
import { printCard } from "./welcome.js";

/** @type {Shelf | null} */
let shelf = null;

export async function loadShelf() {
  const { status, json } = await askJson("shelf");
  shelf = status === 200 ? json : null;
}

/** @param {{name: string, target: string, body?: string}[]} wanted @param {Controls} controls */
function share(wanted, controls) {
  return controls.perform(async () => {
    const files = [];
    for (const { name, target, body } of wanted) {
      const answer = await link.ask(target, body, { signal: new AbortController().signal });
      if (answer.status !== 200 || !answer.body) return outcomeOf(target, body);
      files.push(new File([answer.body], name, { type: answer.body.type.split(";")[0] }));
    }
    handOver(files);
    return { status: "shown" };
  });
}

/** @param {Room} room @param {Controls} controls */
export function caseButtons({ fileName, cardsFixed: isOfGame }, controls) {
  const sharing = [["report", "html"], ["case", "sleuth"]].map(([target, ending]) => Object.assign(
    button("", () => share([{ name: `${fileName}.${ending}`, target }], controls), word(`phone.${target}`)),
    { id: `share-${target}` }));
  const keep = () => controls.perform(() => outcomeOf("shelf/keep"), word("phone.case_kept"));
  return make("div", "options", ...sharing,
    link.device && !isOfGame && Object.assign(button("", keep, word("phone.keep_case")), { id: "keep-case" }));
}

/** @param {File[]} files @param {Controls} controls */
export function importFiles(files, controls) {
  return controls.perform(async () => {
    const outcome = await outcomeOf("shelf/import", files);
    const replaces = outcome.reason === "conflict" && confirm(word("shelf.ask_replace", outcome.message));
    return replaces ? outcomeOf("shelf/import?replace=1", files) : outcome;
  }, word("shelf.imported"));
}

/** @param {Item} item @param {Controls} controls */
function itemCard({ title, detail, files, opens, removes }, controls) {
  /** @param {string} verb */
  const ask = (verb) => controls.perform(() => outcomeOf(`shelf/${verb}`, files[0]));
  return make("section", "card", make("h3", "", title), detail && make("p", "muted", detail), make("div", "row even",
    opens && button("open", () => ask("open"), word("shelf.open")),
    button("export", () => share(files.map((name) => ({ name, target: "shelf/file", body: name })), controls),
      word("shelf.export")),
    removes && button("quiet", () => confirm(word("shelf.ask_remove", title)) && ask("remove"), word("shelf.remove"))));
}

/** @param {Controls} controls @returns {Layout} */
export function shelfScreen(controls) {
  const { device } = link;
  if (!device) return { stage: [] };
  const records = shelf ? shelf.records : [];
  /** @param {"games" | "cases" | "box"} kind */
  const listOf = (kind) => shelf && shelf[kind].length > 0 && stack(`shelf-${kind}`,
    [make("h2", "", word(`shelf.${kind}`)), ...shelf[kind].map((item) => itemCard(item, controls))]);
  return {
    stage: [
      make("section", "card", make("p", "", word("shelf.where")),
        !device.isPersistent && make("p", "muted", word("shelf.may_clear")),
        make("p", "muted", word(device.worksOffline ? "shelf.offline" : "shelf.not_offline"))),
      Object.assign(button("", () => byId("import", HTMLElement).click(), drawing("icon", "files"), word("shelf.import")),
        { id: "choose-import" }),
      make("p", "muted", word("shelf.import_how")),
      fold("print", word("welcome.print"), controls.redraw, () => printCard(controls)),
      records.length > 0 && make("section", "card", make("h3", "", word("play.records")),
        ...records.map((line) => make("p", "", line))),
    ],
    side: [listOf("games"), listOf("cases"), listOf("box")],
  };
}
