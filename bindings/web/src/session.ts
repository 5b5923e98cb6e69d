// One run of a script, and what is done with its result: watching, playing and saving.
import { Controls } from "./controls";
import { button, element } from "./elements";
import { Engine } from "./engine";
import { download } from "./files";
import type { Activity, Question, Reply, View } from "./protocol";
import * as stage from "./stage";

const ACTIVITIES = ["carve", "solve", "play"] as const;

export class Session {
  #engine = new Engine();
  #controls = new Controls((action) => this.#follow({ verb: "act", ...action }));
  #activity: Activity = "show";
  /** Counts what has been begun, so that the frames of something earlier are dropped. */
  #begun = 0;
  #onFailure: (failure: Reply["failure"]) => void;

  /** `onFailure` is also told when there is none. */
  constructor(onFailure: (failure: Reply["failure"]) => void) {
    this.#onFailure = onFailure;
    for (const activity of ACTIVITIES) {
      element(activity).onclick = () =>
        this.#begin(this.#activity === activity ? "show" : activity);
    }
    element("stop").onclick = () => this.#engine.stop("stopped");
  }

  async run(script: string, seed: number): Promise<void> {
    this.#switchTo("show");
    this.#offer({});
    this.#controls.show({});
    document.body.ariaBusy = "true";
    const reply = await this.#engine.start({ verb: "run", seed }, new TextEncoder().encode(script));
    if (!reply) return;
    element("printed").textContent = reply.printed.join("\n");
    this.#onFailure(reply.failure);
    // After a mistake the last good picture stays, faded.
    element("stage").classList.toggle("stale", reply.failure !== undefined);
    if (!reply.failure && !reply.attachment) stage.clearPicture();
    this.#offer(reply.view);
    await stage.show(reply.view, reply.attachment);
    document.body.ariaBusy = String(this.#engine.isBusy);
  }

  /** Nothing can be begun or saved while a script runs, or after it has failed. */
  #offer({ can_carve, files }: View): void {
    for (const activity of ACTIVITIES) {
      element<HTMLButtonElement>(activity).disabled = !(activity === "carve" ? can_carve : files);
    }
    const buttons = [button("SVG", () => download("maze.svg", `${stage.pictureShown()}\n`))];
    for (const extension of files ?? ["maze"])
      buttons.push(button(`.${extension}`, () => this.#save(extension)));
    for (const made of buttons) {
      made.ariaLabel = `Download ${made.textContent}`;
      made.disabled = !files;
    }
    element("downloads").replaceChildren(...buttons);
  }

  async #save(extension: string): Promise<void> {
    const reply = await this.#engine.ask({ verb: "save", extension });
    if (reply?.attachment) download(`maze.${extension}`, reply.attachment);
    else if (reply) this.#onFailure(reply.failure);
  }

  #switchTo(activity: Activity): void {
    this.#begun++;
    this.#activity = activity;
    for (const other of ACTIVITIES) element(other).ariaPressed = String(other === activity);
  }

  #begin(activity: Activity): void {
    this.#switchTo(activity);
    this.#follow({ verb: "begin", activity });
    if (activity === "play") element("stage").focus();
  }

  /** Shows the answer, and then any frames that come after it. */
  async #follow(question: Question): Promise<void> {
    const [begun, since] = [this.#begun, performance.now()];
    const reply = await this.#engine.ask(question);
    if (!reply || begun !== this.#begun) return;
    if (reply.printed.length > 0) element("printed").textContent = reply.printed.join("\n");
    this.#onFailure(reply.failure);
    if (reply.failure) return;
    this.#controls.show(reply.view);
    await stage.show(reply.view, reply.attachment);
    const { pause } = reply.view;
    if (pause === undefined) {
      if (begun === this.#begun && this.#activity === "carve") this.#switchTo("show");
      return;
    }
    const next = () => begun === this.#begun && this.#follow({ verb: "act", action: "look" });
    setTimeout(next, pause * 1000 - (performance.now() - since));
  }
}
