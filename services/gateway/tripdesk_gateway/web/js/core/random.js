/** An id for a thread or an idempotency key. `crypto.randomUUID` is missing over plain HTTP. */
export function randomId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
}
