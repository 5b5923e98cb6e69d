// The picture, the walker on it, and the words under it.
import { element } from "./elements";
import type { View } from "./protocol";

const frame = element("frame");
const overlay = element<SVGSVGElement>("overlay");
const walker = element<SVGCircleElement>("walker");

let picture = "";
let latest = 0;

export function pictureShown(): string {
  return picture;
}

/**
 * The picture is an image, and never a part of the page: a script from someone's link has had a
 * hand in it, and an image can neither run nor fetch anything.
 */
async function showPicture(svg: string): Promise<void> {
  const own = ++latest;
  const image = new Image();
  picture = svg;
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  image.alt = "The maze";
  image.draggable = false;
  await image.decode().catch(() => {});
  URL.revokeObjectURL(image.src);
  if (own === latest) frame.replaceChildren(image);
}

export function clearPicture(): void {
  latest++;
  picture = "";
  frame.replaceChildren();
}

export async function show(view: View, svg?: string): Promise<void> {
  element("status").textContent = view.status ?? "";
  element("news").textContent = view.news ?? "";
  element("legend").textContent = view.legend ?? "";
  element("state").textContent = view.state ?? "";
  walker.classList.toggle("cursor", view.is_cursor === true);
  element("stage").classList.toggle("won", view.won === true);
  overlay.classList.toggle("away", !view.walker);
  if (view.bounds && view.walker) {
    overlay.setAttribute("viewBox", view.bounds.join(" "));
    walker.style.translate = `${view.walker[0]}px ${view.walker[1]}px`;
    element("trail").setAttribute("d", view.trail ?? "");
  }
  if (svg) await showPicture(svg);
}

/** The point of the picture that lies under one of the screen. */
export function pointAt(event: PointerEvent): { x: number; y: number } {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    overlay.getScreenCTM()?.inverse(),
  );
  return { x, y };
}
