// The one piece of the engine's work that the player is waiting for.

const PATIENCE = 250; // milliseconds, after which the wait is told of

export class Waiting {
  #stop: AbortController | null = null;
  #what: string | null = null;
  #isLong = false;
  readonly #changed: () => void;

  /** `changed` is called when a wait begins, grows long, or ends. */
  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** What is waited for, if anything. */
  get what(): string | null {
    return this.#what;
  }

  get isLong(): boolean {
    return this.#isLong;
  }

  /** It takes the place of any other wait. Neither callback is called once it is given up. */
  async start<T>(
    what: string,
    work: (signal: AbortSignal) => Promise<T>,
    done: (result: T) => void,
    failed: (error: Error) => void,
  ): Promise<void> {
    this.giveUp();
    const stop = new AbortController();
    const timer = setTimeout(() => this.#set(stop, what, true), PATIENCE);
    this.#set(stop, what, false);
    const givenUp = new Promise<never>((_, reject) =>
      stop.signal.addEventListener("abort", reject),
    );
    const end = await Promise.race([work(stop.signal), givenUp]).then(
      (result) => () => done(result),
      (error) => () => failed(error),
    );
    clearTimeout(timer);
    if (stop.signal.aborted) return;
    this.#set(null, null, false);
    end();
  }

  giveUp(): void {
    if (!this.#stop) return;
    this.#stop.abort();
    this.#set(null, null, false);
  }

  #set(stop: AbortController | null, what: string | null, isLong: boolean): void {
    [this.#stop, this.#what, this.#isLong] = [stop, what, isLong];
    this.#changed();
  }
}
