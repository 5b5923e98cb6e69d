// What the build supplies.

declare const EXAMPLES: { group: string; title: string; script: string }[];

declare module "mazekit-engine" {
  export interface Engine {
    HEAPU8: Uint8Array;
    _malloc(size: number): number;
    _free(address: number): void;
    _mzl_start(seconds: number): void;
    _mzl_ask(json: number, attachment: number, length: number): number;
  }
  export default function load(settings: {
    deliver(channel: number, bytes: Uint8Array): void;
  }): Promise<Engine>;
}
