// Asking Python (editing/session.py). On each topic, only answers to the last request are heard.

export class Channel {
  #waiting = new Map();
  #count = Math.floor(Math.random() * 2 ** 40); // two views of one widget hear the same answers

  /** `send` returns false while there is nobody to hear, and `lost` is what to say then. */
  constructor(send, lost) {
    Object.assign(this, { send, lost });
  }

  /** `listener` gets each `{answer}` or `{error}`. */
  ask(topic, fields, listener) {
    const request = { topic, number: ++this.#count, ...fields };
    this.#waiting.set(topic, { number: request.number, listener });
    if (this.send(request) === false) this.hear({ ...request, error: this.lost });
  }

  cancel(topic) {
    if (this.#waiting.delete(topic)) this.send({ topic });
  }

  hear(reply) {
    const waiting = this.#waiting.get(reply.topic);
    if (!waiting || waiting.number !== reply.number) return;
    if (reply.answer?.is_final !== false) this.#waiting.delete(reply.topic);
    waiting.listener(reply);
  }

  /** No answer will come to what has been asked. */
  lose() {
    const error = this.lost;
    for (const [topic, { number }] of [...this.#waiting]) this.hear({ topic, number, error });
  }
}
