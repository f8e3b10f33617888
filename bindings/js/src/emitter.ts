/** Calls listeners by name. `Payloads` says what each name carries. */
export class Emitter<Payloads> {
  private readonly listeners: { [Name in keyof Payloads]?: Set<(payload: Payloads[Name]) => void> } = {};

  /** Returns the function that ends the subscription. */
  on<Name extends keyof Payloads>(name: Name, listener: (payload: Payloads[Name]) => void): () => void {
    const listeners = this.listeners[name] ?? new Set();
    this.listeners[name] = listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  isHeard(name: keyof Payloads): boolean {
    return Boolean(this.listeners[name]?.size);
  }

  /** A listener's exception is thrown later, where it cannot keep the others from hearing. */
  emit<Name extends keyof Payloads>(name: Name, payload: Payloads[Name]): void {
    for (const listener of [...(this.listeners[name] ?? [])]) {
      try {
        listener(payload);
      } catch (error) {
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
