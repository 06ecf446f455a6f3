// In format 1 the browser kept a whole copy of each draft, with no word of which store it was for.
// One may hold changes that no store has.

import type { Store } from "../shared/storage.js";
import type { Channel } from "./channel.ts";
import { contentOf, type Draft } from "./draft.ts";

const KEY_START = "draft/";

export function format1Copies(storage: Store): Draft[] {
  const keys = storage.names().filter((name) => name.startsWith(KEY_START));
  const copies: Draft[] = keys.map((key) => ({ ...storage.read(key), revision: null }));
  return copies.filter(({ id }) => id).sort((a, b) => b.changed - a.changed);
}

export function forgetFormat1Copy(storage: Store, id: string): void {
  storage.remove(KEY_START + id);
  if (storage.read("undo").id === id) storage.remove("undo");
}

/** The store takes those of its own drafts. The others stay, for the setter to choose from. */
export async function handOverFormat1Copies(storage: Store, channel: Channel): Promise<void> {
  const undo = storage.read("undo");
  const handOver = async (copy: Draft) => {
    const { id, changed } = copy;
    const contents = [...(undo.id === id ? undo.past : []), copy].map(contentOf);
    const { answer } = await channel.request("format-1", { id, changed, contents });
    if (answer?.taken) forgetFormat1Copy(storage, id);
  };
  await Promise.all(format1Copies(storage).map(handOver));
}
