// Drawing the tap, the jugs and the drain.

/** @import { Ends, Frame, Puzzle } from "#types" */
import { byId, find, make } from "#dom";
import { pour, settle } from "#pouring";

/** @typedef {number | "tap" | "drain"} Place a number is a jug's */

export class Stage {
  #element;
  #puzzle;
  /** @type {Map<Place, HTMLButtonElement>} */
  #places = new Map();

  /**
   * @param {string} id
   * @param {Puzzle} puzzle
   * @param {(place: Place) => void} [onChoose]
   */
  constructor(id, puzzle, onChoose) {
    this.#element = byId(id);
    this.#puzzle = puzzle;
    if (puzzle.tap) this.#places.set("tap", fixture("tap-art", "Tap"));
    for (const [at, about] of puzzle.jugs.entries()) this.#places.set(at, jug(about));
    if (puzzle.drain) this.#places.set("drain", fixture("drain-art", "Drain"));
    for (const [place, control] of this.#places) control.onclick = () => onChoose?.(place);

    const hasLongNumbers = puzzle.jugs.some(({ capacity }) => capacity.length > 4);
    this.#element.classList.toggle("long-numbers", hasLongNumbers);
    this.#element.classList.toggle("crowded", this.#places.size > 8);
    this.#element.style.setProperty("--places", String(this.#places.size));
    this.#element.replaceChildren(...this.#places.values());
  }

  /**
   * @param {Frame} frame
   * @param {Ends | null} [ends] the move to act out on the way there
   */
  show(frame, ends) {
    settle(this.#element);
    for (const [at, { name, capacity }] of this.#puzzle.jugs.entries()) {
      const [level, control] = [frame.levels[at], this.#places.get(at)];
      if (!level || !control) continue;
      control.style.setProperty("--fill", String(level.fill));
      control.classList.toggle("is-empty", level.amount === "0");
      control.classList.toggle("is-goal", level.isGoal);
      control.setAttribute("aria-label", `Jug ${name}: ${level.amount} of ${capacity}`);
      find(".amount", HTMLElement, control).textContent = level.amount;
    }
    const [from, to] = ends ? this.#controlsOf(ends) : [];
    if (from && to) pour(this.#element, from, to);
    else settle(this.#element);
  }

  /** @param {Place | null} chosen */
  select(chosen) {
    for (const [place, control] of this.#places) {
      control.setAttribute("aria-pressed", String(place === chosen));
    }
  }

  /** @param {Ends | null} ends */
  point(ends) {
    const hinted = ends ? this.#controlsOf(ends) : [];
    for (const control of this.#places.values()) {
      control.classList.toggle("hinted", hinted.includes(control));
    }
  }

  /** @param {Ends} ends */
  #controlsOf([from, to]) {
    return [this.#places.get(from ?? "tap"), this.#places.get(to ?? "drain")];
  }
}

/**
 * @param {string} className
 * @param {(Node | string)[]} children
 */
const part = (className, ...children) => make("span", { className }, ...children);

/**
 * @param {string} template
 * @param {string} name
 */
function fixture(template, name) {
  const art = find(`#${template}`, HTMLTemplateElement).content.cloneNode(true);
  return make("button", { className: "place" }, part("shelf", art), part("name", name));
}

/** @param {Puzzle["jugs"][number]} about */
function jug({ name, capacity, size }) {
  const vessel = part("vessel", part("glass mouth", part("water")));
  vessel.style.setProperty("--size", String(size));
  const shelf = part("shelf", part("capacity", `holds ${capacity}`), vessel);
  return make("button", { className: "place jug" }, shelf, part("amount"), part("name", name));
}
