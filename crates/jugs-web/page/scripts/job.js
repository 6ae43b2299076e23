// Work that a person is waiting for, with a button to cancel it.

/** @import { Answer, Details, Fault, Question } from "#types" */
import { button, byId, make } from "#dom";
import { askLater } from "#engine";

/** Quicker work shows no notice, so that nothing flickers. */
const PATIENCE_MS = 400;

export class Job {
  #notice;
  #cancel = () => {};

  /** @param {string} id the element that shows the notice */
  constructor(id) {
    this.#notice = byId(id);
    this.#notice.setAttribute("aria-live", "polite");
  }

  /**
   * Stops any earlier work.
   * @template {Question} Q
   * @param {Q} question
   * @param {Details<Q>} details
   * @param {(answer: Answer<Q>) => void} onAnswer
   * @param {(fault: Fault) => void} [onFault] for a fault in a field
   */
  run(question, details, onAnswer, onFault) {
    const again = () => this.run(question, details, onAnswer, onFault);
    const cancelled = () => {
      this.#cancel();
      this.#show("Cancelled.", "Try again", again);
    };
    this.stop();
    const timer = setTimeout(() => this.#show("Working…", "Cancel", cancelled), PATIENCE_MS);
    const cancel = askLater(question, details, (reply) => {
      this.stop();
      if ("Ok" in reply) onAnswer(reply.Ok);
      else if (reply.Err.field && onFault) onFault(reply.Err);
      else this.#show(reply.Err.message, "Try again", again);
    });
    this.#cancel = () => {
      clearTimeout(timer);
      cancel();
    };
  }

  stop() {
    this.#cancel();
    this.#notice.replaceChildren();
  }

  /**
   * @param {string} text
   * @param {string} label
   * @param {() => void} action
   */
  #show(text, label, action) {
    const hadFocus = this.#notice.contains(document.activeElement);
    const control = button(label, action);
    this.#notice.replaceChildren(make("p", {}, text), control);
    if (hadFocus) control.focus();
  }
}
