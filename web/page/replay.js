// A heist drawn again on its blank sheet, with the coins and lasers counting up.
import { image, make, shape, showViewer } from "./dom.js";
import { askJson } from "./table.js";

/** @param {Sheet} sheet */
export async function replay(sheet) {
  const { status, json } = await askJson(sheet.replay);
  if (status !== 200) return;
  const { points, counts } = /** @type {Replay} */ (json);
  const line = shape("path", {});
  const count = make("h2", "");
  const viewer = showViewer("replay", [count,
    make("div", "sheet", image(sheet.blank), shape("svg", { viewBox: `0 0 ${sheet.width} ${sheet.height}` }, line))]);
  const begun = performance.now();
  const draw = () => {
    /** @param {{seconds: number}} each */
    const isPast = ({ seconds }) => seconds * 1000 <= performance.now() - begun;
    line.setAttribute("d", points.filter(isPast).map(({ step }) => step).join(""));
    count.textContent = counts.filter(isPast).map(({ words }) => words).pop() || "";
    if (viewer.open && !points.every(isPast)) requestAnimationFrame(draw);
  };
  draw();
}
