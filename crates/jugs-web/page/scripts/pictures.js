// Showing a picture, and saving it.

/** @import { Picture } from "#types" */
import { button, make, save } from "#dom";

/** Pixels of a saved PNG for each of the picture's, so that it stays sharp on a slide. */
const SCALE = 2;

/** @param {Picture} picture */
export function figure({ name, description, svg }) {
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const image = make("img", { src, alt: description });
  // In step with the type, which grows on a large screen.
  image.onload = () => image.style.setProperty("width", `${image.naturalWidth / 16}rem`);
  const file = name.toLowerCase().replaceAll(" ", "-");
  const caption = make(
    "figcaption",
    { className: "controls" },
    make("span", { className: "count" }, name),
    button("Save PNG", () => savePng(`${file}.png`, image)),
    button("Save SVG", () => save(`${file}.svg`, new Blob([svg], { type: "image/svg+xml" }))),
  );
  return make("figure", { className: "card" }, caption, image);
}

/**
 * @param {string} name
 * @param {HTMLImageElement} image
 */
function savePng(name, image) {
  const [width, height] = [image.naturalWidth * SCALE, image.naturalHeight * SCALE];
  const canvas = make("canvas", { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  canvas.toBlob((png) => png && save(name, png));
}
