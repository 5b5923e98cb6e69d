// What the page and the Lua in playground/ say to each other, by way of the worker.

/** Something that the player does. A push has a heading, a tap a point, and a choice its number. */
export type Action = (
  | { action: "push"; dx: number; dy: number }
  | { action: "tap"; x: number; y: number }
  | { action: "choose"; number: number }
  | { action: string; side?: string }
) & { force?: boolean };

export type Activity = "show" | "carve" | "solve" | "play";

export type Question =
  | { verb: "run"; seed: number }
  | { verb: "begin"; activity: Activity }
  | ({ verb: "act" } & Action)
  | { verb: "save"; extension: string }
  | { verb: "open"; name: string };

/** A move that has a button. */
export interface Choice {
  label: string;
  action: string;
  side?: string;
  /** In degrees, clockwise from the right. */
  angle?: number;
  open: boolean;
}

export interface View {
  status?: string;
  news?: string;
  legend?: string;
  /** What the walker carries, under rules. */
  state?: string;
  /** The picture's left, top, width and height, in the units of the next two. */
  bounds?: [number, number, number, number];
  walker?: [number, number];
  /** The walker only points at a space, which must show through. */
  is_cursor?: boolean;
  /** An SVG path. */
  trail?: string;
  choices?: Choice[];
  has_powers?: boolean;
  won?: boolean;
  /** The seconds until the next frame, if there is one. */
  pause?: number;
  /** After a run: whether its carving can be shown, and the extensions that it saves as. */
  can_carve?: boolean;
  files?: string[];
}

export interface Request {
  question: Question;
  attachment?: Uint8Array;
  /** Starts from a fresh sandbox, in which each question may take so many seconds. */
  fresh?: number;
}

export interface Reply {
  view: View;
  /** A picture as SVG, if it has changed; or the text of a file or a script. */
  attachment?: string;
  printed: string[];
  failure?: { message: string; line?: number };
}
