// Runs the engine off the page's thread, and answers each request with one reply.
import load, { type Engine } from "mazekit-engine";
import type { Reply, Request } from "./protocol";

const MOST_LINES = 500;
const LONGEST_LINE = 20_000;

let reply: Reply;

/** By the channels of web.c. */
const RECEIVERS: ((text: string) => void)[] = [
  (line) => {
    if (reply.printed.length < MOST_LINES) reply.printed.push(line.slice(0, LONGEST_LINE));
    else reply.printed[MOST_LINES] = "(the rest is left out)";
  },
  (json) => {
    reply.view = { ...JSON.parse(json) };
  },
  (text) => {
    reply.attachment = text;
  },
  (message) => {
    reply.failure = { message };
  },
];

const decoder = new TextDecoder();
const loading = load({ deliver: (channel, bytes) => RECEIVERS[channel](decoder.decode(bytes)) });

/** Copies bytes into the engine's memory, with a 0 after them. */
function lend(engine: Engine, bytes: Uint8Array): number {
  const address = engine._malloc(bytes.length + 1) >>> 0;
  if (address === 0) throw new Error("not enough memory");
  engine.HEAPU8.set(bytes, address);
  engine.HEAPU8[address + bytes.length] = 0;
  return address;
}

/**
 * An error in a rule names the rule's line, while the script is at its call of the solver. A line
 * of our own Lua is of no use to the reader.
 */
function locate(message: string, running: number): Reply["failure"] {
  const [place = "", line = running] =
    /^(?:script:(\d+)|(?:mazekit|playground)\/[\w/]+\.lua:\d+): /.exec(message) ?? [];
  return { message: message.slice(place.length), line: Number(line) || undefined };
}

function answer(
  engine: Engine,
  { question, attachment = new Uint8Array(), fresh }: Request,
): Reply {
  reply = { view: {}, printed: [] };
  if (fresh) engine._mzl_start(fresh);
  const json = lend(engine, new TextEncoder().encode(JSON.stringify(question)));
  const bytes = lend(engine, attachment);
  const running = engine._mzl_ask(json, bytes, attachment.length);
  engine._free(json);
  engine._free(bytes);
  if (reply.failure) {
    reply.failure = locate(reply.failure.message, running);
  }
  return reply;
}

// What is thrown here leaves the engine in doubt, so it is raised as the worker's own error.
self.onmessage = ({ data }: MessageEvent<Request>) => {
  loading.then((engine) => self.postMessage(answer(engine, data))).catch(reportError);
};
