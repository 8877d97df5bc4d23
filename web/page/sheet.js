// A scored sheet, with what is picked ringed, and the Cloud Box on it to be dragged and turned.
import { groupCard, image, shape } from "./dom.js";
import { pickAt } from "./matters.js";
import { zoomable } from "./zoom.js";

const KNOB_MM = 9;
const RING_MM = 12;
const STILL_PX = 4;

/** @param {Place} place */
const transformOf = ({ x, y, degrees }) => `translate(${x} ${y}) rotate(${degrees})`;

/** @param {Sheet} sheet @param {CloudBox} card @param {PointerEvent} down @param {Controls} controls */
function drag(sheet, card, down, controls) {
  const node = /** @type {SVGElement} */ (down.currentTarget);
  const turns = /** @type {Element} */ (down.target).matches(".knob");
  /** @param {PointerEvent} event In millimetres from the card's middle. */
  const offsetOf = ({ clientX, clientY }) => {
    const area = /** @type {Element} */ (node.parentElement).getBoundingClientRect();
    const scale = sheet.width / area.width;
    return [(clientX - area.x) * scale - card.x, (clientY - area.y) * scale - card.y];
  };
  const [fromX, fromY] = offsetOf(down);
  /** @type {Place} */
  let place = card;
  node.setPointerCapture(down.pointerId);
  node.onpointermove = (event) => {
    if (place === card && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < STILL_PX) return;
    const [x, y] = offsetOf(event);
    place = turns
      ? { ...card, degrees: (card.degrees + (Math.atan2(y, x) - Math.atan2(fromY, fromX)) * 180 / Math.PI) % 360 }
      : { ...card, x: Math.max(0, Math.min(sheet.width, card.x + x - fromX)),
        y: Math.max(0, Math.min(sheet.height, card.y + y - fromY)) };
    node.setAttribute("transform", transformOf(place));
    node.classList.add("dragged");
  };
  node.onlostpointercapture = () => {
    node.onpointermove = null;
    const numbers = [place.x, place.y, place.degrees].map((each) => Math.trunc(each * 10) / 10);
    if (place !== card) controls.act({ ...card.lay, value: sheet.prefix + numbers.join(",") }).then(controls.redraw);
  };
}

/** @param {Sheet} sheet @param {CloudBox} card @param {Controls} controls */
function cloudBox(sheet, card, controls) {
  const { width, height } = card;
  const node = shape("g", { "class": "cloud", "transform": transformOf(card) },
    shape("rect", { x: -width / 2, y: -height / 2, width, height, rx: 3 }),
    ...[-1, 1].map((side) => shape("circle", { "class": "knob", "cy": side * height / 2, "r": KNOB_MM })));
  node.onpointerdown = (event) => drag(sheet, card, event, controls);
  return node;
}

/** @param {Sheet} sheet @param {number} index @param {Spot[]} ringed @param {Controls} controls @returns {Child[]} */
export function sheetPicture(sheet, index, ringed, controls) {
  const marks = shape("svg", { viewBox: `0 0 ${sheet.width} ${sheet.height}` },
    sheet.cloudBox && cloudBox(sheet, sheet.cloudBox, controls),
    ...ringed.map((spot) => spot.sheet === index &&
      shape("circle", { "class": "ring", "cx": spot.x, "cy": spot.y, "r": RING_MM })));
  return [
    zoomable(`sheet${index}`, [image(sheet.picture), marks], (...tap) => pickAt(String(index), tap, controls)),
    sheet.laying && groupCard(sheet.laying, controls.act),
  ];
}
