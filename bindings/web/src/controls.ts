// Turns keys, taps, drags and buttons into a player's actions. What they mean in a maze is Lua's to say.
import { button, element } from "./elements";
import type { Action, Choice, View } from "./protocol";
import { pointAt } from "./stage";

/** By the key's place, so that they form a square on any layout. */
const HEADINGS: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  KeyW: [0, -1],
  KeyD: [1, 0],
  KeyS: [0, 1],
  KeyA: [-1, 0],
  KeyQ: [-1, -1],
  KeyE: [1, -1],
  KeyZ: [-1, 1],
  KeyC: [1, 1],
};
const COMMANDS: Record<string, string> = {
  u: "undo",
  backspace: "undo",
  h: "hint",
  r: "restart",
  enter: "use",
  " ": "use",
  ".": "use",
};
/** A drag makes a move for each so many pixels. */
const STRIDE = 28;

const stage = element("stage");
const power = element<HTMLButtonElement>("power");

export class Controls {
  #choices?: Choice[];
  #drag?: { x: number; y: number; hasMoved: boolean };
  #act: (action: Action) => void;

  constructor(act: (action: Action) => void) {
    this.#act = act;
    element("viewer").onkeydown = (event) => this.#press(event);
    stage.onpointerdown = (event) => this.#touch(event);
    stage.onpointermove = (event) => this.#slide(event);
    stage.onpointerup = (event) => this.#lift(event);
    stage.onpointercancel = () => {
      this.#drag = undefined;
    };
    power.onclick = () => this.#arm(power.ariaPressed !== "true");
    for (const action of ["undo", "hint", "restart"])
      element(action).onclick = () => this.#send({ action });
  }

  /** A view with no choices is no game, and the controls go away. */
  show({ choices, has_powers }: View): void {
    const moves = element("moves");
    const focused = [...moves.children].indexOf(document.activeElement ?? moves);
    this.#choices = choices;
    element("viewer").classList.toggle("playing", choices !== undefined);
    power.hidden = !has_powers;
    const buttons = (choices ?? []).map((choice, index) => this.#buttonFor(choice, index));
    moves.replaceChildren(...buttons);
    if (focused >= 0) (buttons[Math.min(focused, buttons.length - 1)] ?? stage).focus();
  }

  #buttonFor({ label, action, side, angle, open }: Choice, index: number): HTMLButtonElement {
    const made = button(angle === undefined ? label : "", () => this.#send({ action, side }));
    made.ariaLabel = label;
    made.title = `${label} (${index + 1})`;
    made.classList.toggle("shut", !open);
    made.classList.toggle("heading", angle !== undefined);
    made.style.setProperty("--angle", `${angle}deg`);
    return made;
  }

  #arm(isArmed: boolean): void {
    power.ariaPressed = String(isArmed);
  }

  #send(action: Action, force = false): void {
    this.#act({ ...action, force: force || power.ariaPressed === "true" });
    this.#arm(false);
  }

  #actionOf(event: KeyboardEvent): Action | undefined {
    const heading = HEADINGS[event.code];
    const command = COMMANDS[event.key.toLowerCase()];
    const digit = /^Digit([1-7])$/.exec(event.code);
    if (heading) return { action: "push", dx: heading[0], dy: heading[1] };
    if (digit) return { action: "choose", number: Number(digit[1]) };
    // On a button, Enter and the space bar press it.
    return command && (command !== "use" || event.target === stage)
      ? { action: command }
      : undefined;
  }

  #press(event: KeyboardEvent): void {
    const action =
      this.#choices && !(event.ctrlKey || event.metaKey || event.altKey) && this.#actionOf(event);
    if (!action) return;
    event.preventDefault();
    this.#send(action, event.shiftKey);
  }

  #touch(event: PointerEvent): void {
    const isFirst = this.#choices && event.isPrimary && event.button === 0;
    this.#drag = isFirst ? { x: event.clientX, y: event.clientY, hasMoved: false } : undefined;
    if (isFirst) stage.setPointerCapture(event.pointerId);
  }

  #slide(event: PointerEvent): void {
    if (!this.#drag) return;
    const [dx, dy] = [event.clientX - this.#drag.x, event.clientY - this.#drag.y];
    if (Math.hypot(dx, dy) < STRIDE) return;
    this.#drag = { x: event.clientX, y: event.clientY, hasMoved: true };
    this.#send({ action: "push", dx, dy }, event.shiftKey);
  }

  #lift(event: PointerEvent): void {
    if (this.#drag && !this.#drag.hasMoved)
      this.#send({ action: "tap", ...pointAt(event) }, event.shiftKey);
    this.#drag = undefined;
  }
}
