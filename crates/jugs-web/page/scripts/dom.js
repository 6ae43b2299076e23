// Finding and making elements. Text only ever enters the page as text nodes.

/** @import { Fault, Fields, Said } from "#types" */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} ${selector}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export const button = (label, onclick) => make("button", { type: "button", onclick }, label);

/**
 * Greys a button out. Unlike `disabled`, this lets it keep the keyboard's focus.
 * @param {string} id
 * @param {boolean} isEnabled
 */
export function enable(id, isEnabled) {
  byId(id).setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onPress(id, action) {
  const element = byId(id);
  element.addEventListener("click", () => {
    if (element.getAttribute("aria-disabled") !== "true") action();
  });
}

/**
 * @param {string} id
 * @param {Said} [said] nothing clears the element
 */
export function say(id, said) {
  byId(id).textContent = said?.sentence ?? "";
  byId(id).dataset.tone = said?.tone ?? "plain";
}

/**
 * The fields that are not blank.
 * @param {HTMLFormElement} form
 * @returns {Fields}
 */
export function fieldsOf(form) {
  const entries = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  return Object.fromEntries(entries.filter(([, value]) => value !== ""));
}

/**
 * Puts a message beside the field at fault, or else at the head of the form.
 * @param {HTMLFormElement} form
 * @param {Fault} [fault] nothing takes the last message away
 * @returns {HTMLElement | undefined} the field
 */
export function showFault(form, fault) {
  form.querySelector(".fault")?.remove();
  const marked = form.querySelector("[aria-invalid]");
  marked?.removeAttribute("aria-invalid");
  marked?.removeAttribute("aria-describedby");
  if (!fault) return undefined;

  const id = `${form.id}-fault`;
  const message = make("span", { id, className: "fault", role: "alert" }, fault.message);
  const field = form.elements.namedItem(fault.field ?? "");
  if (!(field instanceof HTMLElement)) {
    form.prepend(message);
    return undefined;
  }
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-describedby", id);
  field.after(message);
  return field;
}

/**
 * @param {string} name
 * @param {Blob} file
 */
export function save(name, file) {
  make("a", { href: URL.createObjectURL(file), download: name }).click();
}
