// Saved games and choices. Where the browser will not keep them, they last until the page closes.

const SAVE_FORMAT = 1;
// The format is in the key too, so that an old page never overwrites a newer page's games.
const KEY_START = `nurikave/${SAVE_FORMAT}/`;

export class Store {
  #unsaved = new Map();

  /** Whether what is written here will outlive the page. */
  get lasting() {
    return this.#unsaved.size === 0;
  }

  /** An empty object, if the entry is missing, damaged or in another format. */
  read(name) {
    if (this.#unsaved.has(name)) return this.#unsaved.get(name);
    const entry = attempt(() => JSON.parse(localStorage.getItem(KEY_START + name)));
    return entry?.format === SAVE_FORMAT ? entry : {};
  }

  /** `spared` overrides the fields that can be done without, where space is short. */
  write(name, fields, spared = {}) {
    this.#unsaved.set(name, fields);
    if (!this.#save(name, fields) && !this.#save(name, { ...fields, ...spared })) return;
    for (const [other, waiting] of this.#unsaved) this.#save(other, waiting);
  }

  /** Where this tab was, or for a new tab where any was last. */
  readPlace(name) {
    return attempt(() => JSON.parse(sessionStorage.getItem(KEY_START + name))) ?? this.read(name);
  }

  writePlace(name, fields) {
    attempt(() => sessionStorage.setItem(KEY_START + name, JSON.stringify(fields)));
    this.write(name, fields);
  }

  remove(name) {
    this.#unsaved.delete(name);
    attempt(() => localStorage.removeItem(KEY_START + name));
  }

  names() {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const own = keys.filter((key) => key.startsWith(KEY_START));
    return [...own.map((key) => key.slice(KEY_START.length)), ...this.#unsaved.keys()];
  }

  #save(name, fields) {
    return attempt(() => {
      localStorage.setItem(KEY_START + name, JSON.stringify({ ...fields, format: SAVE_FORMAT }));
      return this.#unsaved.delete(name);
    });
  }
}

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
