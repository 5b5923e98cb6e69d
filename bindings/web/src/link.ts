// The script and the seed, in the part of the address that no server sees.
import lz from "lz-string";

export interface Work {
  script: string;
  seed: string;
}

export function writeLink({ script, seed }: Work): void {
  history.replaceState(
    null,
    "",
    `#seed=${seed}&script=${lz.compressToEncodedURIComponent(script)}`,
  );
}

/** Nothing if the address has no script, and null if that is damaged. */
export function readLink(): Work | undefined | null {
  const fields = new URLSearchParams(location.hash.slice(1));
  const packed = fields.get("script");
  if (packed === null) return undefined;
  try {
    const script = lz.decompressFromEncodedURIComponent(packed);
    const isWhole = lz.compressToEncodedURIComponent(script) === packed.replaceAll(" ", "+");
    return isWhole ? { script, seed: fields.get("seed") ?? "1" } : null;
  } catch {
    return null;
  }
}
