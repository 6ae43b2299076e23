// Acting out a move: a jug travels, the water runs, and the jug goes back.

import { find, make } from "#dom";

/** The water runs from 30% to 70% of this, in step with its transition in stage.css. */
const DURATION_MS = 1000;
const TILT_DEGREES = 68;
/** Between a tilted jug's lip and what it pours into, in pixels. */
const DROP = 18;

/**
 * Brings every movement to its end at once.
 * @param {HTMLElement} stage
 */
export function settle(stage) {
  for (const animation of stage.getAnimations({ subtree: true })) animation.finish();
}

/**
 * @param {HTMLElement} stage
 * @param {HTMLElement} from the tap or a jug
 * @param {HTMLElement} to a jug or the drain
 */
export function pour(stage, from, to) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [source, target] = [mouthOf(from), mouthOf(to)];
  const middleOf = (/** @type {DOMRect} */ box) => box.left + box.width / 2;

  if (!from.classList.contains("jug")) {
    const floor = floorOf(from);
    const shift = `${middleOf(source) - middleOf(target)}px, ${floor - target.bottom}px`;
    hold(find(".vessel", HTMLElement, to), { transform: `translate(${shift})`, zIndex: 1 });
    hold(find(".capacity", HTMLElement, to), { opacity: 0 });
    stream(stage, middleOf(source), source.bottom, floor - 3);
    return;
  }

  const isRightwards = middleOf(target) > middleOf(source);
  const [lip, tilt] = isRightwards ? [source.right, TILT_DEGREES] : [source.left, -TILT_DEGREES];
  const overhang = source.height * Math.cos((TILT_DEGREES * Math.PI) / 180);
  const [x, y] = [middleOf(target), Math.min(target.top - DROP, floorOf(to) - overhang - DROP)];
  const vessel = find(".vessel", HTMLElement, from);
  vessel.style.transformOrigin = isRightwards ? "top right" : "top left";
  const transform = `translate(${x - lip}px, ${y - source.top}px) rotate(${tilt}deg)`;
  hold(vessel, { transform, zIndex: 3 });
  if (isRightwards) hold(vessel, { transform: "scaleX(-1)" }, "::after");
  // The surface stays level, while the glass tilts around it.
  hold(find(".water", HTMLElement, from), { transform: `skewY(${-tilt}deg)` });
  for (const label of stage.querySelectorAll(".capacity")) {
    if (from.contains(label) || to.contains(label)) hold(label, { opacity: 0 });
  }
  stream(
    stage,
    x,
    y,
    to.classList.contains("jug") ? target.bottom - 3 : target.top + target.height / 2,
  );
}

/** @param {HTMLElement} place */
const mouthOf = (place) => find(".mouth", Element, place).getBoundingClientRect();

/** @param {HTMLElement} place */
const floorOf = (place) => find(".shelf", Element, place).getBoundingClientRect().bottom - 3;

/**
 * Moves an element into a pose for as long as the water runs, and back.
 * @param {Element} element
 * @param {Keyframe} pose
 * @param {string | null} pseudoElement
 */
function hold(element, pose, pseudoElement = null) {
  const easing = "ease-in-out";
  const held = [0.3, 0.7].map((offset) => ({ ...pose, offset, easing }));
  element.animate([{ offset: 0, easing }, ...held], { duration: DURATION_MS, pseudoElement });
}

/**
 * @param {HTMLElement} stage
 * @param {number} x
 * @param {number} top
 * @param {number} bottom
 */
function stream(stage, x, top, bottom) {
  const origin = stage.getBoundingClientRect();
  const element = make("span", { className: "stream" });
  element.style.left = `${x - origin.left}px`;
  element.style.top = `${top - origin.top}px`;
  element.style.height = `${bottom - top}px`;
  stage.append(element);
  const [before, running, after] = ["0 0 100%", "0", "100% 0 0"].map((cut) => `inset(${cut})`);
  const keyframes = {
    clipPath: [before, before, running, running, after, after].map(String),
    offset: [0, 0.27, 0.35, 0.66, 0.74, 1],
  };
  const timing = { duration: DURATION_MS, fill: /** @type {const} */ ("forwards") };
  element.animate(keyframes, timing).onfinish = () => element.remove();
}
