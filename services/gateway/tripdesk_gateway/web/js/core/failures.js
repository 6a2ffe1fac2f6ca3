/** What can go wrong with a request, and how it is put to the reader. */

import { language, t, wordFor } from "./words.js";

export class ApiError extends Error {
  /**
   * @param {number} status 0 when the server was not reached.
   * @param {Partial<Api.ErrorBody>} [body]
   */
  constructor(status, body = {}) {
    super(body.detail);
    this.status = status;
    this.code = body.code ?? "unreachable";
    this.facts = body.facts ?? {};
  }
}

/** @param {unknown} error */
export function wasAborted(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/**
 * The server's sentence names the cause, but in English. A Chinese reader gets the sentence for
 * its code where there is one, and otherwise a general one before the server's.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof ApiError)) {
    reportError(error);
    return t("error.internal_error");
  }
  if (!error.message) return t("error.unreachable");
  if (language === "en") return error.message;
  const { detail_zh: translated } = error.facts;
  if (typeof translated === "string") return translated;
  const code = error.status === 503 ? "unavailable" : error.code;
  return wordFor("error", code, t("error.other", { detail: error.message }));
}
