/** Calls to the gateway, under the session that its HttpOnly cookie holds. */

import { serverEvents } from "./events.js";
import { ApiError, wasAborted } from "./failures.js";
import { redraw } from "./navigation.js";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */
/** @typedef {{headers?: Record<string, string>, signal?: AbortSignal}} Extras */
/**
 * @template Item
 * @typedef {{items: Item[], next: string | null}} Page
 */

/** @type {Api.BrowserSession} */
export let session = { user: null, guest: false, csrf_token: null };

/** @type {Api.WebConfig} */
export let config;

export async function connect() {
  [config] = await Promise.all([get("/api/config"), changeSession("GET")]);
}

/**
 * @param {"GET" | "POST" | "DELETE"} method
 * @param {string} [address]
 * @param {Api.Credentials} [credentials]
 */
export async function changeSession(method, address = "/api/session", credentials) {
  session = await (await request(method, address, credentials)).json();
}

/**
 * @param {string} address
 * @param {Query} [query] Empty values are left out.
 */
export function withQuery(address, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return given.length
    ? `${address}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`
    : address;
}

/**
 * @param {string} address
 * @param {Query} [query]
 */
export function get(address, query) {
  return send("GET", withQuery(address, query));
}

/**
 * Every item of a list.
 * @param {string} address
 * @param {Query} [query]
 * @returns {Promise<any[]>}
 */
export async function getAll(address, query = {}) {
  const { items, next } = await get(address, query);
  return next ? [...items, ...(await getAll(address, { ...query, cursor: next }))] : items;
}

/**
 * @param {"GET" | "POST" | "PATCH" | "DELETE"} method
 * @param {string} address
 * @param {unknown} [body] A FormData, or what to send as JSON.
 */
export async function send(method, address, body) {
  const response = await request(method, address, body);
  return response.status === 204 ? null : response.json().catch(lostConnection);
}

/**
 * Posts, hands each event to `onEvent`, and returns what the `done` event carries.
 * @param {string} address
 * @param {unknown} body
 * @param {(name: string, data: any) => unknown} onEvent
 * @param {Extras} [extras]
 */
export async function stream(address, body, onEvent, extras) {
  const response = await request("POST", address, body, extras);
  try {
    for await (const { name, data } of serverEvents(response.body ?? new ReadableStream())) {
      if (name === "done") return data;
      if (name === "error") throw new ApiError(response.status, data);
      onEvent(name, data);
    }
  } catch (error) {
    lostConnection(error);
  }
  throw new ApiError(0);
}

/**
 * @param {File[]} files
 * @param {Record<string, string>} [fields]
 */
export function multipart(files, fields = {}) {
  const data = new FormData();
  for (const file of files) data.append("file", file);
  for (const [name, value] of Object.entries(fields)) if (value) data.append(name, value);
  return data;
}

/**
 * @param {string} method
 * @param {string} address
 * @param {unknown} [body]
 * @param {Extras} [extras]
 * @param {boolean} [mayRepeat]
 * @returns {Promise<Response>}
 */
async function request(method, address, body, extras = {}, mayRepeat = true) {
  const asJson = body !== undefined && !(body instanceof FormData);
  const { csrf_token: token, user } = session;
  const response = await fetch(address, {
    method,
    body: asJson ? JSON.stringify(body) : body,
    signal: extras.signal,
    headers: {
      ...(asJson && { "Content-Type": "application/json" }),
      ...(token && { "X-CSRF-Token": token }),
      ...extras.headers,
    },
  }).catch(lostConnection);
  if (response.ok) return response;

  const error = new ApiError(response.status, await response.json().catch(() => ({})));
  if (error.code === "csrf_failed" || (error.status === 401 && token)) {
    // Another tab signed in or out. What one person asked for is never repeated as another.
    await changeSession("GET");
    if (session.user?.id !== user?.id || !session.csrf_token) redraw();
    else if (mayRepeat && session.csrf_token !== token)
      return request(method, address, body, extras, false);
  }
  throw error;
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function lostConnection(error) {
  throw error instanceof ApiError || wasAborted(error) ? error : new ApiError(0);
}
