// Saved games and choices. Where the browser will not keep them, they last until the page closes.

const SAVE_FORMAT = 1;

export class Store {
  #unsaved = new Map();

  /** Whether what is written here will outlive the page. */
  get lasting() {
    return this.#unsaved.size === 0;
  }

  /** An empty object, if the entry is missing, damaged or in another format. */
  read(name) {
    if (this.#unsaved.has(name)) return this.#unsaved.get(name);
    try {
      const entry = JSON.parse(localStorage.getItem(storageKey(name)));
      return entry?.format === SAVE_FORMAT ? entry : {};
    } catch {
      return {};
    }
  }

  write(name, fields) {
    try {
      localStorage.setItem(storageKey(name), JSON.stringify({ ...fields, format: SAVE_FORMAT }));
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, fields);
    }
  }
}

/** The format is in the key too, so that an old page never overwrites a newer page's games. */
function storageKey(name) {
  return `nurikave/${SAVE_FORMAT}/${name}`;
}
