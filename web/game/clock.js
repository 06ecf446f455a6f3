// A stopwatch.

export class Clock {
  #before;
  #since = null;

  constructor(seconds = 0) {
    this.#before = seconds;
  }

  get seconds() {
    return this.#before + (this.#since === null ? 0 : (performance.now() - this.#since) / 1000);
  }

  setRunning(running) {
    this.#before = this.seconds;
    this.#since = running ? performance.now() : null;
  }

  /** Such as "4:07" or "1:04:07". */
  toString() {
    const whole = Math.floor(this.seconds);
    const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
    const pad = (number) => String(number).padStart(2, "0");
    return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`;
  }
}
