// The link that holds a puzzle: the form's fields, after the "#".

/** @import { Fields } from "#types" */
import { byId, find, onPress } from "#dom";

/**
 * Several lines of one field may also come as the same key again.
 * @returns {Fields | null}
 */
export function readLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const entries = [...new Set(link.keys())].map((key) => [key, link.getAll(key).join("\n")]);
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}

/** @param {Fields} fields */
export function linkTo(fields) {
  const hash = String(new URLSearchParams(fields)).replaceAll("%2C", ",");
  return new URL(`#${hash}`, location.href).href;
}

/** @param {Fields} fields */
export function share(fields) {
  const field = find("#link", HTMLInputElement);
  field.value = linkTo(fields);
  byId("link-is-local").hidden = location.protocol !== "file:";
  byId("copied").textContent = "";
  find("#sharer", HTMLDialogElement).showModal();
  field.focus();
  field.select();
}

onPress("copy", async () => {
  const field = find("#link", HTMLInputElement);
  try {
    await navigator.clipboard.writeText(field.value);
    byId("copied").textContent = "Copied.";
  } catch {
    field.select();
    byId("copied").textContent = "The browser refused. Copy the selected link by hand.";
  }
});
